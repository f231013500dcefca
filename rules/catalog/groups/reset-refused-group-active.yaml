id: reset-refused-group-active
kind: cause
title: an offset reset was refused because the group has members
summary:
  - "{who} still has members, so the offset reset was refused and changed nothing"
subject: group
explain: Offsets can be reset only while a group is empty. Nothing was changed.
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --members"
warn:
  - A reset overwrites the position. Save a describe, and use --dry-run before --execute.
fix:
  - {when: [not sink-group], text: "Stop every consumer of the group."}
  - {when: [sink-group], text: "Stop connector {connector} (PUT /connectors/NAME/stop, from Kafka 3.5), or save its configuration and delete it. A paused sink stays in its group."}
  - Wait until the state is Empty, which can take a session timeout, and run the reset again.
examples:
  - name: a live group
    want: [reset-refused-group-active]
    input: "Error: Assignments can only be reset if the group 'billing' is inactive, but the current state is Stable."
  - name: a dry run of a reset
    want: []
    input: |
      GROUP   TOPIC  PARTITION NEW-OFFSET
      billing clicks 0         512
