id: log-dir-permission-denied
kind: cause
title: the broker's user may not write to a log directory
summary:
  - {when: [own-logs], text: "{who} {may not|could not} write its own log files"}
  - {when: [zookeeper], text: "ZooKeeper's user {may not|could not} write to its data folder"}
  - "the broker's user {may not|could not} write to {dir}"
  - "the broker's user {may not|could not} write to a log directory"
impact: unavailable
explain: Files often get another owner after one run as root, or when a container's uid does not own its volume.
confirm: ["namei -l {dir}", "ls -lan {dir} | head"]
fix:
  - {when: [own-logs], text: "Give the logs folder to the user that runs it, or set the variable LOG_DIR to a folder that this user can write."}
  - {when: [not own-logs, not kubernetes, not docker, not recovered], text: "With {who} stopped, give the directory and all below it to its user: `chown -R USER {dir}`. For a container, that is the image's uid; in Kubernetes, set fsGroup."}
  - {when: [not own-logs, docker, not recovered], text: "Give the mounted folder on the host to the uid that the image runs as (`docker run --rm --entrypoint id IMAGE`), or use a named volume."}
  - {when: [not own-logs, kubernetes, not recovered], text: "Set fsGroup in the pod's securityContext. On a hostPath or NFS volume, which ignore it, give the folder to the pod's uid."}
  - Always start it as that user. One run as root leaves files that the next cannot write.
source: glibc, the JDK and the images' scripts
signals:
  - id: own-logs
    confidence: likely
    any: [Permission denied]
    match: '(?:(?:server|controller|state-change|-gc|log-cleaner|kafka-request|kafka-authorizer)\.log|Server\.out|zookeeper\.out|/logs)\W{1,3} ?\(?Permission denied'
  - id: data-file
    any: [AccessDeniedException, Permission denied, Keine Berechtigung, Permiso denegado, Permission non accordée, Permesso negato, Permissão negada,
      Отказано в доступе, 許可がありません, 허가 거부, 权限不够, 拒絕不符權限的操作, ": Operation not permitted", "(Access is denied)"]
    with: [" in dir ", log dir, checkpoint, .index, .timeindex, "0.log", .lock, meta.properties, data directory, __cluster_metadata, kafka-logs,
      logs loading, partition.metadata, .kafka_cleanshutdown, kafka/data, /bitnami/kafka, /bitnami/zookeeper, /var/lib/kafka, /var/lib/zookeeper,
      /version-2, /myid]
    not_frames: [kafka.streams.]
  - id: storage-code
    any: [AccessDeniedException, Permission denied]
    frames: [kafka.log., storage.internals., kafka.raft., kafka.metadata., kafka.tools.StorageTool]
  - id: unusable
    confidence: likely
    fallback: true
    source: Kafka
    any: [is not a readable log directory, Failed to create data directory, Unable to create directory, Unable to create data directory,
      Cannot write to data directory, Unable to create snap directory, Cannot write to snap directory]
  - {id: image-check, any: [file not writable, is not writable, "writable] FAILED"], with: [dub path, ub path, /data, /kafka]}
  - {id: newer-image-check, any: ['checking operation "writable" on file'], with: [": permission denied"]}
  - id: any-file
    confidence: likely
    fallback: true
    roles: [server, zookeeper, tool]
    any: ["java.nio.file.AccessDeniedException: /"]
    none: [.properties, .conf, .jks, .p12, .pem, .keytab]
    not_frames: [kafka.streams., kafka.connect.]
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
  - {id: launch-command-invalid, join: node, within: 10s}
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
  - name: the GC log cannot be opened
    want: [log-dir-permission-denied]
    says: [LOG_DIR]
    input: "[0.001s][error][logging] Error opening log file '/opt/kafka/logs/kafkaServer-gc.log': Permission denied"
  - name: ZooKeeper's folder
    want: [log-dir-permission-denied]
    input: "org.apache.zookeeper.server.persistence.FileTxnSnapLog$DatadirException: Unable to create data directory /zk/version-2"
  - name: the check of Confluent's image
    want: [log-dir-permission-denied, startup-failed]
    input: Command [/usr/local/bin/dub path /var/lib/kafka/data writable] FAILED !
  - name: a path that says nothing
    want: [log-dir-permission-denied]
    input: "java.nio.file.AccessDeniedException: /mnt/a"
  - name: the check of Confluent's newer images
    want: [log-dir-permission-denied]
    input: 'error in executing the command: error in checking operation "writable" on file "/var/lib/kafka/data": permission denied'
