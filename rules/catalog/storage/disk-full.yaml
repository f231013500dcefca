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
confirm: ["df -h {dir}", "df -i {dir}"]
warn:
  - Free space BEFORE restarting. On Kafka 4.3.1 a restart on a full disk has emptied the metadata log, and topics were lost.
fix:
  - Grow the volume, or remove files that are not Kafka's data. Never delete segments by hand; they may be the only copy.
  - Free more than a little. Recovery writes snapshots, and each active segment can preallocate 20 MiB of index. Then start the broker.
  - Against a repeat, set retention.bytes (it counts per partition) or lower retention.ms. Check lag first, as both delete unread records.
factors: [log-dirs-in-tmp, no-retention-bytes]
signals:
  - id: no-space
    any:
      - No space left on device
      - no space left on device
      - disk quota exceeded
      - Espace insuffisant sur le disque
      - nicht genug Speicherplatz auf dem
      - Espacio en disco insuficiente
      - Disk quota exceeded
      - Disc quota exceeded
      - There is not enough space on the disk
      - No queda espacio en el dispositivo
      - kein Speicherplatz mehr
      - Aucun espace disponible sur le
      - Não há espaço disponível no dispositivo
      - Spazio esaurito sul device
      - не осталось свободного места
      - 设备上没有空间
      - 磁盘空间不足
      - デバイスに空き領域がありません
      - 장치에 남은 공간이 없음
    none: [inotify]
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
