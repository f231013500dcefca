id: broker-stopped
kind: state
title: the shutdown completed
signals:
  - {id: completed, any: [shut down completed]}
examples:
  - name: KRaft
    want: [broker-stopped]
    input: INFO [BrokerServer id=1] shut down completed (kafka.server.BrokerServer)
