id: host-memory-short
kind: cause
title: the host has too little free memory for the JVM
summary:
  - {when: [killer-ran], text: "the host or container of {who} ran out of memory"}
  - "the host {has|had} too little free memory for the JVM"
impact: node-down
explain: The operating system refused the JVM memory. This shows only on standard output and in hs_err files, never in server.log.
notes:
  - {when: [killer-ran], text: "This line names the thread that asked for memory. The process that was killed is in a later line, and may be another."}
confirm: ["free -m", "sysctl vm.overcommit_memory vm.max_map_count"]
fix:
  - Lower the heap in KAFKA_HEAP_OPTS (-Xms and -Xmx), or add memory.
  - If memory is free and the failed allocation is small, the limit may be vm.max_map_count; count the lines of /proc/PID/maps.
source: the JDK, Linux and Windows
signals:
  - id: refused
    any: [insufficient memory for the Java Runtime, Could not reserve enough space for, "' (errno=12)", Native memory allocation (m, The paging file is too small,
      Could not allocate metaspace, Could not allocate compressed class space, "fork: Cannot allocate memory", "IOException: Cannot allocate memory"]
  - {id: killer-ran, confidence: possible, any: [invoked oom-killer], with: [java invoked, data-plane-kafk, kafka-]}
leads_to:
  - {id: startup-failed, join: node, within: 1m}
  - {id: broker-exited, join: node, within: 1m}
  - {id: broker-down, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 24h}
cleared_by: [broker-started]
examples:
  - name: the default heap on a small machine
    want: [host-memory-short]
    input: "OpenJDK 64-Bit Server VM warning: INFO: os::commit_memory(0x00000000c0000000, 1073741824, 0) failed; error='Cannot allocate memory' (errno=12)"
  - name: a heap that is too small
    want: [heap-exhausted]
    input: "java.lang.OutOfMemoryError: Java heap space"
  - name: the JVM asks, and another process is killed
    want: [host-memory-short]
    input: |
      [Mon Mar  2 04:11:02 2026] java invoked oom-killer: gfp_mask=0x100cca(GFP_HIGHUSER_MOVABLE), order=0, oom_score_adj=0
      [Mon Mar  2 04:11:02 2026] Out of memory: Killed process 31 (rsync) total-vm:9123456kB
