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
  - If the kernel remounted it, stop the broker, then check the device and the file system.
  - Otherwise mount it read-write (in Kubernetes, see readOnly and readOnlyRootFilesystem), and start the broker.
signals:
  - id: os-error
    any: [Read-only file system, ReadOnlyFileSystemException, Sistema de ficheros de sólo lectura, Das Dateisystem ist nur lesbar, 只读文件系统, The media is write protected]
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
