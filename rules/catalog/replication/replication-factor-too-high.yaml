id: replication-factor-too-high
kind: cause
title: a topic asks for more replicas than there are brokers
summary:
  - "a topic {asks|asked} for replication factor {wanted}, and the number of brokers {is|was} {available}"
  - "a topic {asks|asked} for more replicas than there are brokers"
subject: client
impact: client-failing
routine: true
explain: The topic cannot be created. When it is __consumer_offsets, whose factor is 3 by default, no consumer group can work at all.
confirm: ["kafka-broker-api-versions.sh --bootstrap-server {bootstrap} | grep -c 'id: '"]
fix:
  - {when: [not single-node], text: "Count the brokers with `kafka-broker-api-versions.sh --bootstrap-server {bootstrap} | grep 'id: '`, and start those that are missing. If all run but each lists only itself, they are separate clusters; mend that, and leave the factor alone."}
  - {when: [not kraft, not server], text: "With 0 available brokers, check that the tool and the brokers use the same ZooKeeper path."}
  - On a cluster that is meant to be this small, ask for fewer replicas. For Kafka's own topics, set offsets.topic.replication.factor, transaction.state.log.replication.factor and transaction.state.log.min.isr, and restart.
  - {when: [connect], text: "A worker asks for 3 replicas by default. Set config.storage.replication.factor, offset.storage.replication.factor and status.storage.replication.factor."}
  - {when: [streams], text: "For the application's internal topics, set replication.factor in its own configuration."}
settings: [offsets.topic.replication.factor, transaction.state.log.replication.factor, default.replication.factor]
capture:
  - 'factor: (?P<wanted>\d+) larger than available brokers: (?P<available>\d+)'
  - 'factor of (?P<wanted>\d+) cannot be reached because only (?P<available>\d+) '
  - 'alive brokers .(?P<available>\d+). does not meet the required replication factor .(?P<wanted>\d+)'
signals:
  - id: refused
    source: Kafka and other clients
    any: [larger than available brokers, Unable to replicate the partition, does not meet the required replication factor, Invalid replication factor]
    errors: [INVALID_REPLICATION_FACTOR]
    none: [All brokers are currently fenced]
  - {id: endless-creation, confidence: likely, at_least: 3, lasts: 5s, any: [Sent auto-creation request for], with: [__consumer_offsets, __transaction_state]}
leads_to:
  - {id: coordinator-unavailable, join: cluster, within: 1h}
  - {id: client-request-failed, join: cluster, within: 1h}
examples:
  - name: one broker with the default factor
    want: [replication-factor-too-high]
    input: ERROR [KafkaApi-1] Number of alive brokers '1' does not meet the required replication factor '3' for the offsets topic
  - name: the offsets topic is created once
    want: []
    input: INFO Sent auto-creation request for Set(__consumer_offsets) to the active controller. (kafka.server.DefaultAutoTopicCreationManager)
