id: broker-registered
kind: state
title: a broker registered with the cluster
summary:
  - "{who} registered with the cluster"
subject: peer
does: readmits
signals:
  - id: kraft
    any: [Registering a new incarnation of broker, No previous registration found for broker, establishing a new incarnation of broker, "Re-registered broker id", "Registered new broker: "]
    capture: ['(?:broker(?: id)? |brokerId=)(?P<peer>\d+)']
  - {id: zookeeper, any: [at path /brokers/ids/], with: [Registered broker], capture: ['/brokers/ids/(?P<peer>\d+)']}
  - {id: zookeeper-controller, any: [New broker startup callback for], capture: ['callback for (?P<peer>\d+)']}
examples:
  - name: a new process
    want: [broker-registered]
    input: INFO [QuorumController id=1] Registering a new incarnation of broker 3. Previous incarnation ID was a; new incarnation ID is b.
  - name: a broker writes its znode
    want: [broker-registered]
    input: "INFO Registered broker 3 at path /brokers/ids/3 with addresses: PLAINTEXT://kafka-3:9092"
  - name: the controller sees the znode
    want: [broker-registered]
    input: INFO [Controller id=1] New broker startup callback for 3
