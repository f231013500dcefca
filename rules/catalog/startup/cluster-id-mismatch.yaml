id: cluster-id-mismatch
kind: cause
title: the node's stored cluster id is not the cluster's
summary:
  - {when: [files-differ], text: "the meta.properties files name {clusters} different clusters"}
  - "the node's stored cluster id {is|was} not the cluster's"
subject: cluster
impact: node-down
explain: The node points at another cluster, ZooKeeper lost its data, or the nodes were formatted with different ids. Healthy nodes log the refusal too.
confirm: ["grep cluster.id {dir}/meta.properties", "kafka-cluster.sh cluster-id --bootstrap-server {bootstrap}"]
warn:
  - Deleting or editing meta.properties joins the node to a cluster that does not know its topics. In KRaft its partitions are then set aside or deleted.
fix:
  - {when: [not zookeeper-mode, not recovered], text: "Compare cluster.id in every node's meta.properties with the id that the nodes are given (CLUSTER_ID in an image). All must be the same, and must not be made anew at each start."}
  - {when: [not kraft, not recovered], text: "With ZooKeeper, check zookeeper.connect and its chroot. If ZooKeeper lost its data, restore it, and keep its dataDir out of /tmp and on a volume."}
  - {when: [not recovered], text: "Only a node whose data you can lose may be emptied, to join with the cluster's id."}
  - {when: [recovered], text: "If meta.properties or the data was removed to get past it, check that `kafka-topics.sh --bootstrap-server {bootstrap} --list` has every topic, and look for folders that end in -stray."}
  - {when: [recovered], text: "Keep the cluster id fixed, and each node's data, ZooKeeper's too, out of /tmp and on a volume."}
settings: [zookeeper.connect, controller.quorum.voters]
factors: [log-dirs-in-tmp]
signals:
  - id: stored-id
    any: [match stored clusterId, InconsistentClusterId, Invalid cluster.id in, INCONSISTENT_CLUSTER_ID, trying to join the wrong cluster, Expected cluster ID]
leads_to:
  - {id: startup-failed, join: node, within: 10m}
  - {id: controller-unreachable, join: cluster, within: 10m}
  - {id: heartbeat-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: ZooKeeper was wiped
    want: [cluster-id-mismatch]
    input: "kafka.common.InconsistentClusterIdException: The Cluster ID aaa doesn't match stored clusterId Some(bbb) in meta.properties."
  - name: the broker id differs, not the cluster's
    want: [node-id-mismatch]
    input: "kafka.common.InconsistentBrokerIdException: Configured broker.id 2 doesn't match stored broker.id 1 in meta.properties."
