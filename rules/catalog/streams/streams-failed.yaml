id: streams-failed
kind: effect
title: a thread of a Streams application died
summary:
  - {when: [client-stopped], text: "{who} stopped on an error"}
  - "the thread {thread} of {who} died"
  - "a thread of {who} died"
subject: application
roles: [streams]
impact: client-failing
does: ends-run
explain: An exception that nothing handles ends a Streams thread. From Kafka 2.8 that shuts the whole client down, unless a handler replaces the thread. The JVM can live on and process nothing.
fix:
  - {when: [not explained, not recovered], text: "Read the last \"Caused by\" of the stack trace in the application's log, and mend what it names. A restart alone usually meets the same error."}
  - when: [not recovered]
    text: "Once the reason is mended, restart the application. A client in the state ERROR never runs again, so have its state listener end the process."
collect:
  - The application's log for {period}, with the first exception's whole stack trace.
capture:
  # A client's id is the application's and a UUID, unless client.id is set.
  - '(?:stream-client \[|stream-thread \[|in thread ")(?P<application>[^\s\]"]+?)(?:-[0-9a-f]{8}-[0-9a-f-]{27})?(?:-StreamThread-\d+|-GlobalStreamThread|\])'
  - '-(?P<thread>StreamThread-\d+|GlobalStreamThread)'
signals:
  - id: stopped
    source: Streams, from 0.10
    facts: [client-stopped]
    any: [The streams client is going to shut down now, sent shutdown request for the entire application, All stream threads have died, Global thread has died,
      Global Stream thread has died, is requesting to shutdown the application, Error happened while maintaining global state store,
      Error happened during initialization of the global state store, All clients in this app will now begin to shutdown, Shutting down because the Kafka cluster seems]
  - {id: state, facts: [client-stopped], any: [to PENDING_ERROR, RUNNING to ERROR, REBALANCING to ERROR], with: ["stream-client ["]}
  - id: thread
    source: Streams, from 0.10
    any: [Replacing thread in the streams uncaught exception handler, Encountered the following error during processing, Streams application error during processing,
      Encountered the following exception during processing and the thread, Encountered the following unexpected Kafka exception during processing]
  # The thread logs these and throws the exception on.
  - id: task
    any: [Failed to process stream task, Failed to punctuate stream task, Unexpected error during topic creation for, Unexpected error during topic description for]
    none: [since it got migrated, TaskMigratedException, TaskCorruptedException]
  - {id: uncaught, source: the JDK, any: ["Exception in thread \""], match: 'in thread "[^"]*StreamThread'}
follows:
  - {id: client-request-failed, join: cluster, within: 1s}
cleared_by: [streams-running]
examples:
  - name: the client shuts down
    want: [streams-failed]
    verdict: undetermined
    status: ongoing
    says: [application totals stopped on an error, the ledger is sealed]
    input: |
      ERROR stream-client [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] Encountered the following exception during processing and the registered exception handler opted to SHUTDOWN_CLIENT. The streams client is going to shut down now.
      org.apache.kafka.streams.errors.StreamsException: the ledger is sealed
  - name: only its state
    want: [streams-failed]
    input: |
      INFO stream-client [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] State transition from RUNNING to PENDING_ERROR
  - name: a thread is replaced, twice
    want: [streams-failed]
    status: recovered
    says: [happened twice]
    input: |
      [2026-03-02 04:00:00,000] ERROR stream-client [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] Replacing thread in the streams uncaught exception handler
      [2026-03-02 04:00:04,000] INFO stream-client [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] State transition from REBALANCING to RUNNING
      [2026-03-02 04:05:00,000] ERROR stream-client [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] Replacing thread in the streams uncaught exception handler
      [2026-03-02 04:05:04,000] INFO stream-client [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] State transition from REBALANCING to RUNNING
  - name: the JVM prints the exception
    want: [streams-failed]
    says: [StreamThread-2 of Streams application totals died]
    input: |
      Exception in thread "totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90-StreamThread-2" org.apache.kafka.streams.errors.StreamsException: the ledger is sealed
  - name: a task's error is thrown on
    want: [streams-failed]
    says: [the ledger is sealed]
    input: |
      ERROR stream-thread [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90-StreamThread-1] Failed to process stream task 0_1 due to the following error:
      com.example.LedgerException: the ledger is sealed
