id: group-not-found
kind: cause
title: the cluster does not know the group
summary:
  - {when: [or-rebalancing], text: "{who} does not exist, or is rebalancing; the tool does not say which"}
  - {when: [deleted], text: "{who} does not exist because someone deleted it"}
  - "{who} does not exist on the cluster that was asked"
subject: group
explain: The name is mistyped, this is another cluster, the group was deleted, or it was empty for so long that its offsets expired.
notes:
  - {when: [removed-empty], text: "The coordinator removed it when it was empty and had no offsets, so it may never have committed."}
  - {when: [had-offsets], text: "An earlier snapshot shows it with offsets, so they expired or the group was deleted. The tables cannot tell which."}
  - "The logs know a group {similar}; check the spelling."
confirm: ["kafka-consumer-groups.sh --bootstrap-server {bootstrap} --list"]
warn:
  - If the offsets expired, starting the consumer skips the backlog under auto.offset.reset=latest (the default).
fix:
  - Compare the name and the cluster with the consumer's group.id and bootstrap.servers.
collect:
  - The coordinator's server.log since the group last ran, which tells expiry from deletion.
settings: [offsets.retention.minutes, auto.offset.reset]
factors: [short-offsets-retention]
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
