id: log-dir-locked
kind: cause
title: another Kafka process is using the log directory
summary:
  - "another Kafka process {is|was} using {dir}"
  - "another Kafka process {is|was} using the log directory"
impact: node-down
does: finds-rival
explain: The lock is held by a live process, often an earlier broker that has not exited or a second one with the same log.dirs. A leftover file blocks nothing.
confirm: ["fuser -v {dir}/.lock", "pgrep -af kafka.Kafka"]
warn:
  - Do not delete .lock. Two brokers would then write to the same files and corrupt them.
fix:
  - {when: [not recovered], text: "Find the process that holds the lock. If it is the broker that you want, nothing more is needed."}
  - {when: [not recovered], text: "Otherwise stop it and wait until it has exited, or give each broker a log.dirs of its own."}
  - {when: [kubernetes, not recovered], text: "On Kubernetes it can be an older pod that still has the volume, also on a node that is cut off."}
  - {when: [recovered, second-start], text: "Nothing needs repair, as the first copy went on running. Stop it, and wait until it has exited, before you start another."}
signals:
  - id: lock-held
    any: [Failed to acquire lock on file, in another process or thread is using this directory]
    capture: ['\.lock in (?P<dir>\S+?)\.?(?: |$)']
  - {id: same-jvm, confidence: likely, source: the JDK, any: [OverlappingFileLockException]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
  - {id: segment-corrupt, join: node, within: 1m}
cleared_by: [broker-started]
examples:
  - name: a second instance
    want: [log-dir-locked, startup-failed]
    input: |
      ERROR Fatal error during KafkaServer startup. Prepare to shutdown
      org.apache.kafka.common.KafkaException: Failed to acquire lock on file .lock in /data/kafka. A Kafka instance in another process or thread is using this directory.
  - name: a lock file that cannot be opened
    want: [log-dir-permission-denied]
    input: "java.nio.file.AccessDeniedException: /data/kafka/.lock"
  - name: two brokers in one JVM
    want: [log-dir-locked]
    input: |
      java.nio.channels.OverlappingFileLockException
        at kafka.utils.FileLock.tryLock(FileLock.scala:58)
