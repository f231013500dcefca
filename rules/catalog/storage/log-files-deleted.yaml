id: log-files-deleted
kind: cause
title: files were deleted from under the running broker
summary: ["files in {dir} were deleted from under the broker"]
impact: unavailable
explain: Something other than Kafka removed segments or folders, such as a tmp cleaner, a cron job or a person.
confirm: ["ls -la {dir}", "grep -rs -e kafka -e /tmp /etc/tmpfiles.d /usr/lib/tmpfiles.d /etc/cron*"]
warn:
  - {when: [not recovered], text: "Deleted records come back only from another replica. Check that each partition has an in-sync leader elsewhere before you start this broker."}
fix:
  - Find and stop what deletes the files. Keep log.dirs out of /tmp, and leave deletion to retention.
  - when: [not recovered, not log-dir-failed, not broker-exited, not startup-failed, server]
    text: Restart {who}, so that it sees what is left and copies the rest from the leaders.
factors: [log-dirs-in-tmp]
signals:
  - id: data-file
    source: glibc, Windows and the JDK
    any: [NoSuchFileException, No such file or directory, The system cannot find the, Datei oder Verzeichnis nicht gefunden, No existe el archivo o el directorio,
      No existe el fichero o el directorio, Aucun fichier ou dossier de ce type, File o directory non esistente, Arquivo ou diretório inexistente,
      Нет такого файла или каталога, そのようなファイルやディレクトリはありません, 그런 파일이나 디렉터리가 없습니다, 没有那个文件或目录, 沒有此一檔案或目錄]
    with: [" in dir ", log dir, -checkpoint, .index, .timeindex, .snapshot, "/0000", __cluster_metadata, kafka-logs, partition.metadata]
    # The last four are what Kafka expects when a topic is deleted.
    none: [meta.properties, server.properties, Failed to flush dir, Failed atomic move, "-delete/", This is ok if the topic]
    not_frames: [kafka.streams.]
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
  - name: an old release gives no reason
    want: [log-files-deleted]
    input: "kafka.common.KafkaException: Failed to change the log file suffix from  to .deleted for log segment 0"
