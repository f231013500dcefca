id: min-isr-unmet
kind: cause
title: too few replicas are in sync for acks=all writes
summary:
  - {when: [measured], text: "partitions {have|had} too few in-sync replicas for acks=all writes ({metric} is {reading})"}
  - {when: [described], text: "fewer replicas than min.insync.replicas {are|were} in sync on {partitions}"}
  - "{partition} {has|had} too few in-sync replicas for acks=all writes"
  - "too few replicas {are|were} in sync for acks=all writes"
subject: client
impact: client-failing
routine: true
explain: The ISR is smaller than min.insync.replicas, so the leader refuses acks=all writes, offset commits among them. A lost or slow broker is usually behind it.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-min-isr-partitions"]
warn:
  - Lowering min.insync.replicas lets writes through, and loses acknowledged records at the next failure.
  - {when: [not before 3.7], text: "Lowering acks does not help from Kafka 3.7: the writes are accepted, but no consumer can read them until the ISR is large enough."}
  - {when: [before 3.7], text: "So does lowering acks."}
fix:
  - {when: [not recovered], text: "Bring back the brokers that are missing from the Isr. If the topic has fewer replicas than min.insync.replicas, add replicas."}
  - {when: [recovered], text: "Find out why the replica was away, and check that the producers sent the refused records again."}
collect:
  - "`kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic {topic}`, and the log of each broker that is missing from its Isr."
settings: [min.insync.replicas]
factors: [min-isr-leaves-no-spare]
signals:
  - id: refused
    source: Kafka and other clients
    any: [insufficient to satisfy the min.isr, Number of insync replicas for partition, fewer in-sync replicas than required, Not enough in-sync replicas]
    errors: [NOT_ENOUGH_REPLICAS, NOT_ENOUGH_REPLICAS_AFTER_APPEND]
    # The broker borrows this error for a transaction coordinator that is away.
    none: [Unable to verify the partition has been added]
  - {id: roll-held, source: Strimzi, any: [is already under-replicated (ISR=], capture: ['(?P<topic>[\w.-]+)/\d+ is already']}
leads_to:
  - {id: coordinator-unavailable, join: cluster, within: 10m}
  - {id: rebalance-storm, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: under-replicated, join: cluster, within: 10m}
  - {id: isr-shrunk, join: cluster, within: 10m}
examples:
  - name: a producer is refused
    want: [min-isr-unmet]
    input: "org.apache.kafka.common.errors.NotEnoughReplicasException: Messages are rejected since there are fewer in-sync replicas than required."
  - name: a short ISR that is still enough
    want: [under-replicated]
    input: |
      Topic: clicks  PartitionCount: 2  ReplicationFactor: 3  Configs: min.insync.replicas=2
        Topic: clicks  Partition: 0  Leader: 1  Replicas: 1,2,3  Isr: 1,2
        Topic: clicks  Partition: 1  Leader: 3  Replicas: 3,1,2  Isr: 3,1,2
  - name: in a paste, one refusal is the question
    want: [min-isr-unmet]
    input: |
      [2026-03-02 04:11:00,000] ERROR [ReplicaManager broker=1] Error processing append operation on partition clicks-0
      org.apache.kafka.common.errors.NotEnoughReplicasException: The size of the current ISR Set(1) is insufficient to satisfy the min.isr requirement of 2 for partition clicks-0
      [2026-03-02 04:21:00,000] INFO [GroupMetadataManager brokerId=1] Removed 0 expired offsets in 0 milliseconds.
  - name: an operator holds a restart back
    want: [min-isr-unmet]
    input: "2026-03-02 04:11:00 INFO  KafkaAvailability:120 - Reconciliation #4(timer) Kafka(shop/main): clicks/0 is already under-replicated (ISR={1}, replicas=[1,2,3], min.insync.replicas=2); broker 1 is in the ISR"
