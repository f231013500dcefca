id: log-files-deleted
kind: cause
title: files were deleted from under the running broker
summary: ["files in {dir} were deleted from under the broker"]
impact: unavailable
explain: Something other than Kafka removed segments or folders, such as a tmp cleaner, a cron job or a person. In old versions a race with topic deletion looks the same.
confirm: ["ls -la {dir}", "grep -rs -e kafka -e /tmp /etc/tmpfiles.d /usr/lib/tmpfiles.d /etc/cron*"]
warn:
  - Deleted records come back only from another replica. Check that each partition has an in-sync leader elsewhere before you start this broker.
fix:
  - Find and stop what deletes the files. Keep log.dirs out of /tmp, and leave deletion to retention.
  - Start the broker, and let it copy the missing data from the leaders.
factors: [log-dirs-in-tmp]
signals:
  - id: data-file
    any: [NoSuchFileException, No such file or directory, The system cannot find the, No existe el archivo o el directorio, Datei oder Verzeichnis nicht gefunden, 没有那个文件或目录]
    with: [" in dir ", log dir, -checkpoint, .index, .timeindex, .snapshot, "/0000", __cluster_metadata, kafka-logs, partition.metadata]
    # The last three are warnings that Kafka expects when a topic is deleted.
    none: [meta.properties, server.properties, Failed to flush dir, Failed atomic move, "-delete/"]
  - {id: segment-rename, confidence: likely, fallback: true, any: [Failed to change the log file suffix, Failed to change the index file suffix]}
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: retention finds a segment gone
    want: [log-files-deleted, log-dir-failed]
    input: |
      ERROR Error while deleting segments for clicks-0 in dir /tmp/kafka-logs
      java.nio.file.NoSuchFileException: /tmp/kafka-logs/clicks-0/00000000000000000000.log
  - name: a missing keystore is no storage fault
    want: [tls-keystore-unreadable]
    input: |
      org.apache.kafka.common.KafkaException: Failed to load SSL keystore /etc/kafka/broker.jks of type JKS
      Caused by: java.nio.file.NoSuchFileException: /etc/kafka/broker.jks
