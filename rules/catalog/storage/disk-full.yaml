id: disk-full
kind: cause
title: a disk that Kafka writes to is full
summary:
  - "the disk holding {dir} {is|was} full"
  - "a disk that Kafka writes to {is|was} full"
impact: unavailable
explain: A failed write takes a log directory offline. With none left the broker exits, and clients see only timeouts.
notes:
  - {when: [df-only], text: "This rests on df alone: no exception in the input names the reason."}
  - {when: [sigbus], text: "SIGBUS comes from a mapped file that has lost its backing: a full disk, or a file cut short under the broker."}
  - {when: [bytes-or-inodes], text: "The df table does not show whether it counts bytes or inodes. Run both `df -h` and `df -i`."}
confirm: ["df -h {dir}", "df -i {dir}"]
warn:
  - {when: [not recovered, not client, not zookeeper, not zookeeper-mode], text: "Free space BEFORE restarting. On Kafka 4.3.1 a restart on a full disk has emptied the metadata log, and topics were lost."}
  - {when: [not recovered, not client, not zookeeper], text: "Never delete segments by hand; they may be the only copy."}
  - {when: [not recovered, zookeeper], text: "Do not delete ZooKeeper's newest snapshot, or the logs around it. They hold Kafka's topics and ACLs."}
fix:
  - {when: [not recovered, not client, not zookeeper], text: "Grow the volume, or remove files that are not Kafka's data, such as old server logs. Free more than a little: a start writes snapshots and indexes."}
  - {when: [not recovered, client], text: "Free space on the disk of {who}, or grow it. This is that process's own disk, not a broker's."}
  - {when: [not recovered, zookeeper], text: "Grow the volume, or keep only the last five snapshots: `zkCleanup.sh -n 5`, or with Kafka's scripts `kafka-run-class.sh org.apache.zookeeper.server.PurgeTxnLog DATA_LOG_DIR DATA_DIR -n 5`."}
  - {when: [zookeeper], text: "Against a repeat, set autopurge.purgeInterval=1. By default ZooKeeper deletes nothing."}
  - {when: [metadata-dir, not data-dir], text: "Against a repeat, give the metadata log room for metadata.max.retention.bytes, a whole metadata.log.segment.bytes and its snapshots, or lower those two. Topics' retention frees nothing here."}
  - {when: [data-dir], text: "Against a repeat, set retention.bytes (it counts per partition) or lower retention.ms on the largest topics. Check lag first, as both delete unread records."}
  - {when: [not data-dir, not metadata-dir, not client, not zookeeper], text: "Against a repeat, find what filled it. If topics did, set retention.bytes (it counts per partition) or lower retention.ms. Check lag first, as both delete unread records."}
  - {when: [recovered], text: "Alert on this disk's use well before it is full."}
factors: [log-dirs-in-tmp, no-retention-bytes]
source: glibc, Windows and the JDK
signals:
  - id: no-space
    any: [No space left on device, no space left on device, kein Speicherplatz mehr, No queda espacio en el dispositivo, Aucun espace disponible sur le,
      Spazio esaurito sul device, Não há espaço disponível no dispositivo, не осталось свободного места, デバイスに空き領域がありません, 장치에 남은 공간이 없음,
      设备上没有空间, 裝置上已無多餘空間,
      There is not enough space on the disk, nicht genug Speicherplatz auf dem, Espacio en disco insuficiente, Espace insuffisant sur le disque, 磁盘空间不足]
    none: [inotify]
  - id: quota
    any: [Disk quota exceeded, disk quota exceeded, Disc quota exceeded, Plattenplatz (Quota) ist, excedido la cuota de disco, du quota d'espace disque,
      Quota disco superata, Cota da disco excedida, Превышена дисковая квота, ディスク使用量制限を超過しました, 디스크 할당량이 초과됨, 超出磁盘限额, 磁碟配額已滿]
  # A write to a mapped sparse index faults when no block is left for it.
  - {id: mapped-write, confidence: likely, any: ["InternalError: a fault occurred in"]}
  - {id: perf-data, confidence: possible, any: [Insufficient space for shared memory file]}
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
  - {id: metadata-log-emptied, join: node, within: 24h}
  - {id: segment-corrupt, join: node, within: 24h}
  - {id: checkpoint-corrupt, join: node, within: 24h}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 24h}
  - {id: client-request-failed, join: cluster, within: 10m}
preceded_by:
  - {id: retention-failing, join: node, within: 24h}
cleared_by: [broker-started]
examples:
  - name: an append fails and the only directory goes offline
    want: [disk-full, log-dir-failed, broker-exited]
    input: |
      [2026-03-02 04:11:09,120] ERROR Error while appending records to clicks-4 in dir /data/kafka (kafka.server.LogDirFailureChannel)
      java.io.IOException: No space left on device
      [2026-03-02 04:11:09,188] ERROR Shutdown broker because all log dirs in /data/kafka have failed (kafka.log.LogManager)
  - name: only an InternalError
    want: [disk-full]
    input: |
      [2026-03-02 04:11:09,120] ERROR [ReplicaManager broker=2] Error processing append operation on partition clicks-4 (kafka.server.ReplicaManager)
      java.lang.InternalError: a fault occurred in a recent unsafe memory access operation in compiled Java code
  - name: df supplies the reason that the paste lacks
    want: [disk-full, log-dir-failed, broker-exited]
    input: |
      [2026-03-02 04:11:09,188] ERROR Shutdown broker because all log dirs in /data/kafka have failed (kafka.log.LogManager)
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sdb1       500G  500G     0 100% /data
  - name: a full disk that Kafka does not use
    want: [log-dir-failed, broker-exited]
    input: |
      [2026-03-02 04:11:09,188] ERROR Shutdown broker because all log dirs in /data/kafka have failed (kafka.log.LogManager)
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1        20G   20G     0 100% /
      /dev/sdb1       500G  100G  400G  20% /data
  - name: a full metadata volume is not told to lower retention
    want: [disk-full, log-dir-failed]
    says: [metadata.max.retention.bytes]
    omits: [retention.ms]
    input: |
      ERROR Error while appending records to __cluster_metadata-0 in dir /meta
      java.io.IOException: No space left on device
  - name: a quota, in Japanese
    want: [disk-full]
    input: "java.io.IOException: ディスク使用量制限を超過しました"
  - name: the JVM's own file in /tmp
    want: [disk-full]
    input: "OpenJDK 64-Bit Server VM warning: Insufficient space for shared memory file:"
