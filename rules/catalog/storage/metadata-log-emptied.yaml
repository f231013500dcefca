id: metadata-log-emptied
kind: effect
title: recovery emptied the metadata log
impact: data-loss
explain: Recovery took the KRaft metadata log for corrupt and cut it to offset 0. A restart on a full disk does this on Kafka 4.3.1.
warn:
  - DATA LOSS. Recovery emptied this node's metadata log, as a restart on a full disk can. Unless other controllers hold a copy, the cluster has forgotten its topics. Their records are in the folders ending in -stray; keep those.
fix:
  - Stop the node, and copy its log directories to a safe place, with every folder that ends in -stray.
  - {when: [recovered], text: "Start it, and see which topics are left with `kafka-topics.sh --bootstrap-server {bootstrap} --list`."}
  - when: [recovered]
    text: Create each missing topic again, and send its records from their source. `kafka-dump-log.sh --print-data-log --files SEGMENT.log` prints those in a -stray folder.
collect:
  - server.log of the run before this start, and `df -h {dir}`.
signals:
  - id: cut-to-zero
    any: [Corruption found in segment, Found invalid offset during recovery]
    with: [__cluster_metadata]
    match: '(truncating to|starting) offset 0\b'
leads_to:
  - {id: partitions-set-aside, join: node, within: 1h}
examples:
  - name: a restart on a full disk
    want: [disk-full, log-dir-failed, segment-corrupt, metadata-log-emptied, partitions-set-aside]
    input: |
      [2026-03-02 04:11:09,120] ERROR Error while appending records to clicks-4 in dir /data/kafka (kafka.server.LogDirFailureChannel)
      java.io.IOException: No space left on device
      [2026-03-02 04:12:00,000] WARN [LogLoader partition=__cluster_metadata-0, dir=/data/kafka] Found invalid offset during recovery. Deleting the corrupt segment and creating an empty one with starting offset 0
      [2026-03-02 04:12:02,000] WARN Log in /data/kafka/clicks-4 marked stray and renamed to /data/kafka/clicks-4.0a1b-stray
