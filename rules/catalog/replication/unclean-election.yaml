id: unclean-election
kind: cause
title: a replica that was out of sync became leader, which can lose acknowledged records
summary: ["a replica that was out of sync became leader of {partition}, which can lose acknowledged records"]
subject: client
impact: data-loss
explain: With no in-sync replica alive, the controller chose availability. The old leader cuts off the records that the new one lacks when it returns, and consumers may see offsets go back.
confirm:
  - {when: [not before 2.5], text: "kafka-configs.sh --bootstrap-server {bootstrap} --describe --all --entity-type topics --entity-name {topic} | grep unclean"}
  - "grep 'Truncating' server.log"
warn:
  - {when: [not records-cut], text: "If the old leader is still stopped, it holds the only copy of the lost records, and cuts them off as soon as it starts."}
fix:
  - {when: [not records-truncated, not records-cut], text: "If the old leader is still stopped, copy its folder of partition {partition} before you start it."}
  - when: [not unclean.leader.election.enable=false]
    text: Turn such elections off, with `kafka-configs.sh --bootstrap-server {bootstrap} --alter --entity-type topics --entity-name {topic} --add-config unclean.leader.election.enable=false`.
  - when: [unclean.leader.election.enable=false]
    text: The input shows such elections turned off, so look for an override on topic {topic}, or for an election that someone forced.
  - Send any lost records again from their source. New records reuse their offsets, so check the groups that had read past the cut.
  - Against a repeat, keep three replicas, with min.insync.replicas=2 and acks=all.
collect:
  - {when: [not records-cut], text: "server.log and state-change.log of the old leader, from its next start. Only they show how many records it cuts."}
settings: [unclean.leader.election.enable]
factors: [unclean-election-enabled]
signals:
  - id: kraft
    any: [UNCLEAN partition change for]
    # From 4.1 every change says UNCLEAN while the partition is recovering, so a new leader must show, unless a paste broke the line.
    match: 'leader: -?\d+ -> \d|change for \S+:$'
    capture: ['change for (?P<key>[\w.-]+)', 'leader: -?\d+ -> (?P<elected>\d+)', 'astKnownElr: \[(?P<last>[\d, ]+)\]', ' elr: \[(?P<last>[\d, ]+)\]']
  - {id: old-zookeeper, source: Kafka and web pages that curl its apostrophe, any: ["There's potential data loss", There’s potential data loss]}
  - id: recovering-leader
    confidence: likely
    any: [leaderRecoveryState=RECOVERING, leaderRecoveryState=1, was marked as RECOVERING]
    none: [PartitionChangeRecord, PartitionRegistration]
    capture: ['topic partition (?P<key>\S+) was marked']
  - {id: follower-ahead, confidence: likely, any: [because log truncation is not allowed]}
  - {id: consumer, confidence: likely, any: [Truncation detected for partition, LogTruncationException]}
leads_to:
  - {id: records-truncated, join: cluster, within: 24h}
  - {id: offset-out-of-range, join: cluster, within: 1h}
  - {id: negative-lag, join: cluster, within: 24h}
preceded_by:
  - {id: broker-down, join: cluster, within: 1h}
  - {id: broker-fenced, join: cluster, within: 1h}
  - {id: unclean-stop, join: cluster, within: 1h}
  - {id: partition-offline, join: cluster, within: 1h}
examples:
  - name: a replica from outside the ISR
    want: [unclean-election]
    input: "INFO [QuorumController id=1] UNCLEAN partition change for clicks-0 with topic ID a: isr: [] -> [3], leader: -1 -> 3, elr: [2] -> [], lastKnownElr: [2] -> []"
  - name: the last leader returns after its own crash
    want: []
    input: "INFO [QuorumController id=1] UNCLEAN partition change for clicks-0 with topic ID a: isr: [] -> [2], leader: -1 -> 2, lastKnownElr: [2] -> []"
  - name: a clean stop while the partition is still marked as recovering
    want: []
    input: "INFO [QuorumController id=1] UNCLEAN partition change for clicks-0 with topic ID a: isr: [1] -> [], leader: 1 -> -1, elr: [] -> [1], lastKnownElr: [] -> [1]"
  - name: the old leader returns, and cuts its log
    want: [unclean-election, records-truncated, records-cut]
    verdict: unclean-election
    input: |
      [2026-03-02 04:11:00,000] INFO [QuorumController id=1] UNCLEAN partition change for clicks-0 with topic ID a: isr: [2] -> [3], leader: -1 -> 3
      [2026-03-02 04:20:00,000] WARN [ReplicaFetcher replicaId=2, leaderId=3, fetcherId=0] Truncating clicks-0 to offset 120 below high watermark 450
  - name: an old controller
    want: [unclean-election]
    input: "WARN [OfflinePartitionLeaderSelector]: No broker in ISR is alive for [clicks,0]. Elect leader 3 from live brokers 3. There's potential data loss."
  - name: a leader starts in recovery
    want: [unclean-election]
    input: INFO [Partition clicks-0 broker=3] The topic partition clicks-0 was marked as RECOVERING. Marking the topic partition as RECOVERED.
  - name: an old follower refuses to cut its log
    want: [unclean-election, broker-exited]
    input: FATAL [ReplicaFetcherThread-0-3], Exiting because log truncation is not allowed for partition clicks-0, Current leader 3's latest offset 120 is less than replica 2's latest offset 450
  - name: a consumer notices
    want: [unclean-election]
    input: "INFO [Consumer clientId=c, groupId=g] Truncation detected for partition clicks-0 at offset FetchPosition{offset=450}, resetting offset to the first offset known to diverge"
