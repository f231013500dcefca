id: partition-offline
kind: cause
title: partitions have no leader
summary:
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
  - An unclean leader election brings the partition back, and loses the acknowledged records that the new leader lacks.
fix:
  - Start the broker that was last in the ISR (or is under Elr), or repair its offline log directory and restart it.
collect:
  - server.log of the brokers that hold the partition's replicas.
factors: [replication-factor-one, unclean-election-enabled]
signals:
  - {id: no-election, any: [Failed to elect leader for partition], with: [OfflinePartitionLeaderElectionStrategy]}
  - {id: no-replica, any: [No broker in ISR for partition, NoReplicaOnlineException, No replica in ISR for partition]}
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
