id: task-not-stopping
kind: effect
title: a connector or its task did not stop when it was asked to
summary:
  - "{who} did not stop when it was asked to"
subject: task
roles: [connect]
impact: degraded
explain: The worker waits for task.shutdown.graceful.timeout.ms (5 s by default) and then leaves the thread behind. It can still hold its connections, a replication slot or a lock while the new task starts.
collect:
  - A thread dump of the worker (`jstack PID`). The thread named task-thread-{task} shows which call of the plug-in does not return.
capture: ['stop of task (?P<task>\S+) failed']
signals:
  - {id: task, any: [Graceful stop of task], with: [" failed."]}
  - {id: connector, any: ["failed to properly shut down, has become unresponsive"]}
follows:
  - {id: task-retrying, join: node, within: 5m}
  - {id: connector-external-unreachable, join: node, within: 5m}
  - {id: offset-flush-timeout, join: node, within: 5m}
  - {id: broker-down, join: cluster, within: 5m}
cleared_by: [task-started]
examples:
  - name: a task hangs in its plug-in
    want: [task-not-stopping]
    says: [task-thread-archive-0]
    input: |
      ERROR Graceful stop of task archive-0 failed. (org.apache.kafka.connect.runtime.Worker:1104)
  - name: a connector does
    want: [task-not-stopping]
    input: |
      ERROR Connector 'archive' failed to properly shut down, has become unresponsive, and may be consuming external resources.
  - name: it stops in time
    want: []
    input: |
      DEBUG Graceful stop of task archive-0 succeeded.
