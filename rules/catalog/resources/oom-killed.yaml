id: oom-killed
kind: cause
title: the kernel killed the process for lack of memory
summary:
  - "the kernel killed {who} for lack of memory"
impact: node-down
does: takes-down
explain: The heap and the JVM's other memory went past the container's limit or the host's memory. Kafka logs nothing; its log just stops.
confirm: ["dmesg -T | grep -i 'killed process'", "kubectl describe pod {pod} | grep -A6 'Last State'"]
fix:
  - Raise the memory limit, or lower -Xmx to about half of it; buffers, threads and the page cache need the rest.
  - Start the broker, and let log recovery finish.
capture: ['pod[/ ](?P<pod>[\w.-]+)']
signals:
  - {id: broker-thread, confidence: likely, any: [invoked oom-killer], with: [java invoked, data-plane-kafk, kafka-]}
  - {id: cgroup, confidence: likely, any: ["oom-kill:constraint="], with: [task=java]}
  - {id: kubernetes-event, confidence: likely, any: [System OOM encountered], with: ["victim process: java"]}
leads_to:
  - {id: broker-down, join: node, within: 10m}
  - {id: broker-fenced, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 24h}
  - {id: duplicate-broker-id, join: node, within: 5m}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: dmesg names java
    want: [oom-killed]
    input: "[Mon Mar  2 04:11:02 2026] Out of memory: Killed process 4121 (java) total-vm:9123456kB, anon-rss:7012345kB"
  - name: exit code 137 proves only SIGKILL
    want: [unclean-stop]
    input: |
      Last State:     Terminated
        Reason:       Error
        Exit Code:    137
  - name: another process was killed
    want: []
    input: "[Mon Mar  2 04:11:02 2026] Out of memory: Killed process 977 (python3) total-vm:9123456kB"
