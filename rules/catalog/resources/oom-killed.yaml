id: oom-killed
kind: cause
title: the kernel killed the process for lack of memory
summary:
  - {when: [exit-code-only], text: "the container of {who} may have run out of memory"}
  - "the kernel killed {who} for lack of memory"
impact: node-down
does: takes-down
explain: The heap and the JVM's other memory went past the container's limit or the host's memory. Kafka logs nothing; its log just stops.
notes:
  - {when: [exit-code-only], text: "Exit code 137 proves only SIGKILL, which `docker kill` sends too. The input shows no shutdown before it."}
confirm:
  - "dmesg -T | grep -i 'killed process'"
  - {when: [not docker, not exit-code-only], text: "kubectl describe pod {pod} | grep -A6 'Last State'"}
  - {when: [docker], text: "docker inspect -f '{{.State.OOMKilled}}' CONTAINER"}
  - {when: [exit-code-only, not docker], text: "docker inspect -f '{{.State.OOMKilled}}' CONTAINER"}
fix:
  - Raise the memory limit, or lower -Xmx to about half of it; buffers, threads and the page cache need the rest.
  - {when: [not recovered], text: "Start {who}, and let its start finish."}
  - {when: [recovered, not client, not zookeeper], text: "Check that every replica is back: `kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions` must list nothing. What the broker had acknowledged was in the page cache, which outlives a kill."}
capture: ['pod[/ ](?P<pod>[\w.-]+)']
source: Linux and Kubernetes
signals:
  - {id: cgroup, confidence: likely, any: ["oom-kill:constraint="], with: [task=java]}
  - {id: kubernetes-event, confidence: likely, any: [System OOM encountered], with: ["victim process: java"]}
leads_to:
  - {id: broker-down, join: node, within: 10m}
  - {id: broker-fenced, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 24h}
  - {id: duplicate-broker-id, join: node, within: 5m}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
preceded_by:
  - {id: host-memory-short, join: node, within: 1m}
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
  - name: the kernel's whole account
    want: [oom-killed, host-memory-short]
    verdict: oom-killed
    input: |
      [Mon Mar  2 04:11:02 2026] java invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0
      [Mon Mar  2 04:11:02 2026] oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),task=java,pid=4121,uid=1000
  - name: the node's event
    want: [oom-killed]
    input: "System OOM encountered, victim process: java, pid: 4121"
  - name: a container dies unasked
    want: [oom-killed, unclean-stop]
    says: [proves only SIGKILL]
    input: |
      [2026-03-02 04:11:00,000] INFO [KafkaServer id=1] started (kafka.server.KafkaServer)
      kafka-1 exited with code 137
  - name: docker stop does not wait for the shutdown
    want: [unclean-stop]
    input: |
      [2026-03-02 04:11:00,000] INFO [KafkaServer id=1] shutting down (kafka.server.KafkaServer)
      kafka-1 exited with code 137
