id: streams-state-dir-unusable
kind: cause
title: Streams cannot create, lock or read its local state
summary:
  - {when: [locked], text: "another instance {holds|held} the state directory of {who}"}
  - {when: [task-lock], text: "{who} {cannot|could not} lock a task's state directory"}
  - {when: [not-created], text: "{who} {cannot|could not} create its state directory {path}"}
  - '{who} {cannot|could not} use its local state: "{thrown}"'
  - "{who} {cannot|could not} use its local state"
subject: application
roles: [streams]
impact: client-failing
explain: Each instance needs a state.dir of its own, which it can write and nothing else cleans. The default is under the system's temporary folder. The brokers' log directories have no part in it.
confirm: ["ls -ld {path}", "df -h {path}"]
warn:
  - when: [damaged]
    text: "A store is rebuilt from its changelog topic, which can take long. One with logging disabled is lost."
fix:
  - {when: [locked], text: "Give each instance on this host or volume a state.dir of its own, or stop the other one. Leave its lock file alone."}
  - {when: [task-lock], text: "Take a thread dump. A thread that hangs, or is still closing the task, holds the lock until it ends or the application is restarted."}
  - {when: [not-created], text: "Set state.dir to a lasting folder that the application's user can write, outside the temporary one."}
  - {when: [not-deleted], text: "A file in the folder is still open or in use. Stop every instance that uses this state.dir before cleanUp(), or leave that call out."}
  - {when: [damaged, not recovered], text: "Check the disk's space and the folder's owner. If both are right, stop the instance, move that task's folder aside, and start it."}
settings: [state.dir]
capture:
  - '(?:stream-client \[|stream-thread \[|in thread ")(?P<application>[^\s\]"]+?)(?:-[0-9a-f]{8}-[0-9a-f-]{27})?(?:-StreamThread-\d+|-GlobalStreamThread|\])'
  - 'directory (?:is )?\[(?P<path>[^\]]+)\]'
  - '(?:at location |checkpoint file to \[?)(?P<path>[^\s\]]+)'
signals:
  - id: locked
    any: [state directory is already locked by another process, multiple instances of Kafka Streams are running in the same state directory, Failed to lock the global state directory]
  - id: not-created
    any: ["doesn't exist and couldn't be created", "doesn't exist and cannot be created for segments", as there is an existing file with the same name,
      the state directory does not exist, The state directory has been deleted, Failed to write offset checkpoint file to, Unable to read/write process file]
  - id: checkpoint
    facts: [damaged]
    any: [Malformed line in offset checkpoint file, Error loading checkpoint file when creating, Error loading and deleting checkpoint file]
    mentions: [kafka.streams, stream-thread, ProcessorStateException]
  - id: task-lock
    confidence: likely
    any: [Failed to lock the state directory]
    none: [ill retry, Reattempting]
  # In a rebalance, a thread waits for the one that had the task before it.
  - id: retried
    confidence: likely
    facts: [task-lock]
    any: [Failed to lock the state directory]
    at_least: 3
    lasts: 2m
  - {id: not-deleted, source: the JDK, confidence: likely, any: [DirectoryNotEmptyException], frames: [streams.processor.internals.StateDirectory]}
  - id: rocksdb
    source: Kafka and RocksDB
    confidence: likely
    facts: [damaged]
    any: [org.rocksdb.RocksDBException, Error opening store]
    mentions: [kafka.streams, stream-thread]
    fallback: true
overrides: [checkpoint-corrupt, log-dir-permission-denied, log-dir-locked, log-files-deleted, disk-read-only]
leads_to:
  - {id: streams-failed, join: node, within: 1m}
examples:
  - name: a second instance on one host
    want: [streams-state-dir-unusable]
    says: [a state.dir of its own]
    input: |
      ERROR Unable to obtain lock as state directory is already locked by another process (org.apache.kafka.streams.processor.internals.StateDirectory)
  - name: a folder that cannot be made
    want: [streams-state-dir-unusable]
    says: [ls -ld /srv/state]
    input: |
      org.apache.kafka.streams.errors.ProcessorStateException: base state directory [/srv/state] doesn't exist and couldn't be created
  - name: a task's checkpoint is not a broker's
    want: [streams-state-dir-unusable]
    omits: [Stop the broker]
    input: |
      ERROR stream-thread [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90-StreamThread-1] task [0_0] Failed
      java.io.IOException: Malformed line in offset checkpoint file: '0 x'.
  - name: a task's lock is never given up
    want: [streams-state-dir-unusable]
    input: |
      org.apache.kafka.streams.errors.LockException: task [0_1] Failed to lock the state directory for task 0_1
  - name: a thread keeps waiting for it
    want: [streams-state-dir-unusable]
    input: |
      [2026-03-02 04:00:00,000] INFO Encountered lock exception. Reattempting locking the state in the next iteration. Error message was: Failed to lock the state directory for task 0_1
      [2026-03-02 04:01:00,000] INFO Encountered lock exception. Reattempting locking the state in the next iteration. Error message was: Failed to lock the state directory for task 0_1
      [2026-03-02 04:02:00,000] INFO Encountered lock exception. Reattempting locking the state in the next iteration. Error message was: Failed to lock the state directory for task 0_1
  - name: a store is damaged
    want: [streams-state-dir-unusable]
    input: |
      org.apache.kafka.streams.errors.ProcessorStateException: Error opening store sums at location /srv/state/totals/0_1/rocksdb/sums
      Caused by: org.rocksdb.RocksDBException: Bad table magic number
  - name: cleanUp() cannot delete a task's folder
    want: [streams-state-dir-unusable]
    says: [before cleanUp()]
    input: |
      org.apache.kafka.streams.errors.StreamsException: java.nio.file.DirectoryNotEmptyException: /srv/state/totals/0_1
        at org.apache.kafka.streams.processor.internals.StateDirectory.clean(StateDirectory.java:565)
  - name: it waits once, in a rebalance
    want: []
    input: |
      INFO Encountered lock exception. Reattempting locking the state in the next iteration. Error message was: Failed to lock the state directory for task 0_1
