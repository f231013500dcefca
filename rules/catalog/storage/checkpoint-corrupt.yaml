id: checkpoint-corrupt
kind: cause
title: a checkpoint file is damaged
summary:
  - {when: [meta-properties], text: "a meta.properties file {is|was} empty or damaged"}
  - {when: [partition-metadata], text: "{path} {is|was} damaged"}
  - "the checkpoint file {path} {is|was} damaged"
  - "a checkpoint file {is|was} damaged"
impact: node-down
explain: A crash or a full disk left the file cut short or filled with zeros. Kafka treats that as a failed directory at every start.
confirm: ["head -c 256 {path} | od -c"]
warn:
  - Never move or delete partition.metadata. In KRaft a partition without it is set aside as stray, and an empty one takes its place.
  - {when: [not partition-metadata, not meta-properties], text: "Touch only the file that the error names, and keep it. Without log-start-offset-checkpoint deleted records can reappear; without leader-epoch-checkpoint replicas can diverge."}
fix:
  - {when: [partition-metadata, not recovered], text: "Get the topic's id from `kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic {topic}`, or from the partition.metadata of another of its partitions."}
  - {when: [partition-metadata, not recovered], text: "With the broker stopped, write the file again: `printf 'version: 0\\ntopic_id: %s' {topic_id} > {path}`."}
  - {when: [meta-properties, not recovered], text: "Keep a copy of the file, and write it again after another node's: the same version and cluster.id, this node's own node.id or broker.id, and no directory.id. Do not format."}
  - {when: [not partition-metadata, not meta-properties, not recovered], text: "With the broker stopped, move that one file out of the log directory: `mv {path} ~/`. The next start may take longer than usual."}
  - {when: [recovered], text: "Find the crash or the full disk that damaged the file."}
capture: ['(?:checkpoint|partition metadata) file [(\[]?(?P<path>[/A-Z][^\s)\]]+)']
signals:
  - id: partition-metadata
    any: [Malformed line in partition metadata, Invalid topic ID in partition metadata file, Unrecognized version of partition metadata file]
  - id: malformed
    any: [Malformed line in checkpoint file, entries in checkpoint file, Unrecognized version of the checkpoint file, Unrecognized version of the highwatermark]
    none: [partition.metadata]
  - {id: old-partition-metadata, facts: [partition-metadata], any: [Malformed line in checkpoint file], with: [partition.metadata]}
  # Streams has these words too, about its own state.
  - {id: old-broker, roles: [server], any: [Malformed line in offset checkpoint], none: [stream-thread], not_frames: [kafka.streams.]}
  - {id: version, any: [Unrecognised version, Unrecognized version], with: [checkpoint]}
  - id: not-a-number
    source: the JDK
    any: [NumberFormatException, MalformedInputException]
    frames: [CheckpointFile, OffsetCheckpoint, CheckpointReadBuffer]
    not_frames: [kafka.streams.]
  - id: meta-properties
    any: [was not specified in the v1 file, node.id was not specified in, Invalid meta.properties version string, Unknown meta.properties version number]
  - {id: old-meta-properties, facts: [meta-properties], any: [Missing required property], with: [meta.properties]}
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
  - name: partition.metadata is written again, never moved
    want: [checkpoint-corrupt]
    says: [topic_id, /data/clicks-0/partition.metadata]
    omits: ["mv "]
    input: "java.io.IOException: Malformed line in partition metadata file [/data/clicks-0/partition.metadata]: x"
  - name: the same in the wording of 2.8
    want: [checkpoint-corrupt]
    omits: ["mv "]
    input: "java.io.IOException: Malformed line in checkpoint file (/data/clicks-0/partition.metadata): 'x'"
  - name: the wording to 0.10
    want: [checkpoint-corrupt]
    input: "java.io.IOException: Malformed line in offset checkpoint file: 'clicks 0'"
  - name: a version that no release wrote
    want: [checkpoint-corrupt]
    input: "java.io.IOException: Unrecognised version:7, expected version: 0 in checkpoint file at: /data/cleaner-offset-checkpoint"
  - name: a file of zeros
    want: [checkpoint-corrupt]
    input: |
      java.lang.NumberFormatException: For input string: ""
        at kafka.server.checkpoints.CheckpointFile.read(CheckpointFile.scala:86)
  - name: meta.properties was cut short
    want: [checkpoint-corrupt]
    says: [Do not format]
    omits: ["mv "]
    input: "java.lang.RuntimeException: cluster.id was not specified in the v1 file: /data"
  - name: an empty meta.properties, to 2.7
    want: [checkpoint-corrupt]
    input: "ERROR Failed to read meta.properties file under dir /data/meta.properties due to requirement failed: Missing required property 'version'"
