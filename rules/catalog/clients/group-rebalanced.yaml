id: group-rebalanced
kind: state
title: a group rebalanced
subject: group
capture: ['rebalance group (?P<group>.+?) in state', '(?:rebalance|restabilize) group (?P<group>.+?) with old']
signals:
  - {id: first, any: [with old generation 0], with: [Preparing to re]}
  - {id: join, source: Kafka at run time, any: ["reason: Adding new member"]}
  - {id: closed, any: [Preparing to rebalance group], with: [the consumer is being closed, the consumer unsubscribed from all topics]}
  # A Connect worker joins again whenever a connector is added or changed.
  - {id: connector-changed, source: Kafka at run time, any: ["reason: Leader connect-", "metadata for member connect-"], with: [Preparing to re]}
  - {id: other, any: [Preparing to rebalance group, Preparing to restabilize group]}
examples:
  - name: the wording of 0.10
    want: [group-rebalanced]
    input: "INFO [GroupCoordinator 0]: Preparing to restabilize group billing with old generation 4"
  - name: a consumer closes
    want: [group-rebalanced]
    input: "INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance with old generation 4 (reason: Removing member m-1 on LeaveGroup; client reason: the consumer is being closed)"
  - name: a Connect worker's assignment changes
    want: [group-rebalanced]
    input: "INFO [GroupCoordinator 1]: Preparing to rebalance group workers in state PreparingRebalance with old generation 4 (reason: Leader connect-1-7f re-joining group during Stable)"
