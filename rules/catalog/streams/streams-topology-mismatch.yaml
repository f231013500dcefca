id: streams-topology-mismatch
kind: cause
title: a Streams topology differs from its group's, or from its saved state
summary:
  - {when: [internal-topic], text: "the internal topic {topic} {has|had} {actual} partitions, where the topology needs {expected}"}
  - {when: [instances], text: "the members of {who} {do|did} not all run the same topology"}
  - "the topology of {who} {does|did} not fit its saved state"
subject: application
roles: [streams]
impact: client-failing
explain: Tasks, internal topics and stores are numbered by the order of the operators and by the input's partitions. New code, more input partitions, or another program with the same application.id breaks that.
confirm: ["{groups_tool} --bootstrap-server {bootstrap} --describe --group {application} --members --verbose"]
warn:
  - kafka-streams-application-reset.sh deletes the internal topics, and with them all state. That can be rebuilt only from what the input topics still hold.
fix:
  - {when: [instances], text: "Stop every instance, and any other program with this application.id. Then start only those of one version."}
  - {when: [not instances], text: "If the code has changed, go back to the version that ran before."}
  - To go on with a changed topology or input, give it a new application.id. It builds its state anew, and the old state stays until you delete it.
capture:
  - '(?:stream-client \[|stream-thread \[|in thread ")(?P<application>[^\s\]"]+?)(?:-[0-9a-f]{8}-[0-9a-f-]{27})?(?:-StreamThread-\d+|-GlobalStreamThread|\])'
  - 'internal topic (?P<topic>\S+) has invalid partitions\W+[Ee]xpected: (?P<expected>\d+)\W+[Aa]ctual: (?P<actual>\d+)'
signals:
  - {id: internal-topic, any: [has invalid partitions]}
  - id: instances
    any: [is unknown to the topology, is not equal to the number of active taskIds, StreamsInvalidTopologyEpochException, StreamsTopologyFencedException]
  - id: not-subscribed
    facts: [instances]
    confidence: likely
    any: [for non-subscribed topic]
    mentions: [StreamThread]
  - id: store
    source: Streams, from 0.10
    confidence: likely
    any: [store and cannot be opened as a, The store may have been created with incompatible settings, ") does not contain partition"]
overrides: [streams-topology-invalid, streams-state-dir-unusable]
leads_to:
  - {id: streams-failed, join: node, within: 1m}
cleared_by: [streams-running]
examples:
  - name: the input has got more partitions
    want: [streams-topology-mismatch, streams-failed]
    says: [totals-sums-changelog has 3 partitions]
    input: |
      ERROR stream-client [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] Encountered the following exception during processing and the registered exception handler opted to SHUTDOWN_CLIENT. The streams client is going to shut down now.
      org.apache.kafka.streams.errors.StreamsException: Existing internal topic totals-sums-changelog has invalid partitions: expected: 6; actual: 3. Use
  - name: two versions side by side
    want: [streams-topology-mismatch]
    says: [Stop every instance]
    input: |
      org.apache.kafka.streams.errors.TopologyException: Invalid topology: Topic clicks is unknown to the topology.
  - name: a store of a later format
    want: [streams-topology-mismatch]
    input: |
      org.apache.kafka.streams.errors.ProcessorStateException: Store sums is a timestamped key-value store and cannot be opened as a regular key-value store.
  - name: a store was never added
    want: [streams-topology-invalid]
    input: |
      org.apache.kafka.streams.errors.TopologyException: Invalid topology: StateStore sums is not added yet.
  - name: the group's leader gives a thread a topic that it does not read
    want: [streams-topology-mismatch, streams-failed]
    says: [any other program with this application.id]
    input: |
      Exception in thread "totals-StreamThread-1" java.lang.IllegalArgumentException: Assigned partition clicks-0 for non-subscribed topic regex pattern; subscription pattern is views
