id: zookeeper-session-expired
kind: cause
title: the broker lost its ZooKeeper session
summary:
  - "{who} lost its ZooKeeper session"
impact: unavailable
explain: ZooKeeper heard nothing for a whole session timeout, so the controller dropped the broker and moved its leaders. One broker alone points at a pause of its JVM; all at once, at ZooKeeper or the network.
confirm: ["grep -hE 'Pause|real=' kafkaServer-gc.log* | tail -50", "grep 'fsync-ing the write ahead log' zookeeper.log"]
fix:
  - Look for a pause of broker {node} at that time in its GC log, and for slow fsyncs in ZooKeeper's log. Fix that, or the network; a longer zookeeper.session.timeout.ms only hides it.
  - {when: [before 2.5], text: "The default session timeout was 6 s in this release, and is 18 s from 2.5. Set zookeeper.session.timeout.ms=18000."}
  - {when: [not recovered, not from 1.1], text: "Before Kafka 1.1, restart a broker that keeps logging \"Cached zkVersion\"."}
  - {when: [recovered], text: "Check that `kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions` prints nothing."}
collect:
  - The broker's GC log and ZooKeeper's log for {period}.
settings: [zookeeper.session.timeout.ms]
signals:
  - id: expired
    source: ZooKeeper and its clients
    any: [Unable to reconnect to ZooKeeper service, "] Session expired.", "Session expired. (kafka.zookeeper", zookeeper state changed (Expired), KeeperErrorCode = Session expired,
      ZooKeeperClientExpiredException, "ZK expired; shut down all controller", Session expired either before or while waiting, "with return code: SESSIONEXPIRED"]
  # The session outlives this if the client is back in time.
  - {id: timed-out, confidence: likely, unless: zookeeper-connected, within: 10s, any: ["Client session timed out, have not heard from server"]}
  - {id: stale-leader, confidence: possible, at_least: 3, any: [not equal to that in zookeeper]}
  - {id: server-side, confidence: likely, any: [SessionExpiredException, ZooKeeper session expired, ZK session expired], none: [except it is a SessionExpiredException]}
leads_to:
  - {id: broker-fenced, join: node, within: 2m}
  - {id: peer-unreachable, join: node, within: 2m}
  - {id: duplicate-broker-id, join: node, within: 2m}
  - {id: isr-shrunk, join: cluster, within: 5m}
  - {id: isr-flapping, join: cluster, within: 5m}
  - {id: under-replicated, join: cluster, within: 1h}
  - {id: partition-offline, join: cluster, within: 5m}
  - {id: min-isr-unmet, join: cluster, within: 5m}
  - {id: client-request-failed, join: cluster, within: 5m}
cleared_by: [broker-registered]
examples:
  - name: a session expires
    want: [zookeeper-session-expired]
    input: |
      WARN Client session timed out, have not heard from server in 32908ms for sessionid 0x1a (org.apache.zookeeper.ClientCnxn)
      INFO [ZooKeeperClient Kafka server] Session expired. (kafka.zookeeper.ZooKeeperClient)
  - name: there never was a session
    want: [zookeeper-unreachable]
    input: WARN Client session timed out, have not heard from server in 6001ms for sessionid 0x0 (org.apache.zookeeper.ClientCnxn)
  - name: a leader that was replaced meanwhile
    want: [zookeeper-session-expired]
    input: |
      INFO Partition [clicks,0] on broker 1: Cached zkVersion [4] not equal to that in zookeeper, skip updating ISR
      INFO Partition [clicks,0] on broker 1: Cached zkVersion [4] not equal to that in zookeeper, skip updating ISR
      INFO Partition [clicks,0] on broker 1: Cached zkVersion [4] not equal to that in zookeeper, skip updating ISR
  - name: the exception alone
    want: [zookeeper-session-expired]
    input: "org.apache.zookeeper.ClientCnxn$SessionExpiredException: session 0x1a"
