id: leader-changing
kind: cause
title: a client met a partition between leaders
summary:
  - "a client {finds|found} {partition} between leaders"
  - "a client {finds|found} a partition of {topic} between leaders"
  - "a client {finds|found} a partition between leaders"
subject: client
roles: [client, connect, streams, tool]
impact: degraded
routine: true
explain: A partition changes leader when a broker stops or starts, and has none for a moment after its topic is created. The client fetches new metadata and tries again, so this matters only if it lasts or the client gives up.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic {topic}"]
fix:
  - If each partition has a leader now and the errors have stopped, the cluster needs nothing. Let the client retry for longer than an election takes.
  - {when: [not recovered], text: "If a partition has no leader, start the broker that was last in its ISR."}
  - {when: [not recovered], text: "If all have leaders and the errors go on, check that each broker's advertised.listeners leads to that broker alone, and not to a load balancer."}
collect:
  - {when: [not server-log], text: "server.log of the brokers for {period}, to show why the leader changed."}
signals:
  - id: no-leader
    confidence: likely
    fallback: true
    errors: [LEADER_NOT_AVAILABLE]
    none: &brokers [ReplicaFetcher, ReplicaManager, Replica Manager, KafkaApi, "[Broker id=", Controller, kafka.server., PREFERRED_LEADER, PreferredLeader, RaftManager, Coordinator id=]
  - {id: moved, confidence: likely, fallback: true, errors: [NOT_LEADER_OR_FOLLOWER], none: *brokers}
leads_to:
  - {id: client-request-failed, join: cluster, within: 1m}
follows:
  - {id: broker-down, join: cluster, within: 10m}
  - {id: broker-exited, join: cluster, within: 10m}
  - {id: broker-fenced, join: cluster, within: 10m}
  - {id: log-dir-failed, join: cluster, within: 10m}
  - {id: partition-offline, join: cluster, within: 1h}
  - {id: controller-unreachable, join: cluster, within: 10m}
  - {id: zookeeper-unreachable, join: cluster, within: 10m}
  - {id: zookeeper-session-expired, join: cluster, within: 10m}
  - {id: peer-unreachable, join: cluster, within: 10m}
  - {id: network-partition, join: cluster, within: 10m}
  - {id: jvm-pause, join: cluster, within: 5m}
  - {id: oom-killed, join: cluster, within: 10m}
  - {id: unclean-election, join: cluster, within: 5m}
  - {id: topic-id-mismatch, join: cluster, within: 10m}
  - {id: listener-misconfigured, join: cluster, within: 10m}
  - {id: replication-factor-too-high, join: cluster, within: 10m}
  - {id: topic-missing, join: cluster, within: 1m}
examples:
  - name: a paste of one retry
    want: [leader-changing, client-request-failed]
    says: [clicks-0 between leaders]
    input: "WARN [Producer clientId=p] Got error produce response with correlation id 9 on topic-partition clicks-0, retrying (9 attempts left). Error: NOT_LEADER_OR_FOLLOWER"
  - name: the same in a log that goes on
    want: []
    input: |
      [2026-03-02 04:00:00,000] INFO [Producer clientId=p] Cluster ID: q1Sh-9_ISia_zwGINzRvyQ
      [2026-03-02 04:10:00,000] WARN [Producer clientId=p] Got error produce response with correlation id 9 on topic-partition clicks-0, retrying (9 attempts left). Error: NOT_LEADER_OR_FOLLOWER
      [2026-03-02 04:20:00,000] INFO [Producer clientId=p] Closing the Kafka producer with timeoutMillis = 30000 ms.
  - name: a topic that is being created
    want: [leader-changing, client-request-failed]
    input: "WARN [Producer clientId=p] Error while fetching metadata with correlation id 1 : {clicks=LEADER_NOT_AVAILABLE}"
