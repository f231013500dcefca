id: partition-offline
kind: cause
title: partitions have no leader
summary:
  - {when: [measured], text: "partitions {have|had} no leader ({metric} is {reading})"}
  - {when: [described], text: "there {is|was} no leader for {partitions}"}
  - "{partition} {has|had} no leader"
  - "partitions {have|had} no leader"
subject: client
impact: unavailable
routine: true
persists: true
explain: No in-sync replica is alive, so the partition can be neither read nor written.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --unavailable-partitions"]
warn:
  - {when: [not recovered], text: "An unclean leader election brings the partition back, and loses the acknowledged records that the new leader lacks."}
fix:
  - {when: [not recovered], text: "Start the broker that was last in the ISR (or is under Elr), or repair its offline log directory and restart it."}
  - when: [not recovered, not before 2.4]
    text: Only if that broker's data is gone for good, accept the loss with `kafka-leader-election.sh --bootstrap-server {bootstrap} --election-type unclean --topic {topic} --partition {partition_id}`.
  - {when: [recovered], text: "Find out why every in-sync replica was away at once, and give the topic three replicas on separate hosts."}
collect:
  - server.log of the brokers that hold the partition's replicas.
factors: [replication-factor-one, unclean-election-enabled]
signals:
  - {id: no-election, any: [Failed to elect leader for partition], with: [OfflinePartitionLeaderElectionStrategy]}
  - {id: no-replica, any: [No broker in ISR for partition, NoReplicaOnlineException, No assigned replica is alive]}
  - {id: kraft, any: [Cannot trigger unclean leader election for offline partition]}
  - {id: stays-offline, source: Kafka and its values, confidence: likely, any: [from OfflinePartition to OnlinePartition], with: [failed]}
leads_to:
  - {id: coordinator-unavailable, join: cluster, within: 1h}
  - {id: client-request-failed, join: cluster, within: 1h}
  - {id: min-isr-unmet, join: cluster, within: 10m}
  - {id: under-replicated, join: cluster, within: 10m}
  - {id: isr-shrunk, join: cluster, within: 10m}
cleared_by: [broker-registered, broker-unfenced, broker-started]
examples:
  - name: a broker is up, but not this partition
    want: [partition-offline]
    input: |
      Topic: clicks  Partition: 0  Leader: none  Replicas: 1  Isr: 1
      Topic: clicks  Partition: 1  Leader: 1  Replicas: 1  Isr: 1
  - name: a controlled shutdown cannot move a lone replica
    want: []
    input: "kafka.common.StateChangeFailedException: Failed to elect leader for partition clicks-0 under strategy ControlledShutdownPartitionLeaderElectionStrategy"
  - name: with no leader anywhere, no one broker is blamed
    want: [partition-offline]
    input: |
      Topic: clicks  Partition: 0  Leader: -1  Replicas: 1,2  Isr:
      Topic: clicks  Partition: 1  Leader: -1  Replicas: 2,1  Isr:
  - name: ZooKeeper's controller finds no leader
    want: [partition-offline]
    input: "kafka.common.StateChangeFailedException: Failed to elect leader for partition clicks-0 under strategy OfflinePartitionLeaderElectionStrategy(false)"
  - name: an old controller finds none
    want: [partition-offline]
    input: "kafka.common.NoReplicaOnlineException: No replica for partition [clicks,0] is alive. Live brokers are: [Set(2)], Assigned replicas are: [List(1)]"
  - name: no replica at all is alive
    want: [partition-offline]
    input: "WARN [QuorumController id=1] Cannot trigger unclean leader election for offline partition clicks-0: ELIGIBLE_LEADERS_NOT_AVAILABLE."
  - name: the state change fails, and its trace is cut off
    want: [partition-offline]
    input: ERROR [Controller id=1 epoch=4] Controller 1 epoch 4 failed to change state for partition clicks-0 from OfflinePartition to OnlinePartition
