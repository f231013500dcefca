id: consumer-session-timeout
kind: cause
title: consumers are removed from their group because their heartbeats stop
summary:
  - "members of group {group} {are|were} removed because their heartbeats {stop|stopped}"
  - "consumers {are|were} removed from their group because their heartbeats {stop|stopped}"
subject: group
impact: client-failing
routine: true
explain: The member crashed, was killed, paused or lost its network for longer than its session timeout. If many groups are hit at once, suspect the broker.
confirm: ["{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --members"]
fix:
  - Look at the consumer's host for restarts, OOM kills, GC pauses and network loss. Close consumers on shutdown, so that they leave at once.
  - {when: [classic-protocol], text: "If short pauses cannot be avoided, raise the consumer's session.timeout.ms."}
  - when: [consumer-protocol]
    text: >-
      If short pauses cannot be avoided, run `kafka-configs.sh --bootstrap-server {bootstrap} --alter --entity-type groups --entity-name {group} --add-config consumer.session.timeout.ms=60000`.
      That overrides the brokers' group.consumer.session.timeout.ms, up to their group.consumer.max.session.timeout.ms. The consumer refuses to start with a timeout of its own.
  - when: [not classic-protocol, not consumer-protocol, not share-group, not streams-group]
    text: >-
      If short pauses cannot be avoided, raise the consumer's session.timeout.ms. With group.protocol=consumer it refuses that setting;
      raise group.consumer.session.timeout.ms on the brokers, up to group.consumer.max.session.timeout.ms.
  - {when: [share-group], text: "If short pauses cannot be avoided, raise group.share.session.timeout.ms on the brokers, up to group.share.max.session.timeout.ms."}
  - {when: [streams-group], text: "If short pauses cannot be avoided, raise group.streams.session.timeout.ms on the brokers, up to group.streams.max.session.timeout.ms."}
collect:
  - {when: [not client-log], text: "The consumer's log for {period}."}
  - The GC log and `dmesg -T` from the consumer's host.
settings: [session.timeout.ms, heartbeat.interval.ms]
capture:
  - 'in group (?P<group>.+?) has failed'
  - '\[GroupId (?P<group>[^\]]+)\]'
  - 'rebalance group (?P<group>.+?) in state'
  - 'groupId=(?P<group>[^\]]+)\]'
  - 'Member (?P<client>\S+)-[0-9a-f]{8}-[0-9a-f-]{27} '
signals:
  - {id: classic, any: ["has failed, removing it from the group"]}
  - {id: reason, any: [on heartbeat expiration]}
  - {id: consumer-protocol, any: [the member session expired]}
  - {id: client, source: "Kafka, librdkafka and kafka-python", confidence: likely, any: [session timed out without receiving a heartbeat response, Consumer group session timed out, Heartbeat session expired, local member_id was not recognized]}
  - {id: member-unknown, source: Kafka and other clients, confidence: possible, any: [since member id, due to UNKNOWN_MEMBER_ID], with: [is not valid, UNKNOWN_MEMBER_ID]}
  # A commit from outside a live group is refused with the same code.
  - {id: told, confidence: possible, fallback: true, roles: [client, connect, streams], errors: [UNKNOWN_MEMBER_ID], none: [LeaveGroup, GroupCoordinator, Commit, commit]}
  - {id: old-generation, confidence: possible, fallback: true, errors: [ILLEGAL_GENERATION], with: [Commit, commit], none: [GroupCoordinator, KafkaApi]}
leads_to:
  - {id: group-rebalancing, join: group, within: 10m}
  - {id: commit-failed, join: group, within: 10m}
  - {id: coordinator-unavailable, join: group, within: 1m}
examples:
  - name: the 4.x consumer protocol
    want: [consumer-session-timeout]
    input: INFO [GroupCoordinator id=1] [GroupId billing] Member m1 fenced from the group because the member session expired.
  - name: a member that says goodbye
    want: []
    input: "INFO [GroupCoordinator 1]: Member m1 in group billing has left, removing it from the group"
  - name: the failed commit blames the poll interval whatever the reason was
    want: [consumer-session-timeout, commit-failed]
    input: |
      [2026-03-02 04:11:00,000] INFO [GroupCoordinator 1]: Member m1 in group billing has failed, removing it from the group
      [2026-03-02 04:11:05,000] WARN [Consumer clientId=c, groupId=billing] Commit cannot be completed since the group has already rebalanced. This means that the time between subsequent calls to poll() was longer than the configured max.poll.interval.ms
  - name: a rebalance gives the reason
    want: [consumer-session-timeout]
    input: "INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 4 (reason: removing member m1 on heartbeat expiration)"
  - name: librdkafka gets no answer
    want: [consumer-session-timeout]
    input: "%4|1772424660.120|SESSTMOUT|rdkafka#consumer-1| [thrd:main]: Consumer group session timed out (in join-state steady) after 45012 ms"
  - name: a heartbeat comes too late
    want: [consumer-session-timeout]
    input: INFO [Consumer clientId=c, groupId=billing] Attempt to heartbeat failed for since member id m1 is not valid.
  - name: another library is told so
    want: [consumer-session-timeout]
    input: "ERROR kafka server: The provided member is not known in the current generation"
  - name: the group's own timeout is raised
    want: [consumer-session-timeout]
    says: ["--entity-type groups --entity-name billing"]
    omits: ["raise the consumer's"]
    input: "INFO [GroupCoordinator id=1] [GroupId billing] Member a fenced from the group because the member session expired."
  - name: kafka-python gives up its coordinator for that reason
    want: [consumer-session-timeout]
    input: "WARNING:kafka.coordinator:Marking the coordinator dead (node 1) for group billing: Heartbeat session expired."
  - name: the group went on without it
    want: [consumer-session-timeout]
    input: "ERROR kafka.errors.IllegalGenerationError: the commit for group billing failed"
