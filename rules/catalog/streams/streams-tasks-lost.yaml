id: streams-tasks-lost
kind: effect
title: a Streams thread had to give up its tasks
summary:
  - {when: [corrupted], text: "{who} {has|had} to rebuild the state of some tasks from their changelogs"}
  - "a thread of {who} {drops|dropped} out of its group, and {has|had} to give up its tasks"
subject: application
roles: [streams]
impact: degraded
routine: true
explain: Streams mends this by itself, and the tasks stand still meanwhile. If it keeps happening, a thread is too slow between polls, or its transactions time out.
collect:
  - The application's log for {period}, and the coordinator's lines about its group, which say why the member was removed.
capture:
  - '(?:stream-client \[|stream-thread \[|in thread ")(?P<application>[^\s\]"]+?)(?:-[0-9a-f]{8}-[0-9a-f-]{27})?(?:-StreamThread-\d+|-GlobalStreamThread|\])'
signals:
  - id: corrupted
    any: [Detected the states of tasks, did not find checkpoint offsets while stores are not empty, TaskCorruptedException, these will be cleaned and revived,
      global state failed due to inconsistent local state, Detected unclean shutdown for global store]
  - {id: fenced, facts: [states-reason], any: [this thread missed a rebalance and dropped out, TaskMigratedException]}
follows:
  - {id: consumer-poll-timeout, join: cluster, within: 5m}
  - {id: consumer-session-timeout, join: cluster, within: 5m}
  - {id: offset-out-of-range, join: cluster, within: 1m}
examples:
  - name: state without a checkpoint
    want: [streams-tasks-lost]
    input: |
      WARN stream-thread [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90-StreamThread-1] Detected the states of tasks [0_1] are corrupted. Will close the task as dirty and re-create and bootstrap from scratch.
  - name: a thread polls too late
    want: [consumer-poll-timeout, streams-tasks-lost]
    verdict: consumer-poll-timeout
    input: |
      [2026-03-02 04:00:00,000] WARN [Consumer clientId=c, groupId=totals] consumer poll timeout has expired.
      [2026-03-02 04:00:09,000] WARN stream-thread [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90-StreamThread-1] Detected that the thread is being fenced. This implies that this thread missed a rebalance and dropped out of the consumer group.
