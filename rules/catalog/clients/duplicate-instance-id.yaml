id: duplicate-instance-id
kind: cause
title: two consumers share a group.instance.id
summary:
  - "two consumers of group {group} {share|shared} the group.instance.id {instance}"
  - "two consumers of group {group} {share|shared} a group.instance.id"
  - "two consumers {share|shared} a group.instance.id"
subject: group
impact: client-failing
explain: A group has one member for each instance id. With the classic protocol the newer consumer takes the place and the older one fails; with the consumer protocol the newer one is refused. It happens once if a new process starts before the old one has ended.
confirm: ["{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --members"]
fix:
  - Give each consumer a group.instance.id of its own that survives a restart, such as its pod's name in a StatefulSet. Each consumer inside one process needs its own too.
  - Stop an old instance before its replacement starts. A consumer that was fenced must be closed and created again.
settings: [group.instance.id]
capture: ['groupId=(?P<group>[^\]]+)\]', '\[GroupId (?P<group>[^\]]+)\]', 'instanceId=(?P<instance>[^,\s]+)', 'with instance id (?P<instance>\S+)']
signals:
  - id: fenced
    errors: [FENCED_INSTANCE_ID, UNRELEASED_INSTANCE_ID]
    any: [Caught fenced group.instance.id, has been fenced by another instance, is fenced by existing member, because the instance id is owned by, due to unreleased instance id]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
  - {id: commit-failed, join: group, within: 10m}
  - {id: rebalance-storm, join: group, within: 10m}
  - {id: group-rebalancing, join: group, within: 10m}
  - {id: consumer-lagging, join: group, within: 1h}
  - {id: consumer-stalled, join: group, within: 1h}
examples:
  - name: the older consumer is fenced
    want: [duplicate-instance-id]
    says: [group.instance.id billing-0]
    input: ERROR [Consumer instanceId=billing-0, clientId=c, groupId=billing] Caught fenced group.instance.id Optional[billing-0] error in heartbeat thread
  - name: a static member comes back
    want: []
    input: INFO [GroupCoordinator id=1] Static member with groupInstanceId=billing-0 and unknown member id joins group billing in Stable state. Replacing previously mapped member m1 with this groupInstanceId.
