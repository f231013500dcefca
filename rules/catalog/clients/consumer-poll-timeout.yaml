id: consumer-poll-timeout
kind: cause
title: a consumer takes too long between polls
summary:
  - {when: [worker], text: "a Connect worker {is|was} too busy to take part in its group"}
  - "a consumer of group {group} {takes|took} too long between polls"
  - "a consumer {takes|took} too long between polls"
subject: group
impact: client-failing
explain: Processing one batch took longer than max.poll.interval.ms, so the member left its group. Its commit then fails, and the batch is processed again.
confirm: ["kafka-consumer-groups.sh --bootstrap-server {bootstrap} --describe --group {group}"]
fix:
  - {when: [worker], text: "Look at the last action that the warning names, often a connector that hangs as it starts or stops. If it needs that long, raise the worker's rebalance.timeout.ms."}
  - {when: [not worker, not librdkafka, not connect], text: "Lower max.poll.records or speed up the processing, or else raise max.poll.interval.ms. session.timeout.ms does not help."}
  - {when: [not worker, librdkafka], text: "Poll more often: hand long work to another thread and pause the partitions meanwhile, or else raise max.poll.interval.ms. session.timeout.ms does not help."}
  - {when: [not worker, not librdkafka, connect], text: "Find what slows the sink's writes. Lower consumer.override.max.poll.records in the connector, or else raise consumer.override.max.poll.interval.ms."}
settings: [max.poll.interval.ms, max.poll.records]
capture: ['groupId=(?P<group>[^\]]+)\]', '\[Group(?:Id)? (?P<group>[^\]]+)\]', 'rebalance group (?P<group>.+?) in state', 'has left group (?P<group>.+?) through']
signals:
  - {id: worker, any: [worker poll timeout has expired]}
  - {id: expired, source: "Kafka, librdkafka and kafka-python", any: [poll timeout has expired, Application maximum poll interval, _MAX_POLL_EXCEEDED, Maximum application poll interval, Local_MaxPollExceeded, Heartbeat poll expired]}
  - {id: commit-failed, confidence: likely, any: [time between subsequent calls to poll()]}
  - {id: dropped, confidence: possible, fallback: true, any: [it is likely that the consumer was kicked out of the group]}
  - {id: late-for-rebalance, confidence: possible, at_least: 2, any: ["removed dynamic members who haven't joined"], capture: ['Group (?P<group>.+?) removed dynamic']}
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
  - name: a Connect worker has no max.poll.records
    want: [consumer-poll-timeout]
    says: [rebalance.timeout.ms]
    omits: [Lower max.poll.records]
    input: WARN [Worker clientId=connect-1, groupId=connect] worker poll timeout has expired.
  - name: nor has librdkafka
    want: [consumer-poll-timeout]
    omits: [Lower max.poll.records]
    input: "%4|1772424660.120|MAXPOLL|rdkafka#consumer-1| [thrd:main]: Application maximum poll interval (300000ms) exceeded by 12ms: leaving group"
  - name: a failed commit says so
    want: [consumer-poll-timeout, commit-failed]
    input: "org.apache.kafka.clients.consumer.CommitFailedException: Commit cannot be completed since the group has already rebalanced. This means that the time between subsequent calls to poll() was longer than the configured max.poll.interval.ms"
  - name: members miss one rebalance after another
    want: [consumer-poll-timeout]
    input: |
      INFO [GroupCoordinator 1]: Group billing removed dynamic members who haven't joined: Set(m1)
      INFO [GroupCoordinator 1]: Group billing removed dynamic members who haven't joined: Set(m2)
  - name: a member does not give up its partitions in time
    want: [consumer-poll-timeout]
    input: INFO [GroupCoordinator id=1] [GroupId billing] Member m1 fenced from the group because it failed to transition from epoch 4 within 300000ms.
  - name: a commit finds the member gone
    want: [consumer-poll-timeout, commit-failed]
    input: "org.apache.kafka.clients.consumer.CommitFailedException: Offset commit cannot be completed since the consumer is not part of an active group for auto partition assignment; it is likely that the consumer was kicked out of the group."
