id: filesystem-unsupported
kind: cause
title: the log directory is on a mount that cannot map, resize or lock files
summary:
  - {when: [nfs], text: "the log directory {is|was} on NFS, which cannot delete open files"}
  - "{dir} {is|was} on a mount that cannot map, resize or lock files"
  - "the log directory {is|was} on a mount that cannot map, resize or lock files"
impact: unavailable
explain: Kafka maps its indexes into memory and resizes them. Shared folders of virtual machines, SMB shares and FUSE mounts often refuse that.
confirm: ["findmnt -T {dir} -o TARGET,FSTYPE,OPTIONS"]
fix:
  - {when: [not docker], text: "With the broker stopped, copy the directory to a local ext4 or XFS volume, and point log.dirs there. In Docker, use a named volume."}
  - {when: [docker], text: "Use a named volume for the data, in place of a folder shared from the host. Copy the data into it with the broker stopped."}
source: glibc and the JDK
signals:
  - id: refused-call
    confidence: likely
    any: ["IOException: Invalid argument", "IOException: Operation not supported", "IOException: No such device", "IOException: Function not implemented",
      "IOException: Operation not permitted", "IOException: Not supported"]
    frames: [FileChannelImpl.map, RandomAccessFile.setLength, AbstractIndex, OffsetIndex, FileChannelImpl.force, FileChannelImpl.truncate, FileChannelImpl.tryLock]
  - id: refused-in-log-dir
    confidence: likely
    any: [": Invalid argument", ": Operation not supported", "IOException: Function not implemented", No locks available]
    with: [" in dir ", log dir, checkpoint, locking directory, logs loading]
  # NFS renames a deleted file that is still open, and its folder then cannot be removed.
  - {id: nfs, confidence: likely, any: [Device or resource busy], with: [/.nfs]}
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: an index cannot be mapped
    want: [filesystem-unsupported, log-dir-failed]
    input: |
      ERROR Error while creating log for clicks-0 in dir /mnt/share/kafka
      java.io.IOException: Invalid argument
        at java.base/sun.nio.ch.FileChannelImpl.map0(Native Method)
  - name: the same error from a socket
    want: [unknown-error]
    input: |
      ERROR Error while accepting connection (kafka.network.Acceptor)
      java.io.IOException: Invalid argument
        at sun.nio.ch.Net.setIntOption0(Native Method)
  - name: a mount without locks
    want: [filesystem-unsupported, log-dir-failed]
    input: |
      ERROR Disk error while locking directory /mnt/share/kafka
      java.io.IOException: No locks available
  - name: a partition on NFS is deleted
    want: [filesystem-unsupported]
    says: [NFS]
    input: "java.nio.file.FileSystemException: /data/clicks-0.5f1c-delete/.nfs00000000001a: Device or resource busy"
