id: producer-fenced
kind: cause
title: a transactional producer was fenced
subject: client
impact: client-failing
explain: Either two instances share a transactional.id, or a transaction outlived transaction.timeout.ms and the coordinator aborted it.
confirm: ["kafka-transactions.sh --bootstrap-server {bootstrap} describe --transactional-id {id}", "grep 'Completed rollback of ongoing transaction' server.log"]
fix:
  - {when: [not streams], text: "If the coordinator logged a rollback, commit sooner or raise transaction.timeout.ms. Otherwise give each instance a transactional.id of its own."}
  - {when: [streams], text: "Streams rejoins by itself. If it recurs, look for processing that takes longer than producer.transaction.timeout.ms, which Streams sets to 10 s, and raise that."}
  - {when: [not streams, not connect], text: "A fenced producer cannot go on; close it and create a new one."}
settings: [transaction.timeout.ms]
capture: ['transactionalId=(?P<id>[^\],]+)']
signals:
  - id: fenced
    source: Kafka and librdkafka
    errors: [PRODUCER_FENCED, INVALID_PRODUCER_EPOCH]
    any: [There is a newer producer with the same transactionalId, attempted to produce with an old epoch, attempted an operation with an old epoch, epoch is no longer valid,
      fenced by a newer instance, fenced by newer instance, has been fenced by another producer, which is smaller than the last seen epoch, Producer got fenced]
leads_to:
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: two instances
    want: [producer-fenced]
    input: "org.apache.kafka.common.errors.ProducerFencedException: There is a newer producer with the same transactionalId which fences the current one."
  - name: a later call on the fenced producer, without the exception's name
    want: [producer-fenced]
    input: "ERROR Send failed: Producer with transactionalId 'billing-1' and (producerId=7, epoch=2) has been fenced by another producer with the same transactionalId"
  - name: a fenced leader epoch is a leader move
    want: []
    input: WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Received FENCED_LEADER_EPOCH from the leader for partition clicks-0
