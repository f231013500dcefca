id: log-dir-failed
kind: effect
title: a log directory went offline
summary:
  - {when: [seen-offline], text: "log directory {dir} {is|was} offline"}
  - "log directory {dir} went offline"
impact: unavailable
persists: true
explain: Any I/O error on a data file takes its whole directory offline until the next start. The reason is in the exception under the first error.
confirm: ["df -h {dir}", "df -i {dir}"]
warn:
  - Check free space before you restart, as a restart on a full disk can lose data. So can clearing the log directory.
fix:
  - {when: [explained, not recovered], text: "Then restart {who}. An offline directory comes back only at a start."}
  - {when: [explained, recovered], text: "Check that every replica is back: `kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions` must list nothing."}
collect:
  - The first "ERROR Error while ..." or "Disk error while ..." record in server.log before this, with the exception under it. At start-up it can be hundreds of lines earlier.
factors: [replication-factor-one]
signals:
  - id: offline
    any: [Stopping serving replicas in dir, Stopping serving logs in dir, Stopped serving replicas in dir, are offline due to failure on log directory,
      because they are in the failed log directory, Stopping cleaning logs in dir, because all log dirs in, Shutdown broker because the metadata log dir,
      Halting broker because dir, because none of the specified log dirs]
  - id: io-error
    any: [Error while appending records to, Error while rolling log segment for, Error while flushing log for, Exception while reading from,
      Error while fetching offset by timestamp for, Error while deleting segments for, Error while deleting all segments for,
      Exception while increasing log start offset for, Error while deleting producer state snapshot, Failed to clean up log for, Error while creating log for,
      Error while renaming dir for, Error while deleting log for, Error while deleting dir for, Error while truncating log to offset,
      Error while truncating the entire log for, Error while writing to checkpoint file, Error while reading checkpoint file, Disk error while writing,
      Error while writing partition metadata file, Error while writing to partition metadata file, Error while reading partition metadata file,
      Failed to create or validate data directory, Disk error while locking directory, Error while loading log dir, Disk error while loading ID,
      Error while writing meta.properties to, Error while deleting the clean shutdown file, Error while reading meta.properties file]
  - id: echo
    any: ["KafkaStorageException: ", Error while writing to highwatermark file, in an offline log directory, "marked offline, remaining directories"]
    none: [Disk error when trying to access log file]
leads_to:
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 1h}
  - {id: partition-offline, join: cluster, within: 24h}
  - {id: under-replicated, join: node, within: 24h}
  - {id: isr-shrunk, join: node, within: 10m}
  - {id: min-isr-unmet, join: cluster, within: 1h}
  - {id: client-request-failed, join: cluster, within: 1h}
  - {id: retention-failing, join: node, within: 24h}
cleared_by: [broker-started]
examples:
  - name: no reason is given
    want: [log-dir-failed]
    input: WARN Stopping serving logs in dir /data/kafka
  - name: a later request meets the offline directory
    want: [log-dir-failed]
    input: "org.apache.kafka.common.errors.KafkaStorageException: The current replica for clicks-0 is offline"
  - name: a table from the same second does not hide the restart
    want: [disk-full, log-dir-failed, partition-offline]
    says: [Then restart]
    input: |
      [2026-03-02 04:11:00,294] ERROR Error while appending records to clicks-0 in dir /d2 (kafka.server.LogDirFailureChannel)
      java.io.IOException: No space left on device
      [2026-03-02 04:11:00,296] WARN [ReplicaManager broker=1] Stopping serving replicas in dir /d2 (kafka.server.ReplicaManager)
      2026-03-02 04:11:00
      Topic: clicks PartitionCount: 1 ReplicationFactor: 1 Configs:
        Topic: clicks Partition: 0 Leader: none Replicas: 1 Isr:
  - name: a broker that still runs is restarted, not started
    want: [disk-io-error, log-dir-failed]
    says: [Then restart]
    input: |
      ERROR Error while appending records to clicks-4 in dir /d2
      java.io.IOException: Input/output error
