id: group-rebalancing
kind: cause
title: a group is rebalancing
summary:
  - {when: [in-table], text: "{who} {is|was} rebalancing, so its owners and lag are not steady figures"}
  - "{who} {is|was} rebalancing"
subject: group
explain: Until the rebalance ends, owners may show as "-" and offsets stand still, so the lag is not a steady figure. A member that does not poll holds it up for as long as max.poll.interval.ms.
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --state"
fix:
  - Describe the group again in a minute. If it is still rebalancing, find the member that is busy or stuck.
collect:
  - The coordinator's "Preparing to rebalance" lines for group {group}, which give the reason.
settings: [max.poll.interval.ms]
signals:
  - id: client
    source: Kafka at run time
    confidence: possible
    any: [failed since group is rebalancing, "The group is rebalancing, so a rejoin is needed", group is already rebalancing]
    capture: ['groupId=(?P<group>[^\]]+)\]']
    at_least: 3
    lasts: 1m
  - {id: refused, roles: [client], errors: [REBALANCE_IN_PROGRESS], confidence: possible, fallback: true, at_least: 2}
examples:
  - name: a state with a blank strategy
    want: [group-rebalancing]
    input: |
      GROUP   COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE              #MEMBERS
      billing kafka-1:9092 (1)                     PreparingRebalance 2
  - name: a stable group
    want: []
    input: |
      GROUP   COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE  #MEMBERS
      billing kafka-1:9092 (1) range               Stable 2
  - name: a consumer is told to rejoin, until its log ends
    want: [group-rebalancing]
    input: |
      [2026-03-02 04:11:00,000] INFO [Consumer clientId=c, groupId=billing] Attempt to heartbeat failed since group is rebalancing
      [2026-03-02 04:11:03,000] INFO [Consumer clientId=c, groupId=billing] Attempt to heartbeat failed since group is rebalancing
      [2026-03-02 04:11:06,000] INFO [Consumer clientId=c, groupId=billing] Attempt to heartbeat failed since group is rebalancing
  - name: another library's requests are refused meanwhile
    want: [group-rebalancing]
    input: |
      %4|1772424669.120|COMMITFAIL|rdkafka#consumer-1| [thrd:main]: Offset commit failed: Broker: Group rebalance in progress
      %4|1772424670.120|COMMITFAIL|rdkafka#consumer-1| [thrd:main]: Offset commit failed: Broker: Group rebalance in progress
