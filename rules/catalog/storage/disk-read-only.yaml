id: disk-read-only
kind: cause
title: a file system that Kafka writes to is read-only
summary:
  - "the file system holding {dir} {is|was} read-only"
  - "a file system that Kafka writes to {is|was} read-only"
impact: unavailable
explain: On a broker that was running, the kernel has usually remounted the disk after errors. At a first start it is a mount option.
confirm: ["findmnt -T {dir} -o TARGET,SOURCE,OPTIONS", "dmesg -T | grep -iE 'remount|i/o error'"]
warn:
  - Forcing a damaged file system back to read-write, or repairing it, can lose files. Check that the other replicas are in sync first.
fix:
  - {when: [not recovered], text: "See in dmesg whether the kernel remounted it. If so, stop {who}, then check the device and the file system."}
  - {when: [not recovered], text: "Otherwise mount it read-write, or write to a path that is. In Kubernetes, see readOnly and readOnlyRootFilesystem."}
  - {when: [recovered], text: "Read in dmesg why it was read-only. A disk that has failed once will fail again."}
source: glibc, Linux, Windows and the JDK
signals:
  - id: os-error
    any: [Read-only file system, Das Dateisystem ist nur lesbar, Sistema de ficheros de sólo lectura, fichiers accessible en lecture seulement,
      File system in sola lettura, Sistema de arquivos somente para leitura, Файловая система доступна только для чтения, 読み込み専用ファイルシステムです,
      읽기전용 파일 시스템, 只读文件系统, 唯讀的檔案系統, ReadOnlyFileSystemException, The media is write protected]
  - {id: kernel, any: [Remounting filesystem read-only]}
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: the reason is in brackets
    want: [disk-read-only, log-dir-failed]
    input: |
      ERROR Disk error while locking directory /data/kafka
      java.io.FileNotFoundException: /data/kafka/.lock (Read-only file system)
  - name: the same exception with another reason
    want: [log-dir-permission-denied, log-dir-failed]
    input: |
      ERROR Disk error while locking directory /data/kafka
      java.io.FileNotFoundException: /data/kafka/.lock (Permission denied)
  - name: the kernel says so
    want: [disk-read-only]
    input: "[Mon Mar  2 04:11:02 2026] EXT4-fs (sdb1): Remounting filesystem read-only"
