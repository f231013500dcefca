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
