id: duplicate-partition-dir
kind: cause
title: one partition is in two log directories
summary:
  - "partition {partition} {is|was} in two log directories"
  - "one partition {is|was} in two log directories"
impact: node-down
explain: This follows a disk that failed and came back after the partition was created again elsewhere, or a copy made by hand.
confirm: ["ls -l {first} {second}"]
warn:
  - Keep both copies until the partition is in sync again; the wrong choice loses its newer records.
fix:
  - {when: [not recovered], text: "Compare the two folders. The stale one has the older files, and is normally on the disk that failed."}
  - {when: [not recovered], text: "Move the stale one out of log.dirs, and keep it."}
  - {when: [recovered], text: "Delete the copy that was moved away once the partition is in sync."}
capture: ['(?:found in both|directories found:) (?P<first>[^\s,]+)(?:,| and) (?P<second>\S+?)[.!]?(?: |$)']
signals:
  - {id: twice, any: [Duplicate log directories for, Duplicate log directories found]}
leads_to:
  - {id: startup-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: the wording to 0.11
    want: [duplicate-partition-dir]
    input: "java.lang.IllegalArgumentException: Duplicate log directories found: /d1/clicks-1, /d2/clicks-1!"
  - name: the second disk was not shut down cleanly
    want: [duplicate-partition-dir, unclean-stop, startup-failed]
    says: [Then start broker 1 again]
    input: |
      [2026-03-02 04:10:00,000] INFO [BrokerServer id=1] shut down completed (kafka.server.BrokerServer)
      [2026-03-02 04:11:00,000] INFO [BrokerServer id=1] Starting broker (kafka.server.BrokerServer)
      [2026-03-02 04:11:03,000] INFO Recovering 1 logs from /d2 since no clean shutdown file was found (kafka.log.LogManager)
      [2026-03-02 04:11:03,500] ERROR There was an error in one of the threads during logs loading: java.lang.IllegalStateException: Duplicate log directories for clicks-1 are found in both /d2/clicks-1 and /d1/clicks-1.
  - name: one path listed twice in log.dirs
    want: [config-invalid]
    input: "org.apache.kafka.common.KafkaException: Duplicate log directory found: /d1, /d1"
