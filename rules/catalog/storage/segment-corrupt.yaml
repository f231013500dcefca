id: segment-corrupt
kind: cause
title: a log segment holds damaged records
summary:
  - {when: [metadata-segment], text: "a segment of the KRaft metadata log {holds|held} damaged records"}
  - {when: [bad-index], text: "an index of a log segment {is|was} damaged"}
  - "a segment of {partition} {holds|held} damaged records"
  - "a log segment {holds|held} damaged records"
impact: unavailable
explain: A record fails its checksum or has an impossible size. Recovery cuts the log there, and what followed is gone from this replica. When a follower or a consumer reports it, suspect the leader's copy.
confirm: ["kafka-dump-log.sh --deep-iteration --files {segment}", "dmesg -T | grep -i 'i/o error'"]
warn:
  - {when: [not metadata-segment], text: "Removing a replica's folder loses its records unless another replica is in sync. Keep a copy."}
  - {when: [metadata-segment], text: "__cluster_metadata-0 holds the topics, ACLs and configs. Leave it in place unless a majority of the controllers has all committed metadata without this node."}
fix:
  - {when: [metadata-segment, not metadata-log-emptied], text: "Stop this node, and copy its whole log directory to a safe place, with any folders that end in -stray."}
  - {when: [metadata-segment, not recovered, not single-node], text: "Check with `kafka-metadata-quorum.sh --bootstrap-server {bootstrap} describe --replication` that a majority of the controllers, without this node, has no lag. Only then move __cluster_metadata-0 aside and start, to fetch it again."}
  - {when: [metadata-segment, not recovered], text: "With no such majority this may be the only copy. Restore a backup, and do not format."}
  - {when: [not metadata-segment], text: "Check that the partition has an in-sync replica on another broker: `kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic {topic}`."}
  - {when: [bad-index, not metadata-segment, not recovered], text: "With the broker stopped, move aside that segment's .index and .timeindex, but not its .log. The next start builds them again."}
  - {when: [not metadata-segment, not recovered], text: "If the error repeats, find the damaged copy with kafka-dump-log.sh. If another is in sync, stop that broker, move the partition's folder aside, and start it to copy the partition again."}
  - {when: [records-cut, not metadata-log-emptied], text: "Send the records that were cut again from their source. A group that had read past the cut now has a negative lag, or misses new records."}
  - Look for the source, such as a crash, a full or failing disk, or two brokers in one directory.
factors: [replication-factor-one]
capture: ['log segment (?P<segment>\S+\.log)']
signals:
  - id: metadata-segment
    any: [Record is corrupt (stored crc, Found invalid messages in log segment, smaller than minimum record overhead, Invalid magic found in record,
      Found invalid offset during recovery, CorruptRecordException]
    with: [__cluster_metadata]
    match: 'stored crc|invalid offset|Invalid magic|size -?[1-9]|fatal fault|startup'
  - id: bad-record
    any: [Record is corrupt (stored crc, Message is corrupt (stored crc, Found invalid messages in log segment, Found invalid messages during fetch,
      is less than the minimum record overhead, smaller than minimum record overhead, Invalid magic found in record, exceeds the largest allowable message size,
      Encountered corrupt message when fetching, Found invalid offset during recovery]
    none: [Found record size 0 smaller]
  - id: corrupt-record
    confidence: likely
    any: [CorruptRecordException]
    # A producer gets the same error for a record without a key on a compacted topic.
    none: [without key, has a null key, Found record size 0 smaller]
  # A crash leaves zeros at the end of a segment, and recovery cuts them off. Only a read that meets them is a fault.
  - {id: metadata-zeros, facts: [metadata-segment], any: [Found record size 0 smaller], with: [__cluster_metadata], none: [Found invalid messages in log segment]}
  - {id: zeros, any: [Found record size 0 smaller], none: [Found invalid messages in log segment]}
  - id: bad-index
    confidence: likely
    fallback: true
    any: ["CorruptIndexException: ", "InvalidOffsetException: Attempt to append an offset", Corrupt index found, Corrupt time index found, Unexpected aborted transaction version]
    none: [ebuilding index, ecovering segment, Found a corrupted index, Found an corrupted index]
  - id: cut-short
    confidence: likely
    fallback: true
    any: [but reached end of file after reading, "IllegalStateException: Invalid message size"]
    none: [Found invalid messages in log segment, __cluster_metadata]
leads_to:
  - {id: metadata-log-emptied, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 1h}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: under-replicated, join: node, within: 1h}
  - {id: broker-exited, join: node, within: 1m}
  - {id: startup-failed, join: node, within: 10m}
examples:
  - name: a follower fetches a bad record
    want: [segment-corrupt]
    input: |
      ERROR [ReplicaFetcher replicaId=2, leaderId=1, fetcherId=0] Found invalid messages during fetch for partition clicks-3 offset 8812
      org.apache.kafka.common.errors.CorruptRecordException: Record is corrupt (stored crc = 11, computed crc = 97)
  - name: a torn tail after a crash is self-repair
    want: [unclean-stop]
    input: |
      [2026-03-02 04:20:00,100] INFO Recovering 3 logs from /data/kafka since no clean shutdown file was found (kafka.log.LogManager)
      [2026-03-02 04:20:00,400] WARN [LogLoader partition=clicks-3, dir=/data/kafka] Corruption found in segment 0, truncating to offset 8812 (kafka.log.LogLoader)
  - name: the metadata log is not moved aside without a majority
    want: [segment-corrupt]
    says: [majority]
    omits: [in-sync replica]
    input: "org.apache.kafka.common.errors.CorruptRecordException: Found record size 0 smaller than minimum record overhead (14) in file /data/__cluster_metadata-0/00000000000000000000.log."
  - name: a fetch meets zeros
    want: [segment-corrupt]
    input: "org.apache.kafka.common.errors.CorruptRecordException: Found record size 0 smaller than minimum record overhead (14) in file /data/clicks-3/00000000000000000000.log."
  - name: the exception with other words
    want: [segment-corrupt]
    input: "org.apache.kafka.common.errors.CorruptRecordException: Incorrect declared batch size, premature EOF reached"
  - name: an index that no recovery rebuilds
    want: [segment-corrupt]
    input: "kafka.common.InvalidOffsetException: Attempt to append an offset (90) to position 4 no larger than the last offset appended (95)"
  - name: an old release does not rebuild an index
    want: [segment-corrupt]
    says: [.timeindex]
    input: "java.lang.IllegalArgumentException: requirement failed: Corrupt index found, index file (/data/clicks-0/00000000000000000090.index) has non-zero size"
  - name: a segment ends inside a batch
    want: [segment-corrupt]
    input: "java.io.EOFException: Failed to read `log header` from file channel `c`. Expected to read 17 bytes, but reached end of file after reading 0 bytes."
