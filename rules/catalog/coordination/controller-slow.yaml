id: controller-slow
kind: effect
title: the controller's events took seconds
summary: ["the events of the controller on node {node} took seconds"]
routine: true
explain: An event's time includes the wait for a majority of the voters, so this shows a slow controller or a quorum in trouble.
collect:
  - controller.log and server.log of each voter for {period}.
signals:
  - {id: event, at_least: 2, within: 10m, any: [Exceptionally slow controller event]}
follows:
  - {id: controller-unreachable, join: cluster, within: 2m}
  - {id: network-partition, join: cluster, within: 2m}
  - {id: peer-unreachable, join: cluster, within: 2m}
  - {id: broker-down, join: cluster, within: 2m}
  - {id: jvm-pause, join: cluster, within: 2m}
examples:
  - name: the leader waits for voters that are gone
    want: [controller-unreachable, controller-slow]
    input: |
      [2026-03-02 04:11:00,000] INFO [RaftManager id=1] Did not receive fetch request from the majority of the voters within 3000ms.
      [2026-03-02 04:11:00,100] ERROR [QuorumController id=1] Exceptionally slow controller event writeNoOpRecord took 3502 ms.
      [2026-03-02 04:11:00,101] ERROR [QuorumController id=1] Exceptionally slow controller event writeNoOpRecord took 3001 ms.
