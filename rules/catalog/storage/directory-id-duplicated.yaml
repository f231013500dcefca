id: directory-id-duplicated
kind: cause
title: two log directories have the same directory id
impact: node-down
start_only: true
explain: From Kafka 3.7 each meta.properties names its own directory. The file, or the whole disk, was copied.
confirm: ["grep directory.id {first}/meta.properties {second}/meta.properties"]
warn:
  - Change the copy, not the original. The controller knows by this id where each partition is.
fix:
  - If the copy replaces the original, take the original out of log.dirs.
  - If the copy is a new, empty disk, delete the line directory.id from its meta.properties. The next start gives it one.
capture: ['the ID of (?P<first>\S+), but also of (?P<second>\S+)']
signals:
  - {id: twice, any: ["Duplicate directory ID "]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
cleared_by: [broker-started]
examples:
  - name: meta.properties was copied to a new disk
    want: [directory-id-duplicated]
    input: "java.lang.RuntimeException: Duplicate directory ID Optional[aB3] found. It was the ID of /d1, but also of /d2"
  - name: a partition was copied
    want: [duplicate-partition-dir]
    input: "java.lang.IllegalStateException: Duplicate log directories found: /d1/clicks-1, /d2/clicks-1"
