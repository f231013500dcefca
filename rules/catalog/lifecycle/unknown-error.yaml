id: unknown-error
kind: effect
title: an error that no rule knows was logged
summary:
  - {when: [lasting], text: "{who} {keeps|kept} logging a warning that is harmless only when it passes"}
  - '{writer} logged an error that no rule knows, "{logged}"'
  - "{writer} logged an error that no rule knows"
routine: true
explain: No rule names a cause for this error, so the report gives its own words. Other unknown errors are listed as leads.
collect:
  - {when: [server, not lead-up], text: "The server.log of {who} for {period}. The first error in it is often the cause of the later ones."}
  - {when: [zookeeper, not lead-up], text: "ZooKeeper's own log for {period}."}
  - {when: [connect, not lead-up], text: "The Connect worker's log for {period}."}
  - {when: [streams, not lead-up], text: "The Streams application's log for {period}."}
  - {when: [client, not connect, not streams, not tool, not lead-up], text: "The application's log for {period}, with its Kafka client logging at INFO."}
  - {when: [not server, not zookeeper, not client, not lead-up], text: "The log of the program that printed this, for {period}."}
  - {when: [tool], text: "The command as it was typed, and the versions of the tool and of the brokers."}
  - {when: [not stack-trace, not tool, not lead-up, not librdkafka, not sarama, not kafka-go, not franz-go], text: "The stack trace under this error, if the log has one."}
  - {when: [connect], text: "The connector's configuration, and the version of its plug-in."}
  - {when: [client, not connect, not tool], text: "The client's settings, and its library's version."}
  - {when: [client, not server-log], text: "If the reason points to the cluster, the brokers' server.log for {period}."}
  - {when: [lead-up], text: "What changed just before {period}: a deployment, a setting, a topic or the host."}
examples:
  - name: a plug-in's error
    want: [unknown-error]
    says: ['Broker 1 logged an error that no rule knows, "Quota callback failed"', '"IllegalStateException: no tenant"', server.log of broker 1]
    input: |
      [2026-03-02 04:00:00,000] ERROR [KafkaApi-1] Quota callback failed (kafka.server.KafkaApis)
      java.lang.IllegalStateException: no tenant
  - name: a tool's complaint, with the meaning of its code
    want: [unknown-error]
    says: ["error 44, POLICY_VIOLATION: a policy plug-in"]
    input: |
      Error while executing topic command : Request parameters do not satisfy the configured policy.
  - name: an exception without a message gets its frame, and the task is named
    want: [unknown-error]
    says: [Task archive-2 logged, "EOFException at com.example.Ledger.read(Ledger.java:7)", Connect worker's log]
    omits: [stack trace under, server.log of]
    input: |
      [2026-03-02 04:00:00,000] ERROR [archive|task-2] Could not load the ledger (org.apache.kafka.connect.runtime.Worker:88)
      java.io.EOFException
          at java.base/java.io.DataInputStream.readInt(DataInputStream.java:397)
          at com.example.Ledger.read(Ledger.java:7) ~[ledger.jar:?]
  - name: a message of several lines, under wrappers and a cut
    want: [unknown-error]
    says: ['"LedgerException: the page is sealed since Monday"']
    input: |
      org.apache.kafka.common.KafkaException: gave up
      ...
      Caused by: java.util.concurrent.ExecutionException: com.example.LedgerException: the page is sealed
      since Monday
          at com.example.Ledger.read(Ledger.java:7)
  - name: what is there is not asked for
    want: [unknown-error]
    omits: [server.log, stack trace]
    input: |
      [2026-03-02 03:50:00,000] INFO [KafkaApi-1] All is well (kafka.server.KafkaApis)
      [2026-03-02 04:00:00,000] ERROR [KafkaApi-1] Quota callback failed (kafka.server.KafkaApis)
  - name: a client's structured line
    want: [unknown-error]
    says: ['A client logged an error that no rule knows, "export failed"']
    input: 'time="2026-03-02T04:00:00Z" level=error msg="export failed" error="kafka server: the ledger is sealed" topic=clicks'
  - name: a line that only introduces the reason
    want: [unknown-error]
    says: [the ledger is sealed]
    input: |
      Error: Export of some topics failed:
      * Topic 'clicks' was left out due to: org.apache.kafka.common.KafkaException: the ledger is sealed
