id: storage-not-formatted
kind: cause
title: a log directory has not been formatted for KRaft
summary:
  - "{dir} {has|had} not been formatted for KRaft"
  - "a log directory {has|had} not been formatted for KRaft"
impact: node-down
start_only: true
explain: KRaft needs a meta.properties in each log directory. On a node that ran before, its absence means a missing mount or a wrong path.
confirm: ["ls -la {dir}", "findmnt -T {dir}"]
warn:
  - Do not format a node that has run before. With a new cluster id it forgets its topics, and its partitions are set aside as stray.
fix:
  - If the node had data, mount the right volume or correct log.dirs.
  - If it is new, run `kafka-storage.sh format --cluster-id ID --config server.properties` with the cluster's existing id.
factors: [log-dirs-in-tmp]
capture: ['found in (?P<dir>\S+) \(have']
signals:
  - {id: no-meta, any: [No meta.properties found in, No readable meta.properties files found, "to format the directory?", does not appear to be formatted,
      "No `meta.properties` found", " is not formatted."]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
cleared_by: [broker-started]
examples:
  - name: an empty directory
    want: [storage-not-formatted, startup-failed]
    input: |
      ERROR Exiting Kafka due to fatal exception (kafka.Kafka$)
      java.lang.RuntimeException: No readable meta.properties files found.
  - name: a first start with ZooKeeper
    want: []
    input: WARN No meta.properties file under dir /data/kafka/meta.properties (kafka.server.BrokerMetadataCheckpoint)
