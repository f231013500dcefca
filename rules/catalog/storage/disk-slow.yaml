id: disk-slow
kind: cause
title: a disk takes seconds to answer, or hangs
summary:
  - {when: [thread-dump], text: "{who} {is|was} stuck on its disk"}
  - {when: [hung-task], text: "the kernel saw {who} wait for over {seconds} s, most likely for its disk"}
  - {when: [zookeeper-fsync], text: "the disk of {who} took {millis} ms to sync"}
  - "the disk of {who} {takes|took} seconds to answer"
impact: degraded
explain: A thread that waits for a disk holds its locks, so requests, fetches and heartbeats queue behind it. No call fails, so Kafka takes no directory offline and logs no error.
notes:
  - {when: [empty-log], text: "A partition with no records took over 10 s to load. A starved CPU can do that too."}
  - {when: [thread-dump], text: "{stuck} request and quorum threads are held up; {thread} is in {frame}."}
  - {when: [thread-dump], text: "A dump shows one moment. A second one, 10 s later, shows whether the same call is still stuck."}
confirm: ["iostat -x 2 5", "dmesg -T | grep -iE 'blocked for more|i/o error|nfs'"]
warn:
  - {when: [not zookeeper, not controller, not recovered], text: "Before you kill the process or detach the disk, check that its partitions have in-sync replicas elsewhere. What it has not yet written exists only there."}
  - {when: [controller, not recovered], text: "Stop no other voter meanwhile; that can end the majority."}
fix:
  - "Find what slows the disk: a failing device, a cloud volume out of IOPS or burst credit, a stalled network mount, or another process that writes to it."
  - {when: [zookeeper], text: "Give ZooKeeper's dataLogDir a disk of its own. It syncs each write before it answers."}
  - {when: [not zookeeper, not recovered], text: "If the disk stays stuck, stop {who} so that other nodes take over its work, and start it when the disk answers again."}
  - Longer timeouts only hide it. Alert on the disk's latency.
signals:
  # ZooKeeper warns from 1 s. Sessions and followers are at risk only well above that.
  - id: zookeeper-fsync
    any: [fsync-ing the write ahead log in]
    match: 'took ([5-9]\d{3}|\d{5,})ms'
    capture: ['took (?P<millis>\d+)ms']
  - id: zookeeper-fsyncs
    confidence: likely
    facts: [zookeeper-fsync]
    any: [fsync-ing the write ahead log in]
    capture: ['took (?P<millis>\d+)ms']
    at_least: 5
    within: 10m
  # The kernel cuts a thread's name to 15 bytes.
  - id: hung-task
    confidence: likely
    source: Linux
    any: [blocked for more than]
    with: ["task java:", task data-plane-kaf, task kafka-, task ReplicaFetcher, task SyncThread, task log-recovery]
    capture: ['more than (?P<seconds>\d+) seconds']
  - {id: empty-log, source: Kafka at run time, confidence: possible, any: ["Completed load of Log("], with: ["logEndOffset=0)"], match: ' in \d{5,}ms'}
leads_to:
  - {id: broker-fenced, join: node, within: 5m}
  - {id: heartbeat-failed, join: node, within: 5m}
  - {id: peer-unreachable, join: node, within: 5m}
  - {id: isr-shrunk, join: node, within: 5m}
  - {id: isr-flapping, join: node, within: 5m}
  - {id: under-replicated, join: node, within: 5m}
  - {id: stopped-externally, join: node, within: 5m}
  - {id: controller-unreachable, join: cluster, within: 2m}
  - {id: zookeeper-session-expired, join: cluster, within: 1m}
  - {id: zookeeper-peer-lost, join: cluster, within: 1m}
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: ZooKeeper's log takes long to sync
    want: [disk-slow]
    says: [12400 ms]
    input: WARN fsync-ing the write ahead log in SyncThread:1 took 12400ms which will adversely effect operation latency.
  - name: it is a little slow, again and again
    want: [disk-slow]
    input: |
      [2026-03-02 04:11:00,000] WARN fsync-ing the write ahead log in SyncThread:1 took 1400ms which will adversely effect operation latency.
      [2026-03-02 04:11:20,000] WARN fsync-ing the write ahead log in SyncThread:1 took 2100ms which will adversely effect operation latency.
      [2026-03-02 04:11:40,000] WARN fsync-ing the write ahead log in SyncThread:1 took 1900ms which will adversely effect operation latency.
      [2026-03-02 04:12:00,000] WARN fsync-ing the write ahead log in SyncThread:1 took 3300ms which will adversely effect operation latency.
      [2026-03-02 04:12:20,000] WARN fsync-ing the write ahead log in SyncThread:1 took 1200ms which will adversely effect operation latency.
  - name: one slow sync
    want: []
    input: WARN fsync-ing the write ahead log in SyncThread:1 took 1400ms which will adversely effect operation latency.
  - name: the kernel reports a broker's thread
    want: [disk-slow]
    input: "[Mon Mar  2 04:11:02 2026] INFO: task kafka-scheduler:812 blocked for more than 122 seconds."
  - name: an empty partition takes long to load
    want: [disk-slow]
    input: INFO Completed load of Log(dir=/data/clicks-0, logStartOffset=0, logEndOffset=0) with 1 segments in 14000ms (3/9 completed in /data) (kafka.log.LogManager)
