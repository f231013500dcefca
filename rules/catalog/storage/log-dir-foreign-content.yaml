id: log-dir-foreign-content
kind: cause
title: a log directory holds a folder that is not a partition
summary:
  - {when: [foreign-file], text: "a partition's folder {holds|held} a file that is not a segment"}
  - "{path} {is|was} in a log directory and {is|was} not a partition"
  - "a log directory {holds|held} a folder that is not a partition"
impact: node-down
explain: Kafka takes every folder in log.dirs for a partition, and refuses to start on any other, such as lost+found or a backup.
confirm: ["ls -la {path}"]
warn:
  - Move the folder; do not delete it. A renamed partition may hold the only copy of its records.
fix:
  - {when: [not foreign-file, not recovered], text: "Move {path} out of the log directory. If it is lost+found, leave it: move all of Kafka's files into a subfolder of the mount, and point log.dirs there."}
  - {when: [foreign-file, not recovered], text: "Move out the file whose name the exception quotes. Kafka takes each name that ends in .log or .index for an offset."}
capture: ['Found directory (?P<path>.+?), ''']
signals:
  - {id: not-a-partition, any: [is not in the form of topic-partition, should only contain Kafka topic data]}
  - id: old-parser
    source: the JDK
    confidence: likely
    any: [StringIndexOutOfBoundsException, NumberFormatException]
    frames: [parseTopicPartitionName]
  - {id: foreign-file, confidence: likely, source: the JDK, any: [NumberFormatException], frames: [offsetFromFile, loadSegmentFiles, Log$$anonfun$loadSegments]}
leads_to:
  - {id: startup-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: the root of a mount
    want: [log-dir-foreign-content]
    input: "org.apache.kafka.common.KafkaException: Found directory /data/lost+found, 'lost+found' is not in the form of topic-partition or topic-partition.uniqueId-delete (if marked for deletion)."
  - name: a partition twice
    want: [duplicate-partition-dir]
    input: "java.lang.IllegalStateException: Duplicate log directories for clicks-1 are found in both /d1/clicks-1 and /d2/clicks-1."
  - name: an old release fails on the name
    want: [log-dir-foreign-content]
    input: |
      java.lang.StringIndexOutOfBoundsException: String index out of range: -1
        at kafka.log.Log$.parseTopicPartitionName(Log.scala:833)
  - name: a crash report in a partition's folder
    want: [log-dir-foreign-content]
    says: [Move out the file]
    input: |
      java.lang.NumberFormatException: For input string: "hs_err_pid71"
        at kafka.log.Log$.offsetFromFileName(Log.scala:2100)
