id: topic-id-mismatch
kind: cause
title: a replica's stored topic id is not the cluster's
summary:
  - {when: [metadata-topic], text: "a topic named __cluster_metadata {collides|collided} with the metadata log of {who}"}
  - "the stored topic id of {partition} {is|was} not the cluster's"
  - "a replica's stored topic id {is|was} not the cluster's"
impact: unavailable
explain: The topic was deleted and created again while the broker was away, or ZooKeeper's record of it lost its id. The broker refuses to serve the partition.
confirm: ["cat {dir}/{partition}/partition.metadata", "kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic {topic}"]
warn:
  - Find out which it is first. Removing the folder of a live topic loses records. Never remove partition.metadata in KRaft, where the partition is then set aside and replaced by an empty one.
fix:
  - {when: [recovered, not metadata-topic], text: "Check that the partition is in sync: `kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic {topic}`."}
  - {when: [metadata-topic, not recovered], text: "Copy the folder __cluster_metadata-0 of every node, and never move it aside: it is the metadata log itself."}
  - {when: [metadata-topic], text: "Stop the client that asks for a topic of that name, and upgrade to a release that refuses to create it."}
  - {when: [not metadata-topic, not recovered], text: "Stop broker {node}, and copy the folder of partition {partition} to a safe place."}
  - {when: [not metadata-topic, not recovered], text: "If the topic was recreated, move the partition's folder aside, and start the broker."}
  - {when: [not metadata-topic, not recovered], text: "If only the id changed, write the cluster's id after topic_id in partition.metadata, and start the broker."}
  - {when: [not kraft], text: "With ZooKeeper, stop using --zookeeper tools and admin programs older than 2.8. They drop a topic's id when they change it."}
signals:
  - {id: metadata-topic, any: [Tried to assign topic ID], with: [__cluster_metadata-0]}
  - {id: stored-id, any: [does not match the topic ID, does not match the topic Id, InconsistentTopicIdException, Tried to assign topic ID]}
  - {id: lasting, confidence: likely, lasts: 30s, any: [INCONSISTENT_TOPIC_ID]}
leads_to:
  - {id: under-replicated, join: cluster, within: 24h}
  - {id: partition-offline, join: cluster, within: 24h}
  - {id: startup-failed, join: node, within: 1m}
  - {id: client-request-failed, join: cluster, within: 1h}
examples:
  - name: the state change is refused
    want: [topic-id-mismatch]
    input: "ERROR [Broker id=1] Topic Id in memory: aaa does not match the topic ID for partition clicks-0 received: bbb. (state.change.logger)"
  - name: once, while a topic is created again
    want: []
    input: "[2026-03-02 04:11:00,000] WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Received INCONSISTENT_TOPIC_ID from the leader for partition clicks-0."
  - name: the metadata log is never moved aside
    want: [topic-id-mismatch]
    omits: [move the partition's folder aside]
    input: "org.apache.kafka.common.errors.InconsistentTopicIdException: Tried to assign topic ID Some(aaa) to log for topic partition __cluster_metadata-0,but log already contained topic ID bbb"
