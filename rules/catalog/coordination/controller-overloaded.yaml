id: controller-overloaded
kind: cause
title: the controller is too slow to answer heartbeats
summary: ["the controller on node {node} {is|was} too slow to work through its events"]
impact: unavailable
explain: One thread handles all of a controller's events. When it falls behind, heartbeats expire in the queue and healthy brokers are fenced. A starved or suspended host, GC pauses, a slow metadata disk or a flood of admin requests does that.
confirm: ["grep -E 'Exceptionally slow|controller events were completed' controller.log | tail -20", "grep -hE 'Pause|real=' kafkaServer-gc.log* | tail -50"]
warn:
  - Do not restart the brokers that were fenced. They rejoin by themselves, and each restart adds to the controller's work.
fix:
  - Check the CPU, swap, GC pauses and metadata disk on the host of broker {node}, and whether that host or its VM was suspended.
  - {when: [not recovered], text: "Pause whatever creates, deletes or reassigns topics in bulk."}
  - {when: [not controller], text: "If the node is a broker too and its load is the reason, move the controllers to nodes of their own."}
collect:
  - controller.log and the GC log (kafkaServer-gc.log) of broker {node} for {period}.
settings: [process.roles, broker.session.timeout.ms]
signals:
  - {id: heartbeat-expired, any: [controller event queue overloaded]}
leads_to:
  - {id: controller-slow, join: node, within: 10m}
  - {id: broker-fenced, join: cluster, within: 2m}
  - {id: heartbeat-failed, join: cluster, within: 2m}
  - {id: controller-request-failed, join: cluster, within: 2m}
  - {id: client-request-failed, join: cluster, within: 5m}
follows:
  - {id: jvm-pause, join: node, within: 2m}
  - {id: host-memory-short, join: node, within: 10m}
examples:
  - name: a heartbeat expires in the queue
    want: [controller-overloaded, broker-fenced]
    verdict: controller-overloaded
    input: |
      [2026-03-02 04:11:00,000] ERROR [QuorumController id=1] processExpiredBrokerHeartbeat: controller event queue overloaded. Timed out heartbeat from broker 3.
      [2026-03-02 04:11:04,000] INFO [QuorumController id=1] Fencing broker 3 because its session has timed out.
  - name: slow events keep coming
    want: [controller-overloaded, controller-slow]
    input: |
      [2026-03-02 04:11:00,000] ERROR [QuorumController id=1] Exceptionally slow controller event createTopics took 5210 ms.
      [2026-03-02 04:11:09,000] ERROR [QuorumController id=1] Exceptionally slow controller event createTopics took 7333 ms.
      [2026-03-02 04:11:20,000] ERROR [QuorumController id=1] Exceptionally slow controller event writeNoOpRecord took 4100 ms.
  - name: the summary of every minute
    want: []
    input: INFO [QuorumController id=1] In the last 60000 ms period, 312 controller events were completed, which took an average of 9.10 ms each.
