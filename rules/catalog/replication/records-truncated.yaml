id: records-truncated
kind: cause
title: committed records were cut from a log
summary:
  - {when: [segments-gone], text: "{who} found the records of {partition} missing from its disk"}
  - {when: [below-watermark], text: "{who} cut committed records from {partition}"}
  - "{who} cut records from {partition} that its leader did not have"
impact: data-loss
explain: A follower cuts its log back to the leader's. Committed records go only if the leader has less than it once acknowledged, after an unclean election, a crash before a flush, a lost disk, or a topic that was created again.
notes:
  - {when: [segments-gone], text: "Its segments end before the log's recorded start, so files were removed or an older copy was restored. Other replicas may still be whole."}
confirm: ["grep -E 'Truncating|Reset fetch offset|Deleting all segments' server.log", "kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic {topic}"]
warn:
  - A replica that is still stopped may hold the only copy, and cuts it off as soon as it starts.
fix:
  - Before you start any stopped replica of partition {partition}, copy its folder for that partition.
  - Send the lost records again from their source or from such a copy. New records reuse the offsets, so check the groups that had read past the cut.
  - Find why the leader had less. Keep three replicas on separate hosts, with min.insync.replicas=2, acks=all and unclean.leader.election.enable=false.
collect:
  - controller.log, and the server.log of the partition's leader, for {period}.
settings: [unclean.leader.election.enable, min.insync.replicas]
factors: [unclean-election-enabled]
signals:
  - id: below-watermark
    any: [below high watermark]
    none: [Truncating future]
    match: 'Truncating \S+ to offset \d+ below'
    capture:
      - 'Truncating (?P<key>\S+) to offset'
      - 'Truncating (?P<partition>\S+) to offset (?P<cut_from>\d+) below high watermark (?P<cut_to>\d+)'
  - id: follower-ahead
    confidence: likely
    any: [Reset fetch offset for partition, reset its fetch offset from]
    with: [latest offset]
    none: [ReplicaAlterLogDirsThread]
    capture:
      - 'for partition (?P<key>\S+) '
      - 'from (?P<cut_to>\d+) to current leader.* latest offset (?P<cut_from>\d+)'
  - id: segments-gone
    confidence: likely
    any: [Deleting all segments because logEndOffset]
    capture:
      - 'partition=(?P<key>[^,]+),'
      - 'logEndOffset \((?P<cut_from>\d+)\) is smaller than logStartOffset \(?(?P<cut_to>\d+)'
leads_to:
  - {id: offset-out-of-range, join: cluster, within: 1h}
  - {id: negative-lag, join: cluster, within: 24h}
examples:
  - name: a follower cuts below its high watermark
    want: [records-truncated, records-cut]
    input: WARN [UnifiedLog partition=clicks-0, dir=/data] Truncating clicks-0 to offset 120 below high watermark 450
  - name: a follower is ahead of its leader
    want: [records-truncated, records-cut]
    input: WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Reset fetch offset for partition clicks-0 from 450 to current leader's latest offset 120
  - name: segment files are gone
    want: [records-truncated]
    input: WARN [LogLoader partition=clicks-0, dir=/data] Deleting all segments because logEndOffset (0) is smaller than logStartOffset 450. This could happen if segment files were deleted from the file system.
  - name: a follower that was away starts over
    want: []
    input: WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Reset fetch offset for partition clicks-0 from 120 to current leader's start offset 450
  - name: a copy between two directories is cut
    want: []
    input: WARN [UnifiedLog partition=clicks-0, dir=/data2] Truncating future clicks-0 to offset 120 below high watermark 450
