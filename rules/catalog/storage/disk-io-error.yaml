id: disk-io-error
kind: cause
title: a disk or network mount returns I/O errors
summary:
  - "the disk or mount holding {dir} {returns|returned} I/O errors"
  - "a disk or network mount {returns|returned} I/O errors"
impact: unavailable
explain: The operating system could not read or write a file. The device, its file system or a network mount is at fault, not Kafka.
confirm: ["dmesg -T | grep -iE 'i/o error|ext4|xfs|nfs'", "findmnt -T {dir}"]
warn:
  - Replacing or reformatting the disk loses each partition whose only in-sync copy is on it. Check that the other replicas are in sync first.
fix:
  - Find the failing device or mount in the kernel log, and repair or reattach it.
  - {when: [not recovered, not client, not zookeeper], text: "If the disk must be replaced, first check that `kafka-topics.sh --bootstrap-server {bootstrap} --describe --unavailable-partitions` lists nothing."}
source: glibc, Linux and Windows
signals:
  - id: os-error
    any: [Input/output error, "IOException: I/O error", Remote I/O error, Eingabe-/Ausgabefehler, Error de entrada/salida, Erreur d'entrée/sortie,
      Errore di input/output, Erro de entrada/saída, Ошибка ввода/вывода, 入力/出力エラーです, 입력/출력 오류, 输入/输出错误, 輸入/輸出錯誤,
      Stale file handle, Stale NFS file handle, Veraltete Dateizugriffsnummer, de fichero en desuso, Panne d'accès au fichier, Manipulador de arquivo corrompido,
      Устаревший дескриптор файла, 끊어진 파일 핸들, 过旧的文件控柄, 過舊的檔案控柄,
      Structure needs cleaning, Die Struktur muss bereinigt werden, La estructura necesita una limpieza, La structure a besoin d'un nettoyage,
      Структуру необходимо почистить, 结构需要清理, because of an I/O device error, cyclic redundancy check]
    # Spring words any failed HTTP call so.
    none: [I/O error on]
  - id: mount-gone
    confidence: likely
    any: [Transport endpoint is not connected, "Host is down", The device is not ready, "IOException: Bad message", "IOException: Bad file descriptor"]
    with: [" in dir ", checkpoint, log dir, FileSystemException]
  - id: kernel
    confidence: likely
    any: ["I/O error, dev", Buffer I/O error, EXT4-fs error, metadata I/O error, critical medium error, Corruption of in-memory data, Unmount and run xfs_repair]
    none: [dev fd0, dev sr0]
  - id: device
    confidence: likely
    any: [Unrecovered read error, "Sense Key : Medium Error", medium error logged, rejecting I/O to offline device, Filesystem has been shut down,
      "not responding, still trying", Log I/O Error]
  - {id: sync, confidence: likely, fallback: true, source: the JDK, any: [SyncFailedException]}
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: disk-read-only, join: node, within: 24h}
  - {id: segment-corrupt, join: node, within: 24h}
  - {id: broker-fenced, join: node, within: 5m}
  - {id: broker-down, join: node, within: 5m}
  - {id: zookeeper-session-expired, join: node, within: 5m}
  - {id: isr-flapping, join: node, within: 5m}
  - {id: isr-shrunk, join: node, within: 5m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
  - {id: disk-slow, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: the kernel remounts read-only after I/O errors
    want: [disk-io-error, disk-read-only, log-dir-failed, broker-exited]
    input: |
      [Mon Mar  2 04:11:02 2026] blk_update_request: I/O error, dev sdb, sector 81920 op 0x1:(WRITE)
      [2026-03-02 04:11:09,120] ERROR Error while writing to checkpoint file /data/kafka/replication-offset-checkpoint (kafka.server.LogDirFailureChannel)
      java.io.FileNotFoundException: /data/kafka/replication-offset-checkpoint.tmp (Read-only file system)
      [2026-03-02 04:11:09,188] ERROR Shutdown broker because all log dirs in /data/kafka have failed (kafka.log.LogManager)
  - name: a virtual machine's empty floppy drive
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [KafkaServer id=1] started (kafka.server.KafkaServer)
      [   12.401122] blk_update_request: I/O error, dev fd0, sector 0
  - name: a network mount is replaced under the broker
    want: [disk-io-error]
    input: "java.io.IOException: Stale file handle"
  - name: a FUSE mount is gone
    want: [disk-io-error]
    input: "java.nio.file.FileSystemException: /data/clicks-0: Transport endpoint is not connected"
  - name: an NFS server is silent
    want: [disk-io-error]
    input: "[Mon Mar  2 04:11:02 2026] nfs: server files-1 not responding, still trying"
  - name: an fsync fails, and the JDK does not say why
    want: [disk-io-error]
    input: "java.io.SyncFailedException: sync failed"
  - name: XFS cannot write its journal
    want: [disk-io-error]
    input: "Mar  2 04:11:00 kafka-1 kernel: XFS (sdb1): Log I/O Error (0x2) detected at xlog_ioend_work+0x6e/0x70 [xfs] (fs/xfs/xfs_log.c:1378).  Shutting down filesystem."
