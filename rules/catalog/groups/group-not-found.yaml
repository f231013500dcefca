id: group-not-found
kind: cause
title: the cluster does not know the group
subject: group
explain: The name is mistyped, this is another cluster, the group was deleted, or it was empty for so long that its offsets expired.
confirm: ["kafka-consumer-groups.sh --bootstrap-server {bootstrap} --list"]
warn:
  - If the offsets expired, starting the consumer skips the backlog under auto.offset.reset=latest (the default).
fix:
  - Compare the name and the cluster with the consumer's group.id and bootstrap.servers.
collect:
  - The coordinator's server.log since the group last ran, which tells expiry from deletion.
settings: [offsets.retention.minutes, auto.offset.reset]
examples:
  - name: the wording of Kafka 4
    want: [group-not-found]
    input: "Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group billing not found."
  - name: the group exists, and is empty
    want: [group-no-members]
    input: Consumer group 'billing' has no active members.
  - name: the ambiguous sentence of 0.9
    want: [group-not-found]
    input: |
      Consumer group `billing` does not exist or is rebalancing.
