id: task-started
kind: state
title: a connector's task started
summary:
  - "{who} started"
subject: task
does: completes-start
signals:
  - id: started
    roles: [connect]
    any: [finished initialization and start]
    capture: ['Task\{id=(?P<task>[^}]+)\}', 'Task\{id=(?P<connector>[^}]+)-\d+\}']
examples:
  - name: a sink
    want: [task-started]
    input: "INFO WorkerSinkTask{id=archive-0} Sink task finished initialization and start (org.apache.kafka.connect.runtime.WorkerSinkTask:339)"
