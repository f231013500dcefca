id: offsets-swept
kind: state
title: the coordinator cleaned up offsets or groups
signals:
  - {id: old-coordinator, any: [expired offsets in], none: [Removed 0 expired], capture: ['Removed (?P<count>\d+)']}
  - id: new-coordinator
    any: [tombstone records while cleaning up group metadata]
    none: [Generated 0 tombstone]
    capture: ['Generated (?P<count>\d+)', '__consumer_offsets partition=(?P<key>\d+)']
examples:
  - name: Kafka 4 names no group
    want: [offsets-swept]
    input: INFO [GroupCoordinator id=1 topic=__consumer_offsets partition=0] Generated 4 tombstone records while cleaning up group metadata in 0 milliseconds.
  - name: nothing expired
    want: []
    input: INFO [GroupMetadataManager brokerId=1] Removed 0 expired offsets in 0 milliseconds.
  - name: the old coordinator counts the offsets
    want: [offsets-swept, offsets-expired]
    input: INFO [GroupMetadataManager brokerId=1] Removed 3 expired offsets in 4 milliseconds.
