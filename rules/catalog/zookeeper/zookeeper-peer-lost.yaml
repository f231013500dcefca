id: zookeeper-peer-lost
kind: effect
title: ZooKeeper's leader and a follower lost touch
roles: [zookeeper]
routine: true
explain: One of them stopped, stalled or was cut off. The ensemble serves no client until it has a leader with a majority again. Each restart of a ZooKeeper server logs this once.
collect:
  - The logs of all ZooKeeper servers for {period}, and their GC logs.
  - "`echo srvr | nc ZOOKEEPER_HOST 2181` for each server, which shows who leads."
signals:
  - id: leader
    any: [Exception when following the leader, Timeout while waiting for epoch from quorum, Not sufficient followers synced, Unexpected exception causing shutdown while sock]
leads_to:
  - {id: zookeeper-session-expired, join: cluster, within: 2m}
follows:
  - {id: zookeeper-unreachable, join: cluster, within: 10m}
  - {id: dns-failure, join: node, within: 10m}
  - {id: jvm-pause, join: cluster, within: 1m}
examples:
  - name: the leader goes silent
    want: [zookeeper-peer-lost]
    input: |
      [2026-03-02 04:00:00,000] WARN Exception when following the leader (org.apache.zookeeper.server.quorum.Learner)
      java.net.SocketTimeoutException: Read timed out
