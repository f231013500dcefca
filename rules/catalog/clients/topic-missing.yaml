id: topic-missing
kind: cause
title: a client uses a topic that the cluster does not have
summary:
  - {when: [partition], text: "a client {writes|wrote} to a partition that its topic {does|did} not have"}
  - "the cluster {has|had} no topic {topic}"
  - "a client {uses|used} a topic that the cluster {does|did} not have"
subject: client
roles: [client, connect, streams, tool]
impact: client-failing
routine: true
explain: The topic was never created, was deleted, is spelt otherwise, or is on another cluster. For a moment after a topic is created, this error is normal.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --list"]
warn:
  - {when: [not partition], text: "If the topic once had records, find out where they went before you create it again: a new topic is empty."}
fix:
  - {when: [partition], text: "Let the client choose the partition, or give it one below the topic's partition count."}
  - {when: [not partition], text: "Compare the name with the cluster's list, and check that the client's bootstrap servers are those of the right cluster."}
  - {when: [not partition, not recovered], text: "If the topic is new, create it before the client starts: `kafka-topics.sh --bootstrap-server {bootstrap} --create --topic {topic} --partitions PARTITIONS --replication-factor REPLICAS`."}
  - {when: [not partition, not recovered], text: "If it is in the list, check that the client's principal may Describe it, as old brokers hide a topic from others."}
settings: [auto.create.topics.enable, allow.auto.create.topics]
capture: ["Topic '(?P<topic>[\\w.-]+)' does not exist", 'Subscribed topic not available: (?P<topic>[\w.-]+)', '\{(?P<topic>[\w.-]+)=UNKNOWN_TOPIC_OR_PARTITION']
signals:
  - id: partition
    source: Kafka, librdkafka and sarama
    any: [Invalid partition given with record, with partition count, desired partition does not exist in cluster, partitioner returned an invalid partition index]
    with: [is not in the range, not present in metadata, desired partition, partitioner returned]
  - id: source-topic
    source: Kafka and Spring
    any: [MissingSourceTopicException, source topics were missing, INCOMPLETE_SOURCE_TOPIC_METADATA, Missing source topic, is/are not present and missingTopicsFatal]
  - {id: tool, any: [does not exist as expected], with: [Topic]}
  - id: unknown
    source: librdkafka
    confidence: likely
    fallback: true
    errors: [UNKNOWN_TOPIC_OR_PARTITION]
    any: ["Local: Unknown topic", "Local: Unknown partition", Local_UnknownTopic, "code=_UNKNOWN_TOPIC", Subscribed topic not available]
    none: [ReplicaFetcher, ReplicaManager, Replica Manager, KafkaApi, "[Broker id=", Controller, kafka.server., kafka.common.Unknown,
      -repartition=UNKNOWN, -changelog=UNKNOWN]
  - id: gone
    confidence: possible
    at_least: 2
    any: [Received unknown topic or partition error, Received unknown topic ID error, are not assigned to any members]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
  - {id: client-request-failed, join: cluster, within: 5m}
  - {id: streams-group-not-ready, join: group, within: 1h}
follows:
  - {id: replication-factor-too-high, join: cluster, within: 10m}
  - {id: controller-unreachable, join: cluster, within: 10m}
  - {id: broker-down, join: cluster, within: 1m}
  - {id: broker-exited, join: cluster, within: 1m}
  - {id: log-dir-failed, join: cluster, within: 1m}
examples:
  - name: the broker does not know the topic
    want: [topic-missing, client-request-failed]
    says: [no topic clicks, --create --topic clicks]
    input: |
      WARN [Producer clientId=p] Error while fetching metadata with correlation id 4 : {clicks=UNKNOWN_TOPIC_OR_PARTITION}
      org.apache.kafka.common.errors.TimeoutException: Topic clicks not present in metadata after 60000 ms.
  - name: the timeout alone may be a broker that is away
    want: [client-request-failed]
    input: "org.apache.kafka.common.errors.TimeoutException: Topic clicks not present in metadata after 60000 ms."
  - name: a partition past the last
    want: [topic-missing]
    omits: [--create]
    input: "org.apache.kafka.common.KafkaException: Invalid partition given with record: 7 is not in the range [0...3)."
  - name: a source of Streams
    want: [topic-missing]
    input: "org.apache.kafka.streams.errors.MissingSourceTopicException: One or more source topics were missing during rebalance"
  - name: a tool
    want: [topic-missing]
    says: [no topic clicks]
    input: "Error while executing topic command : Topic 'clicks' does not exist as expected"
  - name: the topic is deleted under a consumer
    want: [topic-missing, client-request-failed]
    input: |
      WARN [Consumer clientId=c, groupId=billing] Received unknown topic or partition error in fetch for partition clicks-0
      WARN [Consumer clientId=c, groupId=billing] Received unknown topic or partition error in fetch for partition clicks-1
  - name: a follower is ahead of its leader's metadata
    want: []
    input: WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Received UNKNOWN_TOPIC_OR_PARTITION from the leader for partition clicks-0.
  - name: a topic that is created as it is first used
    want: []
    input: |
      [2026-03-02 04:00:00,000] INFO Kafka version: 4.1.0 (org.apache.kafka.common.utils.AppInfoParser)
      [2026-03-02 04:00:00,400] WARN [Producer clientId=p] The metadata response from the cluster reported a recoverable issue with correlation id 1 : {clicks=UNKNOWN_TOPIC_OR_PARTITION}
      [2026-03-02 04:00:09,000] INFO [Producer clientId=p] Closing the Kafka producer with timeoutMillis = 30000 ms.
  - name: Streams is about to create its own topic
    want: []
    input: "WARN [Consumer clientId=c, groupId=totals] Error while fetching metadata with correlation id 2 : {totals-sum-repartition=UNKNOWN_TOPIC_OR_PARTITION}"
