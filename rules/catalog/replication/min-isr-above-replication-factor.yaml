id: min-isr-above-replication-factor
kind: cause
title: min.insync.replicas is higher than the replication factor
summary:
  - {when: [described], text: "topic {topic} has {replicas}, and min.insync.replicas={minimum} refuses every acks=all write to it"}
  - "topic {topic} {needs|needed} more in-sync replicas than it has replicas"
subject: client
impact: client-failing
explain: Before Kafka 3.7 such a topic refuses every acks=all write, even with all brokers up. Later versions cap the minimum at the number of replicas.
notes:
  - {when: [by-defaults], text: "The broker has {minimum_setting} and {factor_setting}. A topic can override either."}
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic {topic}"]
warn:
  - A lower min.insync.replicas makes an acknowledged record rest on fewer copies.
fix:
  - {when: [not single-node], text: "Add replicas to topic {topic} with kafka-reassign-partitions.sh."}
  - On a cluster too small for more replicas, lower the minimum with `kafka-configs.sh --bootstrap-server {bootstrap} --alter --entity-type topics --entity-name {topic} --add-config min.insync.replicas=1`.
settings: [min.insync.replicas, default.replication.factor]
leads_to:
  - {id: min-isr-unmet, join: cluster, within: 720h}
examples:
  - name: before 3.7
    want: [min-isr-above-replication-factor]
    input: |
      Topic: clicks  PartitionCount: 1  ReplicationFactor: 1  Configs: min.insync.replicas=2
        Topic: clicks  Partition: 0  Leader: 1  Replicas: 1  Isr: 1
  - name: the Elr columns show a broker that caps the minimum
    want: []
    input: |
      Topic: clicks  PartitionCount: 1  ReplicationFactor: 1  Configs: min.insync.replicas=2
        Topic: clicks  Partition: 0  Leader: 1  Replicas: 1  Isr: 1  Elr:   LastKnownElr:
  - name: the tool prints N/A for a broker of any age
    want: [min-isr-above-replication-factor]
    input: |
      Topic: clicks  PartitionCount: 1  ReplicationFactor: 1  Configs: min.insync.replicas=2
        Topic: clicks  Partition: 0  Leader: 1  Replicas: 1  Isr: 1  Elr: N/A  LastKnownElr: N/A
