id: log-dir-permission-denied
kind: cause
title: the broker's user may not write to a log directory
summary:
  - "the broker's user {may not|could not} write to {dir}"
  - "the broker's user {may not|could not} write to a log directory"
impact: unavailable
explain: Files often get another owner after one run as root, or when a container's uid does not own its volume.
confirm: ["namei -l {dir}", "ls -lan {dir} | head"]
fix:
  - Stop the broker, and give the directory and all below it to the broker's user (`chown -R USER {dir}`; in Kubernetes, set fsGroup).
  - Start the broker as that user, never as root.
signals:
  - id: data-file
    any: [AccessDeniedException, Permission denied, Permiso denegado, Keine Berechtigung, Permission non accordée, 权限不够, ": Operation not permitted"]
    with: [" in dir ", log dir, checkpoint, .index, .timeindex, "0.log", .lock, meta.properties, data directory, __cluster_metadata, kafka-logs,
      logs loading, partition.metadata, .kafka_cleanshutdown, kafka/data, /bitnami/kafka, /var/lib/kafka]
  - id: storage-code
    any: [AccessDeniedException, Permission denied]
    frames: [kafka.log., storage.internals., kafka.raft., kafka.metadata., kafka.tools.StorageTool]
  - id: unusable
    confidence: likely
    fallback: true
    any: [is not a readable log directory, "Failed to create data directory", "Unable to create directory"]
  - {id: image-check, any: [file not writable, is not writable, /data writable], with: [dub path, /data]}
  - id: any-file
    confidence: likely
    fallback: true
    any: ["java.nio.file.AccessDeniedException: /"]
    none: [.properties, .conf, .jks, .p12, .pem, .keytab]
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: lockLogDirs frames do not mean that another process holds the lock
    want: [log-dir-permission-denied]
    input: |
      java.io.IOException: Permission denied
          at kafka.log.LogManager.lockLogDirs(LogManager.scala:96)
  - name: a port below 1024
    want: [listener-misconfigured]
    input: "kafka.common.KafkaException: Socket server failed to bind to 0.0.0.0:443: Permission denied."
