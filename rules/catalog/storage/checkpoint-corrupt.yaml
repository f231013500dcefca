id: checkpoint-corrupt
kind: cause
title: a checkpoint file is damaged
summary:
  - "the checkpoint file {path} {is|was} damaged"
  - "a checkpoint file {is|was} damaged"
impact: node-down
explain: A crash or a full disk left the file cut short or filled with zeros. Kafka treats that as a failed directory at every start.
confirm: ["head -c 256 {path} | od -c"]
warn:
  - Never move or delete partition.metadata. In KRaft a partition without it is set aside as stray, and an empty one takes its place.
  - Touch only the file that the error names, and keep it. Without log-start-offset-checkpoint deleted records can reappear; without leader-epoch-checkpoint replicas can diverge.
fix:
  - 'If the file is partition.metadata, stop the broker and write it again with the two lines "version: 0" and "topic_id: ID". `kafka-topics.sh --describe` gives the id. Then start the broker.'
  - For any other checkpoint, stop the broker, move that one file out of the log directory, and start it. Recovery may take longer than usual.
capture: ['checkpoint file [(\[]?(?P<path>[/A-Z][^\s)\]]+)']
signals:
  - id: malformed
    any: [Malformed line in checkpoint file, Malformed line in offset checkpoint, entries in checkpoint file, Unrecognized version of the checkpoint file,
      Unrecognized version of the highwatermark, Malformed line in partition metadata, Malformed line in file]
  - {id: version, any: [Unrecognised version, Unrecognized version], with: [checkpoint]}
  - {id: not-a-number, any: [NumberFormatException, MalformedInputException], frames: [CheckpointFile, OffsetCheckpoint, CheckpointReadBuffer]}
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: a file that was cut short
    want: [checkpoint-corrupt, log-dir-failed]
    input: |
      ERROR Error while reading checkpoint file /data/kafka/replication-offset-checkpoint
      java.io.IOException: Expected 40 entries in checkpoint file (/data/kafka/replication-offset-checkpoint), but found only 12
  - name: a checkpoint that cannot be written
    want: [fd-limit, log-dir-failed]
    input: |
      ERROR Error while writing to checkpoint file /data/kafka/replication-offset-checkpoint
      java.io.FileNotFoundException: /data/kafka/replication-offset-checkpoint.tmp (Too many open files)
