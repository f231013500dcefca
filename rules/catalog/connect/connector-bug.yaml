id: connector-bug
kind: cause
title: a connector's plug-in threw an exception that no setting explains
summary:
  - 'the plug-in''s own code {throws|threw} "{thrown}"'
subject: task
roles: [connect]
impact: client-failing
explain: The first frame is the plug-in's, and the exception is a slip in its code, not an error that it means to report. An unusual record, such as one with a null value, often sets it off.
confirm: ["curl -s http://{worker}/connectors/{connector}/status"]
fix:
  - Look for the exception and its first frame in the plug-in's release notes and issues, and upgrade it if that is mended.
  - If not, report it with the whole trace. Until then, a Filter transform can keep the records that set it off away, at the price of not delivering them.
collect:
  - The plug-in's version, the connector's configuration, and the record at the task's offset.
capture:
  - 'Task\{id=(?P<task>[^}]+)\}'
  - '(?:Task|in task|start task) (?P<task>\S+-\d+)\b'
  - '(?:Task\{id=|Task |in task |start task )(?P<connector>[^\s}]+)-\d+\b'
  - '(?:Connector\{id=|\[)(?P<connector>[^\s|}]+)(?:\}|\|task-|\|worker)'
  - '"worker_id": ?"(?P<worker>[^"]+)"'
source: the JDK
signals:
  - id: slip
    confidence: likely
    any: [NullPointerException, ClassCastException, IndexOutOfBoundsException, ArrayIndexOutOfBoundsException, StringIndexOutOfBoundsException,
      ConcurrentModificationException, NoSuchElementException, StackOverflowError]
    none: [scheduled for shutdown, during shutdown, Failed to get plugin version, SerializationException]
    mentions: [kafka.connect., confluent.connect., io.debezium., kafkaconnector, SinkTask, SourceTask, SinkConnector, SourceConnector, "|task-", Connector configuration is invalid]
    not_frames: [toConnectData, TransformationChain]
    thrown_outside: [org.apache.kafka., org.eclipse.jetty., org.glassfish., org.reflections.]
    fallback: true
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: connector-failed, join: cluster, within: 5s}
examples:
  - name: a null in the plug-in's code
    want: [connector-bug, task-failed]
    verdict: connector-bug
    says: [NullPointerException]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      java.lang.NullPointerException
        at com.example.shelf.ShelfWriter.write(ShelfWriter.java:88)
  - name: nothing shows whose code it was
    want: [task-failed]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      java.lang.NullPointerException
