id: inodes-exhausted
kind: cause
title: a file system that Kafka writes to has no inodes left
summary:
  - "the file system holding {dir} {has|had} no inodes left"
  - "a file system that Kafka writes to {has|had} no inodes left"
impact: unavailable
explain: Creating a file fails with "No space left on device" although bytes are free. Only df -i tells this from a full disk.
notes:
  - {when: [df-only], text: "This rests on df alone: no exception in the input names the reason."}
confirm: ["df -i {dir}", "du --inodes -d 1 {dir} | sort -n | tail"]
warn:
  - {when: [not recovered], text: "Free inodes BEFORE restarting, and do not delete segment files by hand; they may be the only copy."}
fix:
  - {when: [not recovered], text: "Remove small files that are not Kafka's data, or grow the file system."}
  - Against a repeat, raise segment.bytes or segment.ms on topics that roll often, or use fewer partitions. Each segment takes at least three files.
like: [disk-full]
cleared_by: [broker-started]
examples:
  - name: macOS gives inodes in the same row
    want: [inodes-exhausted, log-dir-failed]
    input: |
      [2026-03-02 04:11:09,120] ERROR Error while rolling log segment for clicks-4 in dir /Volumes/k/data (kafka.server.LogDirFailureChannel)
      java.io.FileNotFoundException: /Volumes/k/data/clicks-4/00000000000000000512.index (No space left on device)
      Filesystem    Size   Used  Avail Capacity iused ifree %iused  Mounted on
      /dev/disk4s1  50Gi   10Gi   40Gi    20%   65536     0  100%   /Volumes/k
  - name: inodes to spare
    want: [disk-full, log-dir-failed]
    input: |
      [2026-03-02 04:11:09,120] ERROR Error while rolling log segment for clicks-4 in dir /data/kafka (kafka.server.LogDirFailureChannel)
      java.io.IOException: No space left on device
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      /dev/sdb1      3276800  1200 3275600    1% /data
