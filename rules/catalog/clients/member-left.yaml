id: member-left
kind: state
title: a member left its group
subject: group
capture: ['in group (?P<group>.+?) has left', '\[Group(?:Id)? (?P<group>[^\]]+)\]', 'has left group (?P<group>.+?) through', 'groupId=(?P<group>[^\]]+)\]']
signals:
  - {id: closed, any: [the consumer is being closed, the consumer unsubscribed from all topics], none: [Preparing to rebalance]}
  - {id: consumer-protocol, any: [left the consumer group]}
  - {id: unexplained, any: ["has left, removing it from the group", through explicit `LeaveGroup`]}
examples:
  - name: the 4.x consumer protocol
    want: [member-left]
    input: INFO [GroupCoordinator id=1 topic=__consumer_offsets partition=2] [GroupId billing] Member m1 left the consumer group.
