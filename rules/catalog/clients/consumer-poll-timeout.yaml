id: consumer-poll-timeout
kind: cause
title: a consumer takes too long between polls
summary:
  - "a consumer of group {group} {takes|took} too long between polls"
  - "a consumer {takes|took} too long between polls"
subject: group
impact: client-failing
explain: Processing one batch took longer than max.poll.interval.ms, so the member left its group. Its commit then fails, and the batch is processed again.
confirm: ["kafka-consumer-groups.sh --bootstrap-server {bootstrap} --describe --group {group}"]
fix:
  - Lower max.poll.records or speed up the processing, or else raise max.poll.interval.ms. session.timeout.ms does not help.
settings: [max.poll.interval.ms, max.poll.records]
capture: ['groupId=(?P<group>[^\]]+)\]', '\[Group(?:Id)? (?P<group>[^\]]+)\]', 'rebalance group (?P<group>.+?) in state', 'has left group (?P<group>.+?) through']
signals:
  - {id: expired, any: [poll timeout has expired, Application maximum poll interval, _MAX_POLL_EXCEEDED, Maximum application poll interval, Local_MaxPollExceeded, Heartbeat poll expired]}
  - {id: commit-failed, confidence: likely, any: [time between subsequent calls to poll()]}
  - {id: too-busy-to-revoke, confidence: likely, any: [because it failed to transition from epoch]}
leads_to:
  - {id: group-rebalancing, join: group, within: 10m}
  - {id: commit-failed, join: group, within: 1h}
  - {id: consumer-stalled, join: group, within: 1h}
  - {id: consumer-falling-behind, join: group, within: 1h}
  - {id: consumer-lagging, join: group, within: 1h}
  - {id: group-no-members, join: group, within: 1h}
examples:
  - name: the client says so
    want: [consumer-poll-timeout]
    input: WARN [Consumer clientId=c, groupId=billing] consumer poll timeout has expired.
  - name: a consumer that is closed
    want: []
    input: INFO [Consumer clientId=c, groupId=billing] Member m1 sending LeaveGroup request to coordinator kafka-1:9092 due to the consumer is being closed
