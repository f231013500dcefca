id: mirroring-failed
kind: effect
title: MirrorMaker could not do a part of its work
summary:
  - {when: [legacy], text: "the old MirrorMaker {stops|stopped} on an error"}
  - {when: [topics], text: "MirrorMaker {cannot|could not} create or configure a topic on the target cluster"}
  - {when: [offsets], text: "MirrorMaker {cannot|could not} carry consumer groups' offsets over"}
  - {when: [scheduled], text: "MirrorMaker {fails|failed} at {job}"}
subject: client
roles: [connect]
impact: client-failing
routine: true
explain: MirrorMaker's connectors stay RUNNING when one of their regular jobs fails. Topics, settings or groups' offsets are then missing on the target.
notes:
  - {when: [legacy], text: "It exits when one of its threads throws, or when a send fails under abort.on.send.failure, and copies nothing until it is started again."}
warn:
  - {when: [legacy], text: "abort.on.send.failure=false keeps it running by dropping each record that it cannot send."}
collect:
  - MirrorMaker's log for {period} with the whole stack trace, and its properties. Each cluster has its own address and security settings there.
signals:
  - id: topics
    any: [Could not create topic, Could not alter configuration of topic, Could not sync ACL of topic, Failed to sync configs for topic]
    mentions: [connect.mirror, MirrorSourceConnector]
  - id: offsets
    any: [Failure polling consumer state for checkpoints, Error querying offsets for consumer group, Error querying for consumer group,
      Unable to sync offsets for consumer group, Failure sending offset sync]
    none: [likely caused by consumers currently using this group]
  - id: scheduled
    any: [caught exception in task, caught exception in scheduled task, timed out running task]
    with: [Scheduler for]
    capture: ['task: (?P<job>[\w ]*\w)']
  - {id: poll, any: [Failure during poll.]}
  - {id: set-up, any: [Failed to start MirrorMaker]}
  - id: legacy
    roles: [tool, client]
    any: [Mirror maker thread failure due to, Mirror maker thread exited abnormally, Exception when starting mirror maker, Closing producer due to send failure]
examples:
  - name: a topic on the target
    want: [mirroring-failed]
    input: |
      WARN Could not create topic east.clicks. (org.apache.kafka.connect.mirror.MirrorSourceConnector:516)
  - name: a group's offsets
    want: [mirroring-failed]
    input: |
      ERROR Error querying offsets for consumer group billing on cluster east.
  - name: a regular job
    want: [mirroring-failed]
    says: [fails at refreshing topics]
    input: |
      ERROR Scheduler for MirrorSourceConnector timed out running task: refreshing topics (org.apache.kafka.connect.mirror.Scheduler:99)
  - name: the source cannot be read
    want: [mirroring-failed]
    input: |
      WARN Failure during poll. (org.apache.kafka.connect.mirror.MirrorSourceTask:159)
  - name: it cannot start
    want: [mirroring-failed]
    input: |
      ERROR Failed to start MirrorMaker (org.apache.kafka.connect.mirror.MirrorMaker:357)
  - name: a thread of the old MirrorMaker throws
    want: [mirroring-failed]
    says: [old MirrorMaker, the ledger is sealed]
    input: |
      FATAL [mirrormaker-thread-0] Mirror maker thread failure due to  (kafka.tools.MirrorMaker$MirrorMakerThread)
      com.example.LedgerException: the ledger is sealed
