id: group-not-found
kind: cause
title: the cluster does not know the group
summary:
  - {when: [by-monitor], text: "Burrow does not know {who}, so its lag of 0 means nothing"}
  - {when: [other-type], text: "{who} is not a {type} group, so this tool or client cannot use it"}
  - {when: [or-rebalancing], text: "{who} does not exist, or is rebalancing; the tool does not say which"}
  - {when: [deleted], text: "{who} does not exist because someone deleted it"}
  - "{who} does not exist on the cluster that was asked"
subject: group
explain: The name is mistyped or belongs to another type of group, this is another cluster, the group was deleted, or it was empty for so long that its offsets expired.
notes:
  - {when: [by-monitor], text: "Burrow learns of a group from its commits. One that never commits, or keeps its offsets outside Kafka, can exist all the same."}
  - {when: [removed-empty], text: "The coordinator removed it when it was empty and had no offsets, so it may never have committed."}
  - {when: [had-offsets], text: "An earlier snapshot shows it with offsets, so they expired or the group was deleted. The tables cannot tell which."}
  - "The logs know a group {similar}; check the spelling."
confirm:
  - {when: [not other-type], text: "{groups_tool} --bootstrap-server {bootstrap} --list"}
  - {when: [other-type], text: "kafka-groups.sh --bootstrap-server {bootstrap} --list"}
warn:
  - when: [not other-type, not not-deleted, not by-monitor]
    text: "If the offsets expired, starting the consumer skips the backlog under auto.offset.reset=latest."
fix:
  - {when: [not other-type], text: "Compare the name and the cluster with the consumer's group.id and bootstrap.servers."}
  - when: [other-type]
    text: "Use the tool of the group's type: kafka-consumer-groups.sh, kafka-share-groups.sh or kafka-streams-groups.sh. A client of another type needs a group.id of its own."
  - when: [earlier-offsets, not windows]
    text: >-
      To go on where it was, keep the consumers stopped and save the offsets of the earlier table:
      `echo {earlier_offsets} | tr ' ' '\n' > offsets.csv`.
  - {when: [earlier-offsets, windows], text: "To go on where it was, keep the consumers stopped and write these to offsets.csv, one on each line: {earlier_offsets}"}
  - when: [earlier-offsets]
    text: "Preview with `{groups_tool} --bootstrap-server {bootstrap} --group {group} --reset-offsets --from-file offsets.csv --dry-run`, then run it with --execute."
collect:
  - {when: [not other-type, not deleted, not not-deleted], text: "The coordinator's server.log since the group last ran, which tells expiry from deletion."}
settings: [offsets.retention.minutes, auto.offset.reset]
factors: [short-offsets-retention]
signals:
  - id: other-type
    any: [is not a consumer group, is not a share group, is not a streams group]
    capture: ['Group (?P<group>\S+) is not a (?P<type>\w+) group']
  - id: not-deleted
    any: [failed because group does not exist, "could not be deleted due to: "]
    with: [group does not exist, GroupIdNotFoundException, GROUP_ID_NOT_FOUND]
    capture: ['[Gg]roup ''?(?P<group>[^\s'']+)''? (?:topic|failed|could not)']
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
  - name: a share group, asked for with the consumers' tool
    want: [group-not-found]
    says: [Group workers is not a consumer group, kafka-share-groups.sh]
    omits: [skips the backlog]
    input: "Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group workers is not a consumer group."
  - name: there is nothing to delete
    want: [group-not-found]
    says: [Group billing does not exist]
    input: "Error: Delete for group 'billing' failed because group does not exist."
