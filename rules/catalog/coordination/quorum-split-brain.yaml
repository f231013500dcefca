id: quorum-split-brain
kind: cause
title: several nodes each lead a quorum of their own
summary: ["{leaders} each {lead|led} a quorum of their own"]
subject: cluster
impact: unavailable
persists: true
explain: Each was formatted with --standalone, or lists only itself as a voter. They share a cluster id and nothing else, so each has its own topics, and clients see a different cluster on each node.
confirm: ["kafka-metadata-quorum.sh --bootstrap-server {bootstrap} describe --status"]
warn:
  - The metadata logs cannot be merged. A node that joins another's quorum no longer serves the topics that it had.
  - Do not lower a replication factor to get past the errors. Each node counts only the brokers of its own quorum.
fix:
  - {when: [not recovered], text: "Stop the producers. Run `kafka-topics.sh --bootstrap-server {bootstrap} --list`, then the same against each other node, and choose the one whose topics you keep."}
  - {when: [not recovered], text: "Copy the records that you need from the other nodes. Then stop them, and move their log and metadata directories aside."}
  - {when: [not static-voters, not recovered], text: "Put the kept node's controller address in their controller.quorum.bootstrap.servers, or they cannot find it."}
  - when: [not static-voters, not recovered]
    text: Format each of those with `kafka-storage.sh format --cluster-id {cluster_id} --config server.properties --no-initial-controllers`, and start it.
  - when: [not static-voters, not recovered]
    text: When one has caught up, run `kafka-metadata-quorum.sh --bootstrap-server KEPT_HOST:PORT --command-config server.properties add-controller` on it. Skip this for a node that is to be only a broker.
  - when: [static-voters, not recovered]
    text: Give them the kept node's controller.quorum.voters and process.roles=broker, format them with its cluster id, and start them. For several voters, build a new cluster in which every node lists them all.
settings: [controller.quorum.voters, controller.quorum.bootstrap.servers]
leads_to:
  - {id: replication-factor-too-high, join: cluster, within: 720h}
  - {id: coordinator-unavailable, join: cluster, within: 720h}
  - {id: client-request-failed, join: cluster, within: 720h}
examples:
  - name: two leaders of one cluster, and a topic that cannot be created
    want: [quorum-split-brain, replication-factor-too-high]
    verdict: quorum-split-brain
    says: [--no-initial-controllers]
    omits: [offsets.topic.replication.factor]
    input: |
      ClusterId:              q1Sh-9_ISia_zwGINzRvyQ
      LeaderId:               1
      CurrentVoters:          [1]
      ClusterId:              q1Sh-9_ISia_zwGINzRvyQ
      LeaderId:               2
      CurrentVoters:          [2]
      Error while executing topic command : Unable to replicate the partition 3 time(s): The target replication factor of 3 cannot be reached because only 1 broker(s) are registered.
  - name: two clusters
    want: []
    input: |
      ClusterId:              q1Sh-9_ISia_zwGINzRvyQ
      LeaderId:               1
      CurrentVoters:          [1]
      ClusterId:              5hx8iz746QwLcA2uj33emA
      LeaderId:               2
      CurrentVoters:          [2]
