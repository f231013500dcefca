id: storage-not-formatted
kind: cause
title: a log directory has not been formatted for KRaft
summary:
  - "{dir} {has|had} not been formatted for KRaft"
  - "a log directory {has|had} not been formatted for KRaft"
impact: node-down
start_only: true
explain: KRaft needs a meta.properties in each log directory. A new node or a new disk has none. On a node that ran before, its absence means a missing mount, a wrong path or a cleaned /tmp.
confirm: ["ls -la {dir}", "findmnt -T {dir}"]
warn:
  - Never format with a new cluster id where there is data or a cluster. The node forgets its topics, and its partitions are set aside as stray.
fix:
  - {when: [not recovered], text: "If the node had data, first check that its volume is mounted and that log.dirs is right."}
  - {when: [not recovered, not single-node], text: "If it is a controller that lost its disk, wait until a majority of the others has all committed metadata."}
  - {when: [not recovered], text: "For a new node, or a new or replaced disk, run `kafka-storage.sh format --cluster-id {cluster_id} --config server.properties --ignore-formatted` with the cluster's id. Only a new cluster takes one from `kafka-storage.sh random-uuid`."}
  - {when: [not recovered, not before 3.9], text: "On a controller without controller.quorum.voters, add --no-initial-controllers to join a quorum. --standalone is only for the first node of a new cluster."}
  - {when: [recovered], text: "If the node had data before it was formatted, check that `kafka-topics.sh --bootstrap-server {bootstrap} --list` still has every topic."}
  - {when: [recovered], text: "Keep log.dirs out of /tmp, and on a volume that outlives the container."}
factors: [log-dirs-in-tmp]
capture: ['found in (?P<dir>\S+) \(have']
signals:
  - {id: no-meta, any: [No readable meta.properties files found, "to format the directory?", "No `meta.properties` found", " is not formatted."]}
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
