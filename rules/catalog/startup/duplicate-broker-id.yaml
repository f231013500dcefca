id: duplicate-broker-id
kind: cause
title: another broker is registered with the same id
summary:
  - "another broker {is|was} registered with the same id"
impact: node-down
start_only: true
explain: Either two brokers share an id, or this one came back so fast after a crash that its old session still lives (9 s with KRaft; with ZooKeeper 18 s, or 6 s before 2.5). A true duplicate persists.
confirm: ["kafka-broker-api-versions.sh --bootstrap-server {bootstrap} | grep 'id: '"]
fix:
  - {when: [not recovered], text: "After a crash, wait for the session timeout before the next start."}
  - {when: [not recovered], text: "If another host shows under this id, give the new broker an id of its own. Do not delete the registration of a live broker."}
  - {when: [recovered], text: "Nothing needs repair now. After a crash, let the service wait for longer than the session timeout before it starts the broker again."}
signals:
  - {id: zookeeper, any: ["Error while creating ephemeral at /brokers/ids", A broker is already registered on the path]}
  - {id: node-exists, source: Kafka at run time, any: [NodeExists for /brokers/ids/]}
  - {id: zookeeper-trace, any: [NodeExistsException], frames: [registerBroker, checkedEphemeralCreate], none: [/controller]}
  # One spell of up to a session timeout follows any quick restart.
  - {id: kraft, any: [DUPLICATE_BROKER_REGISTRATION], none: [Sending , response]}
  - {id: controller-side, confidence: possible, lasts: 30s, unless: broker-registered, within: 30s,
    any: [DuplicateBrokerRegistrationException, Another broker is registered with that broker id]}
  - {id: old-zookeeper, confidence: likely, any: [I wrote this conflicted ephemeral node, "conflict in /brokers/ids/"], with: [/brokers/ids/]}
leads_to:
  - {id: startup-failed, join: node, within: 5m}
  - {id: controller-unreachable, join: node, within: 5m}
cleared_by: [broker-started]
examples:
  - name: the refusal explains the failed registration
    want: [duplicate-broker-id, controller-unreachable, startup-failed]
    input: |
      [2026-03-02 04:11:00,000] INFO [BrokerLifecycleManager id=3] Unable to register broker 3 because the controller returned error DUPLICATE_BROKER_REGISTRATION
      [2026-03-02 04:12:00,000] ERROR [BrokerLifecycleManager id=3] Shutting down because we were unable to register with the controller quorum.
  - name: a short spell before a start that succeeds
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [BrokerLifecycleManager id=3] Unable to register broker 3 because the controller returned error DUPLICATE_BROKER_REGISTRATION
      [2026-03-02 04:11:08,000] INFO [KafkaRaftServer nodeId=3] Kafka Server started
  - name: ZooKeeper's note that a parent path exists
    want: []
    input: |
      INFO Got user-level KeeperException when processing sessionid:0x1 type:create Error Path:/brokers/ids Error:KeeperErrorCode = NodeExists for /brokers/ids
  - name: only the trace names the registration
    want: [duplicate-broker-id]
    input: |
      org.apache.zookeeper.KeeperException$NodeExistsException: KeeperErrorCode = NodeExists
        at kafka.zk.KafkaZkClient.registerBroker(KafkaZkClient.scala:95)
  - name: the controller refuses for a minute
    want: [duplicate-broker-id]
    input: |
      [2026-03-02 04:11:00,000] INFO [QuorumController id=1] registerBroker: event failed with DuplicateBrokerRegistrationException in 80 microseconds.
      [2026-03-02 04:11:25,000] INFO [QuorumController id=1] registerBroker: event failed with DuplicateBrokerRegistrationException in 80 microseconds.
      [2026-03-02 04:11:50,000] INFO [QuorumController id=1] registerBroker: event failed with DuplicateBrokerRegistrationException in 80 microseconds.
  - name: the controller's refusals of a quick restart, just before its log ends
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [QuorumController id=1] registerBroker: event failed with DuplicateBrokerRegistrationException in 80 microseconds.
      [2026-03-02 04:11:06,000] INFO [QuorumController id=1] registerBroker: event failed with DuplicateBrokerRegistrationException in 80 microseconds.
      [2026-03-02 04:11:07,000] INFO [QuorumController id=1] Replayed RegisterBrokerRecord establishing a new incarnation of broker 2: RegisterBrokerRecord(brokerId=2)
  - name: the wording of 0.8
    want: [duplicate-broker-id]
    input: INFO I wrote this conflicted ephemeral node [{"port":9092}] at /brokers/ids/1 a while back in a different session
  - name: ZooKeeper's own words
    want: [duplicate-broker-id]
    input: "org.apache.zookeeper.KeeperException$NodeExistsException: KeeperErrorCode = NodeExists for /brokers/ids/1"
