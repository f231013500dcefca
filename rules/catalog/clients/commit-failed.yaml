id: commit-failed
kind: effect
title: a consumer could not commit its offsets
subject: group
impact: client-failing
routine: true
explain: The member was no longer in its group, or the coordinator was away. The records since its last commit are processed again.
collect:
  - The consumer's log from before the failure, and the coordinator's lines about group {group}.
capture: ['groupId=(?P<group>[^\]]+)\]']
signals:
  - {id: thrown, any: [CommitFailedException, Offset commit cannot be completed since, Commit cannot be completed since]}
  - {id: logged, facts: [states-reason], at_least: 3, any: [Offset commit failed on partition, auto-commit of offsets, Auto offset commit failed, RebalanceInProgressException]}
examples:
  - name: the member was removed, for a reason that is not shown
    want: [commit-failed]
    input: "org.apache.kafka.clients.consumer.CommitFailedException: Offset commit cannot be completed since the consumer is not part of an active group for auto partition assignment"
  - name: an exception inside the message is the reason
    want: [commit-failed]
    says: [the ledger is sealed]
    input: "WARN [Consumer clientId=c, groupId=billing] Giving up after org.apache.kafka.clients.consumer.CommitFailedException as the ledger is sealed"
