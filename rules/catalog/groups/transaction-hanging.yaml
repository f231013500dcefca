id: transaction-hanging
kind: cause
title: an open transaction holds read_committed consumers back
summary:
  - {when: [overdue], text: "the transaction {id} {is|was} still {state} after {age}, past its timeout, and {holds|held} read_committed consumers back on {held}"}
  - "transactions {hang|hung} on {held}, so read_committed consumers {cannot|could not} get past offset {offset} of {partition}, among others"
  - "a transaction {hangs|hung} on {partition}, so read_committed consumers {cannot|could not} get past offset {offset}"
  - "a transaction {hangs|hung}, so read_committed consumers {cannot|could not} get past offset {offset}"
  - "a consumer {waits|waited} for a transaction that does not end"
subject: cluster
impact: client-failing
explain: A read_committed consumer stops at the first record of the oldest open transaction. If no coordinator knows that transaction, no timeout ends it, and compaction stops there too.
notes:
  - "Producer {producer} opened it, and last wrote {idle} before."
  - {when: [coordinator-done], text: "Its coordinator has no open transaction for that producer."}
confirm: ["kafka-transactions.sh --bootstrap-server {bootstrap} find-hanging --topic {topic}"]
warn:
  - An abort hides the transaction's records from read_committed consumers for good. Abort only what find-hanging lists, as a live transaction would lose a part of its writes.
fix:
  - when: [listed]
    text: "Save the records from offset {offset} in case they are needed: `kafka-console-consumer.sh --bootstrap-server {bootstrap} --topic {topic} --partition {number} --offset {offset} > saved.txt`. End it with Ctrl-C."
  - when: [listed]
    text: "Abort it, and each other one that is listed: `kafka-transactions.sh --bootstrap-server {bootstrap} abort --topic {topic} --partition {number} --start-offset {offset}`."
  - when: [not listed, not overdue]
    text: "Run find-hanging, and abort what it lists with `kafka-transactions.sh abort`. If it lists nothing, a live producer holds a long transaction; have it commit."
  - when: [overdue]
    text: "Read the log of broker {coordinator}, its coordinator, and check that each of its partitions and __transaction_state has a leader and enough in-sync replicas."
  - when: [not overdue, not from 3.6]
    text: "Against a repeat, run brokers of 3.6 or later with transaction.partition.verification.enable=true, the default."
  - when: [not overdue, from 3.6, not transaction.partition.verification.enable=true]
    text: "Against a repeat, keep transaction.partition.verification.enable=true, the default."
settings: [transaction.partition.verification.enable]
signals:
  - {id: unstable-offsets, confidence: possible, any: [still have unstable offsets], at_least: 3, lasts: 5m}
examples:
  - name: find-hanging lists one
    want: [transaction-hanging]
    says: [abort --topic clicks --partition 1 --start-offset 416]
    input: |
      Topic  Partition ProducerId ProducerEpoch CoordinatorEpoch StartOffset LastTimestamp Duration(min)
      clicks 1         7          1             0                416         1772420400000 60
  - name: find-hanging lists none
    want: []
    input: |
      Topic Partition ProducerId ProducerEpoch CoordinatorEpoch StartOffset LastTimestamp Duration(min)
  - name: a consumer cannot fetch its offsets
    want: [transaction-hanging]
    input: |
      [2026-03-02 04:00:00,000] INFO [Consumer clientId=c, groupId=billing] The following partitions still have unstable offsets which are not cleared on the broker side: [clicks-1]
      [2026-03-02 04:00:01,000] INFO [Consumer clientId=c, groupId=billing] The following partitions still have unstable offsets which are not cleared on the broker side: [clicks-1]
      [2026-03-02 04:00:02,000] INFO [Consumer clientId=c, groupId=billing] The following partitions still have unstable offsets which are not cleared on the broker side: [clicks-1]
