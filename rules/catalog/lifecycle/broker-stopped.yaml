id: broker-stopped
kind: state
title: the shutdown completed
summary:
  - "{who} completed its shutdown"
roles: [server]
does: completes-stop
signals:
  - {id: completed, any: [shut down completed]}
examples:
  - name: KRaft
    want: [broker-stopped]
    input: INFO [BrokerServer id=1] shut down completed (kafka.server.BrokerServer)
