id: replica-fetch-failing
kind: cause
title: a follower's fetches keep failing
summary:
  - {when: [not-assigned], text: "{who} {refuses|refused} the fetches of a follower that it does not count among the replicas of {partition}"}
  - {when: [measured], text: "a fetcher of {who} {has|had} stopped ({metric} is {reading})"}
  - {when: [thread-died], text: "a fetcher thread of {who} died"}
  - {when: [gave-up], text: "{who} stopped copying {partition} from its leader"}
  - "the fetches of {who} for {partition} {keep|kept} failing"
  - "the fetches of {who} {keep|kept} failing"
explain: The replica falls out of the ISR, so the partition has one copy fewer. A partition that is marked as failed is tried again only after a leader change or a restart.
notes:
  - "The deepest exception is {thrown}."
  - {when: [not-known-to-leader], text: "The leader and the follower disagree about the partition, so one of them has stale metadata."}
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions"]
warn:
  - Do not restart the leader, or remove the follower's folder, unless the partition has another replica in its ISR.
fix:
  - Read what the partition's leader logged at the same moment. If it cannot read its own log, repair the leader first.
  - {when: [too-large], text: "Raise replica.fetch.max.bytes above the topic's max.message.bytes."}
  - {when: [not recovered, not-assigned], text: "If the lines go on after the reassignment has ended, restart the follower that they name."}
  - {when: [not recovered, not not-assigned], text: "Otherwise restart broker {node} alone, which makes it fetch again."}
  - {when: [not recovered, gave-up], text: "If the same error returns while the leader is well, stop broker {node}, move its folder of partition {partition} aside, and start it. It copies the partition anew."}
collect:
  - server.log of the partition's leader for {period}.
signals:
  - id: unexpected
    facts: [gave-up]
    confidence: likely
    fallback: true
    any: [Unexpected error occurred while processing data for partition, Unexpected error occurred during truncation for]
  - {id: not-begun, confidence: likely, fallback: true, any: [Unable to start fetching], none: [storage error]}
  - {id: thread-died, confidence: likely, fallback: true, any: [Error due to], with: [ReplicaFetcher]}
  # An old leader fails the whole fetch for one such partition.
  - {id: not-assigned, facts: [not-known-to-leader], confidence: possible, any: [NotAssignedReplicaException], with: [Error when handling request]}
  - {id: too-large, any: [Replication is failing due to a message that is greater than replica.fetch.max.bytes]}
  # A leader move marks a partition too, and hands it to a fetcher again at once.
  - {id: marked, facts: [gave-up], confidence: possible, unless: fetcher-changed, within: 1m, any: [marked as failed], with: [ReplicaFetcher]}
  - id: error
    confidence: likely
    fallback: true
    at_least: 2
    any: [Error for partition, Found invalid messages during fetch for partition, Error getting offset for partition]
    with: [ReplicaFetcher]
    none: [NotLeader, UnknownTopicOrPartition, LeaderEpoch, UnknownTopicId, NOT_LEADER, UNKNOWN_TOPIC]
    capture: ['or partition (?P<key>\S+) ']
  - id: not-known-to-leader
    confidence: likely
    fallback: true
    at_least: 3
    lasts: 5m
    any: [from the leader for partition, Error for partition]
    with: [UNKNOWN_TOPIC, UnknownTopic, NotLeader, NOT_LEADER]
    capture: ['or partition (?P<key>\S+)']
leads_to:
  - {id: under-replicated, join: node, within: 24h}
  - {id: isr-shrunk, join: node, within: 10m}
  - {id: reassignment-stalled, join: cluster, within: 1h}
  - {id: min-isr-unmet, join: cluster, within: 10m}
# Fetchers run before a start is complete, so only a run that begins later clears it.
cleared_by: [process-began]
examples:
  - name: the fetcher gives a partition up
    want: [replica-fetch-failing, under-replicated]
    verdict: replica-fetch-failing
    input: |
      ERROR [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Unexpected error occurred while processing data for partition clicks-0 at offset 70
      java.lang.IllegalStateException: Offset mismatch for partition clicks-0: fetched offset = 70, log end offset = 64.
      WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Partition clicks-0 marked as failed
  - name: the error returns during a start
    want: [replica-fetch-failing, under-replicated]
    status: ongoing
    says: [move its folder]
    input: |
      [2026-03-02 04:11:00,000] ERROR [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Unexpected error occurred while processing data for partition clicks-0 at offset 70
      [2026-03-02 04:11:00,010] WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Partition clicks-0 marked as failed
      [2026-03-02 04:11:02,000] INFO [KafkaRaftServer nodeId=1] Kafka Server started
  - name: the thread dies
    want: [replica-fetch-failing, under-replicated]
    input: "ERROR [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Error due to (kafka.server.ReplicaFetcherThread)"
  - name: the leader answers with an error
    want: [replica-fetch-failing]
    input: |
      ERROR [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Error for partition clicks-0 at offset 70
      ERROR [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Error for partition clicks-0 at offset 70
  - name: a batch is larger than an old fetcher takes
    want: [replica-fetch-failing]
    input: ERROR [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Replication is failing due to a message that is greater than replica.fetch.max.bytes for partition clicks-0.
  - name: the leader does not learn of the topic
    want: [replica-fetch-failing]
    input: |
      [2026-03-02 04:11:00,000] WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Received UNKNOWN_TOPIC_ID from the leader for partition clicks-0.
      [2026-03-02 04:13:00,000] WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Received UNKNOWN_TOPIC_ID from the leader for partition clicks-0.
      [2026-03-02 04:15:00,000] WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Received UNKNOWN_TOPIC_ID from the leader for partition clicks-0.
  - name: a leader move
    want: []
    input: |
      [2026-03-02 04:11:00,000] WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Partition clicks-0 marked as failed
      [2026-03-02 04:11:00,200] INFO [ReplicaFetcherManager on broker 1] Removed fetcher for partitions Set(clicks-0)
  - name: a broker cannot become a follower
    want: [replica-fetch-failing]
    input: ERROR [Broker id=1] Unable to start fetching clicks-0 with topic ID q1Sh due to IllegalStateException
  - name: an old leader refuses a follower
    want: [replica-fetch-failing]
    input: |
      ERROR [KafkaApi-1] Error when handling request {replica_id=3}
      kafka.common.NotAssignedReplicaException: Leader 1 failed to record follower 3's position 70 since the replica is not recognized to be one of the assigned replicas 1,2 for partition clicks-0.
