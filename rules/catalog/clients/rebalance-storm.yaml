id: rebalance-storm
kind: cause
title: a group rebalances again and again
summary:
  - "{who} rebalanced {times} in {length}"
  - "{who} rebalanced {times}"
subject: group
impact: client-failing
explain: Members keep leaving and joining, and consumption stops each time. Before Kafka 3.2 the broker cannot tell a slow poll from a consumer that was closed.
notes:
  - "The input shows few rounds, but the group is already at generation {reached}."
confirm: ["{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --state"]
fix:
  - Look in the consumers' logs for "poll timeout has expired", crashes, and code that creates a consumer for each request.
  - {when: [not before 2.3, not share-group, not streams-group], text: "If restarts are the reason, a group.instance.id of its own lets each member return without a rebalance."}
collect:
  - {when: [not client-log], text: "The consumer's log for {period}, from any member of group {group}."}
settings: [max.poll.interval.ms, session.timeout.ms]
leads_to:
  - {id: group-rebalancing, join: group, within: 1h}
  - {id: commit-failed, join: group, within: 10m}
  - {id: consumer-stalled, join: group, within: 1h}
  - {id: consumer-falling-behind, join: group, within: 1h}
  - {id: consumer-lagging, join: group, within: 1h}
examples:
  - name: members leave and join
    want: [rebalance-storm]
    input: |
      [2026-03-02 04:11:00,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 11 (reason: removing member m1 on LeaveGroup)
      [2026-03-02 04:11:10,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 12 (reason: Adding new member m2)
      [2026-03-02 04:11:20,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 13 (reason: removing member m2 on LeaveGroup)
      [2026-03-02 04:11:30,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 14 (reason: Adding new member m3)
      [2026-03-02 04:11:40,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 15 (reason: removing member m3 on LeaveGroup)
      [2026-03-02 04:11:50,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 16 (reason: Adding new member m4)
  - name: a deployment only adds members
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 0 (reason: Adding new member m1)
      [2026-03-02 04:11:10,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 1 (reason: Adding new member m2)
      [2026-03-02 04:11:20,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 2 (reason: Adding new member m3)
      [2026-03-02 04:11:30,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 3 (reason: Adding new member m4)
      [2026-03-02 04:11:40,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 4 (reason: Adding new member m5)
      [2026-03-02 04:11:50,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 5 (reason: Adding new member m6)
  - name: two rounds of a group with a long history
    want: [rebalance-storm]
    input: |
      [2026-03-02 04:11:00,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 904 (reason: Adding new member m1)
      [2026-03-02 04:11:20,000] INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 905 (reason: Adding new member m2)
