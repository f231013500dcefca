id: isr-flapping
kind: cause
title: replicas keep falling out of the ISR and coming back
summary:
  - {when: [slow-leader], text: "{who} dropped its followers from the ISR again and again"}
  - {when: [none-stands-out], text: "replicas {keep|kept} falling out of the ISR and coming back"}
  - "{who} fell out of the ISR {times}"
subject: peer
explain: A follower is dropped when it has not caught up for replica.lag.time.max.ms. If several leaders drop one id, that follower is slow. If one leader drops all its followers, the leader is.
notes:
  - {when: [slow-leader], text: "One leader drops followers {followers}, so the leader is the slow one."}
  - {when: [none-stands-out], text: "Several leaders drop several followers, so no one broker stands out. Suspect the network or the load."}
  - {when: [several-leaders], text: "Several leaders drop {who} and keep their other followers, so it is the slow one."}
  - {when: [either-of-two], text: "With two replicas and one broker's log, a slow follower cannot be told from a slow leader."}
  - {when: [slow-follower], text: "The leader keeps its other followers, so the follower or the link to it is slow."}
confirm: ["iostat -x 5 3", "grep -hE 'Pause|real=' kafkaServer-gc.log* | tail -50"]
fix:
  - Fix the slow disk, the network or the pauses on broker {node}. If throughput is the limit, raise num.replica.fetchers.
  - A longer replica.lag.time.max.ms hides the flapping, and makes acks=all writes wait longer.
collect:
  - {when: [not own-log], text: "server.log of broker {node} for {period}."}
  - The GC log (kafkaServer-gc.log) and `dmesg -T` of broker {node}.
settings: [replica.lag.time.max.ms, num.replica.fetchers]
leads_to:
  - {id: isr-shrunk, join: cluster, within: 1m}
  - {id: under-replicated, join: node, within: 1h}
  - {id: min-isr-unmet, join: cluster, within: 5m}
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: two cycles
    want: [isr-flapping, isr-shrunk]
    input: |
      [2026-03-02 04:11:00,000] INFO [Partition clicks-0 broker=1] Shrinking ISR from 1,2,3 to 1,2 (kafka.cluster.Partition)
      [2026-03-02 04:11:04,000] INFO [Partition clicks-0 broker=1] Expanding ISR from 1,2 to 1,2,3 (kafka.cluster.Partition)
      [2026-03-02 04:12:00,000] INFO [Partition clicks-0 broker=1] Shrinking ISR from 1,2,3 to 1,2 (kafka.cluster.Partition)
      [2026-03-02 04:12:04,000] INFO [Partition clicks-0 broker=1] Expanding ISR from 1,2 to 1,2,3 (kafka.cluster.Partition)
  - name: a shrink with no return
    want: [under-replicated, isr-shrunk]
    input: "[2026-03-02 04:11:00,000] INFO [Partition clicks-0 broker=1] Shrinking ISR from 1,2,3 to 1,2 (kafka.cluster.Partition)"
