id: reset-refused-group-active
kind: cause
title: an offset reset was refused because the group has members
summary:
  - {when: [delete], text: "{who} still has members, so neither it nor its offsets could be deleted"}
  - "{who} still has members, so the offset reset was refused and changed nothing"
subject: group
explain: Offsets can be reset or deleted only while a group is empty. Nothing was changed.
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --members"
warn:
  - {when: [not delete], text: "A reset overwrites the position. Save a describe, and use --dry-run before --execute."}
  - {when: [delete], text: "Deleting a group or its offsets loses its position for good. Save a describe first."}
fix:
  - {when: [not sink-group], text: "Stop every consumer of the group."}
  - {when: [sink-group], text: "Stop connector {connector} (PUT /connectors/NAME/stop, from Kafka 3.5), or save its configuration and delete it. A paused sink stays in its group."}
  - Wait until the state is Empty, which can take a session timeout, and run the command again.
signals:
  - id: delete
    errors: [NON_EMPTY_GROUP, GROUP_SUBSCRIBED_TO_TOPIC]
    capture: ['Group ''(?P<group>[^'']+)'' could not be deleted']
examples:
  - name: a live group cannot be deleted either
    want: [reset-refused-group-active]
    says: [Group billing still has members]
    input: "* Group 'billing' could not be deleted due to: org.apache.kafka.common.errors.GroupNotEmptyException: The group is not empty."
  - name: a live group
    want: [reset-refused-group-active]
    input: "Error: Assignments can only be reset if the group 'billing' is inactive, but the current state is Stable."
  - name: a dry run of a reset
    want: []
    input: |
      GROUP   TOPIC  PARTITION NEW-OFFSET
      billing clicks 0         512
