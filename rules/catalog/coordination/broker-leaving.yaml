id: broker-leaving
kind: state
title: a broker asked the controller to let it shut down
subject: peer
does: announces-stop
signals:
  - id: kraft
    any: [granted a controlled shutdown, granted an immediate shutdown, to shut down has been granted, to shut down can not yet be granted]
    capture: ['broker (?P<peer>\d+)']
  # Every voter and broker replays this record, so it shows even without controller.log.
  - {id: kraft-record, any: [inControlledShutdown=1], capture: ['brokerId=(?P<peer>\d+)']}
  - {id: zookeeper, any: [Shutting down broker], capture: ['Shutting down broker (?P<peer>\d+)']}
examples:
  - name: a ZooKeeper controller
    want: [broker-leaving]
    input: INFO [Controller id=1] Shutting down broker 3 (kafka.controller.KafkaController)
  - name: a KRaft controller
    want: [broker-leaving]
    input: INFO [QuorumController id=1] Unfenced broker 3 has requested and been granted a controlled shutdown.
  - name: the record that every node replays
    want: [broker-leaving]
    input: "INFO [QuorumController id=2] Replayed BrokerRegistrationChangeRecord modifying the registration for broker 3: BrokerRegistrationChangeRecord(brokerId=3, brokerEpoch=9, fenced=0, inControlledShutdown=1)"
