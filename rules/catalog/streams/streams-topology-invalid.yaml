id: streams-topology-invalid
kind: cause
title: a Streams topology is not allowed
summary:
  - {when: [not-copartitioned], text: "topics that {who} joins {have|had} different numbers of partitions: {topics}"}
  - {when: [not-copartitioned], text: "topics that {who} joins {have|had} different numbers of partitions"}
  - 'the topology of {who} {is|was} not allowed: "{thrown}"'
  - "the topology of {who} {is|was} not allowed"
subject: application
roles: [streams]
impact: client-failing
explain: Streams checks the topology as it is built, and its topics at the first rebalance. The mistake is in the application's code or its input topics, so every start fails alike.
confirm:
  - {when: [not-copartitioned], text: "kafka-topics.sh --bootstrap-server {bootstrap} --describe | grep PartitionCount"}
  - {when: [not not-copartitioned], text: "grep -A3 'Invalid topology' APPLICATION_LOG"}
warn:
  - {when: [not-copartitioned], text: "Adding partitions to one topic does not move its records, so their keys would not meet in the join."}
fix:
  - {when: [not-copartitioned], text: "Send one side through repartition() with the other's number of partitions before the join, or read it as a GlobalKTable."}
  - when: [not not-copartitioned]
    text: "Correct the code that builds the topology; Topology.describe() prints it. A topic can be the source of one node only, and a store must be added and connected to each processor that uses it."
capture:
  - '(?:stream-client \[|stream-thread \[|in thread ")(?P<application>[^\s\]"]+?)(?:-[0-9a-f]{8}-[0-9a-f-]{27})?(?:-StreamThread-\d+|-GlobalStreamThread|\])'
  - '(?:co-partitioned|same number of partitions): \[\{?(?P<topics>[^\]}]+)'
signals:
  - id: not-copartitioned
    any: [Topics not co-partitioned, Following topics do not have the same number of partitions, "doesn't match number of partitions"]
  - id: refused
    source: Streams, from 0.10
    any: [streams.errors.TopologyException, TopologyBuilderException, Invalid topology, Invalid topology building, StreamsInvalidTopologyException,
      as the store is not connected to the processor, Unknown downstream node, no such store is registered in the topology, Topology has no stream threads and no global threads]
leads_to:
  - {id: streams-failed, join: node, within: 1m}
cleared_by: [streams-running]
examples:
  - name: a join of unlike topics
    want: [streams-topology-invalid]
    says: ["clicks=6, users=3", repartition()]
    input: |
      org.apache.kafka.streams.errors.TopologyException: Invalid topology: stream-thread [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90-StreamThread-1-consumer] Topics not co-partitioned: [{clicks=6, users=3}]
  - name: one topic, two sources
    want: [streams-topology-invalid]
    input: |
      org.apache.kafka.streams.errors.TopologyException: Invalid topology: Topic clicks has already been registered by another source.
  - name: two instances run different code
    want: [streams-topology-mismatch]
    input: |
      org.apache.kafka.streams.errors.TopologyException: Invalid topology: Topic clicks is unknown to the topology.
