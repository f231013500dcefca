id: broker-exited
kind: effect
title: the broker exited
summary:
  - "{who} stopped"
impact: node-down
does: ends-run
explain: The broker halted on a fatal error that no rule explains. The reason is usually in the first error before it.
warn:
  - Check free space before you restart, as a restart on a full disk can lose data. So can clearing the log directory.
fix:
  - {when: [explained, not recovered], text: "Then start {who}, and let log recovery finish."}
  - {when: [explained, single-node], text: "Check that every partition is served: `kafka-topics.sh --bootstrap-server {bootstrap} --describe --unavailable-partitions` must list nothing."}
  - {when: [explained, not zookeeper, not single-node], text: "Check that every replica is back: `kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions` must list nothing."}
  - when: [explained, recovered, not zookeeper, not before 3.0]
    text: "Check that acknowledged records survived: each end offset from `kafka-get-offsets.sh --bootstrap-server {bootstrap}` must be above the last offset that producers were given."
  - when: [explained, recovered, not zookeeper, before 3.0]
    text: "Check that acknowledged records survived: for each topic, the end offsets from `kafka-get-offsets.sh --bootstrap-server {bootstrap} --topic {topic}` must be above the last that producers were given."
collect:
  - server.log for the minutes before the exit, with every stack trace whole, and kafkaServer.out.
factors: [replication-factor-one]
signals:
  - id: halt
    roles: [server]
    any: [because all log dirs in, Shutdown broker because the metadata log dir, Halting broker because, communicate offline log dir, Encountered fatal fault,
      Halting due to unrecoverable I/O error, Error writing to highwatermark file, Halting Kafka., Exiting because log truncation is not allowed,
      Halting because log truncation is not allowed, Disk error while replicating data]
  - {id: zookeeper, roles: [zookeeper], any: [Severe unrecoverable error]}
leads_to:
  - {id: startup-failed, join: node, within: 1s}
  - {id: broker-down, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 24h}
  - {id: duplicate-broker-id, join: node, within: 2m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: coordinator-unavailable, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: the last line alone does not say why
    want: [log-dir-failed, broker-exited]
    input: ERROR Shutdown broker because all log dirs in /data/kafka have failed
  - name: one of ZooKeeper's threads dies
    want: [broker-exited]
    omits: [Then start]
    input: "ERROR Severe unrecoverable error, from thread : SyncThread:0 (org.apache.zookeeper.server.ZooKeeperCriticalThread)"
