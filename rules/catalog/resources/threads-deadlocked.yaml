id: threads-deadlocked
kind: cause
title: threads wait for each other's locks
summary:
  - {when: [no-holder], text: "{stuck} request and quorum threads of {who} wait for a lock that no thread is seen to hold"}
  - "threads of {who} are deadlocked: {threads}"
impact: unavailable
persists: true
explain: A deadlock never ends by itself. The process stays up and may keep its session, so nothing takes over from it.
notes:
  - {when: [no-holder], text: "They wait in {frame}. A dump does not name the holders of a read lock."}
  - {when: [no-holder, from 2.1, before 2.1.1], text: "Kafka 2.1.0 has such a deadlock, KAFKA-7697, which 2.1.1 fixes."}
confirm: ["jcmd PID Thread.print -l"]
fix:
  - Keep this dump and take a second one. If the same threads wait in both, they will not move again.
  - {when: [not recovered], text: "Restart {who}. A clean stop may hang on the same locks; then kill it, once its partitions have in-sync replicas elsewhere."}
  - Upgrade to the latest patch of the code in the waiting frames, be it Kafka or a plug-in, or report the dump to its makers.
like: [disk-slow]
leads_to:
  - {id: fd-limit, join: node, within: 24h}
cleared_by: [broker-started]
examples:
  - name: two threads hold what the other wants
    want: [threads-deadlocked]
    input: |
      "data-plane-kafka-request-handler-0" #51 daemon prio=5 os_prio=0 tid=0x00007f01 nid=0x51 waiting for monitor entry [0x00007f11]
         java.lang.Thread.State: BLOCKED (on object monitor)
      	at kafka.log.UnifiedLog.append(UnifiedLog.scala:800)
      	- waiting to lock <0x00000000c0000001> (a java.lang.Object)
      	- locked <0x00000000c0000002> (a java.lang.Object)

      "kafka-scheduler-1" #52 daemon prio=5 os_prio=0 tid=0x00007f02 nid=0x52 waiting for monitor entry [0x00007f12]
         java.lang.Thread.State: BLOCKED (on object monitor)
      	at kafka.log.UnifiedLog.flush(UnifiedLog.scala:1700)
      	- waiting to lock <0x00000000c0000002> (a java.lang.Object)
      	- locked <0x00000000c0000001> (a java.lang.Object)
  - name: an idle handler
    want: []
    input: |
      "data-plane-kafka-request-handler-0" #51 daemon prio=5 os_prio=0 tid=0x00007f01 nid=0x51 waiting on condition [0x00007f11]
         java.lang.Thread.State: TIMED_WAITING (parking)
      	at jdk.internal.misc.Unsafe.park(java.base@17.0.9/Native Method)
      	at kafka.network.RequestChannel.receiveRequest(RequestChannel.scala:470)
