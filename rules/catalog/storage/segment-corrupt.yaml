id: segment-corrupt
kind: cause
title: a log segment holds damaged records
summary:
  - "a segment of {partition} {holds|held} damaged records"
  - "a log segment {holds|held} damaged records"
impact: unavailable
explain: A record fails its checksum or has an impossible size. Recovery cuts the log there, and what followed is gone from this replica. When a follower or a consumer reports it, suspect the leader's copy.
confirm: ["kafka-dump-log.sh --deep-iteration --files {segment}", "dmesg -T | grep -i 'i/o error'"]
warn:
  - Removing a replica's folder loses its records unless another replica is in sync. Keep a copy.
  - These steps are not for __cluster_metadata-0, which holds the topics, ACLs and configs. Leave it in place unless a majority of the controllers has all committed metadata without this node.
fix:
  - Check that the partition has an in-sync leader on another broker.
  - If the error repeats on a data partition, stop this broker, move that partition's folder aside, and start it to copy the partition again.
  - Look for the source, such as a crash, a full or failing disk, or two brokers in one directory.
factors: [replication-factor-one]
capture: ['log segment (?P<segment>\S+\.log)']
signals:
  - id: bad-record
    any: [Record is corrupt (stored crc, Message is corrupt (stored crc, Found invalid messages in log segment, Found invalid messages during fetch,
      is less than the minimum record overhead, smaller than minimum record overhead, Invalid magic found in record, exceeds the largest allowable message size,
      Encountered corrupt message when fetching, Found invalid offset during recovery]
    none: [Found record size 0 smaller]
  - id: corrupt-record
    confidence: likely
    any: [CorruptRecordException, "is invalid, cause: Record is corrupt"]
    # A producer gets the same error for a record without a key on a compacted topic.
    none: [without key, has a null key, Found record size 0 smaller]
  # A crash leaves zeros at the end of a segment, and recovery cuts them off. Only a fetch that meets them is a fault.
  - {id: zeros, any: [Found record size 0 smaller], none: [Found invalid messages in log segment]}
  - {id: bad-index, confidence: likely, fallback: true, any: ["CorruptIndexException: ", "InvalidOffsetException: Attempt to append an offset"], none: [ebuilding index, ecovering segment]}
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
