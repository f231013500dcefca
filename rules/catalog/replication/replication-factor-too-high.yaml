id: replication-factor-too-high
kind: cause
title: a topic asks for more replicas than there are brokers
summary:
  - "a topic {asks|asked} for more replicas than there are brokers"
subject: client
impact: client-failing
routine: true
explain: The topic cannot be created. When it is __consumer_offsets, whose factor is 3 by default, no consumer group can work at all.
confirm: ["kafka-broker-api-versions.sh --bootstrap-server {bootstrap} | grep -c 'id: '"]
fix:
  - If brokers are missing, start them. With 0 available brokers, check that the tool and the brokers use the same ZooKeeper path.
  - On a cluster that is meant to be this small, lower the topic's factor, or offsets.topic.replication.factor and transaction.state.log.replication.factor.
settings: [offsets.topic.replication.factor, transaction.state.log.replication.factor, default.replication.factor]
signals:
  - id: refused
    any: [larger than available brokers, Unable to replicate the partition, does not meet the required replication factor, InvalidReplicationFactorException, INVALID_REPLICATION_FACTOR,
      Invalid replication factor, Replication-factor is invalid, InvalidReplicationFactorError, Replication factor is below 1 or larger]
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
