id: transaction-state-invalid
kind: cause
title: a producer's transaction is not in a state that allows its call
summary:
  - {when: [id-expired], text: "the coordinator no longer {knows|knew} the producer's transactional.id"}
  - 'a transaction {is|was} not in a state that allows the call: "{thrown}"'
  - "a transaction {is|was} not in a state that allows the call"
subject: client
impact: client-failing
explain: A producer initialises transactions once, and then begins, sends, and commits or aborts, one transaction at a time. The coordinator also aborts a transaction that outlives transaction.timeout.ms, and forgets an id that is idle.
confirm: ["kafka-transactions.sh --bootstrap-server {bootstrap} describe --transactional-id {id}"]
fix:
  - {when: [id-expired], text: "Create a new producer. If it is idle for longer than the brokers' transactional.id.expiration.ms (7 days by default), raise that or renew the producer sooner."}
  - {when: [not id-expired, not streams, not connect], text: "Check the order of the calls, and that no two threads share the producer's transaction. After an error, abort before you begin again; if that fails, create a new producer."}
  - {when: [refused], text: "See whether the transaction took longer than transaction.timeout.ms. If not, upgrade the client library."}
  - {when: [order], text: "Look for an earlier error of the same producer, which may have left it in this state."}
settings: [transaction.timeout.ms, transactional.id.expiration.ms]
capture: ['transactionalId=(?P<id>[^\],]+)', 'TransactionalId (?P<id>\S+):']
signals:
  - {id: id-expired, confidence: likely, errors: [INVALID_PRODUCER_ID_MAPPING]}
  - {id: refused, confidence: likely, errors: [INVALID_TXN_STATE], any: [Record was not part of an ongoing transaction]}
  - id: order
    confidence: likely
    fallback: true
    any: [Invalid transition attempted from state, before completing a call to initTransactions, to transaction while in state, if a transaction is not in progress,
      Cannot use transactional methods without enabling, Transactional method invoked on a non-transactional, "Cannot attempt operation `", "Cannot call send in state"]
  - id: other-libraries
    source: librdkafka, kafkajs, sarama, franz-go and Spring
    facts: [order]
    confidence: likely
    fallback: true
    any: [Operation not valid in state, "Transaction state exception: ", There is already an ongoing transaction for this producer, "transaction manager: transaction is not ready",
      "transaction manager: invalid transition", cannot produce record transactionally if not in a transaction, No transaction is in process]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
  - {id: client-request-failed, join: cluster, within: 1m}
follows:
  - {id: producer-fenced, join: node, within: 5m}
examples:
  - name: a second begin
    want: [transaction-state-invalid]
    says: [--transactional-id pay-1]
    input: "java.lang.IllegalStateException: TransactionalId pay-1: Invalid transition attempted from state IN_TRANSACTION to state IN_TRANSACTION"
  - name: the coordinator refuses
    want: [transaction-state-invalid]
    input: "org.apache.kafka.common.errors.InvalidTxnStateException: The producer attempted a transactional operation in an invalid state."
  - name: a producer that was idle for a week
    want: [transaction-state-invalid]
    says: [transactional.id.expiration.ms]
    input: "org.apache.kafka.common.errors.InvalidPidMappingException: The producer attempted to use a producer id which is not currently assigned to its transactional id."
  - name: kafkajs
    want: [transaction-state-invalid]
    input: 'KafkaJSNonRetriableError: Transaction state exception: Cannot call "commit" in state "READY"'
  - name: the state that an earlier error left
    want: [unknown-error]
    input: "org.apache.kafka.common.KafkaException: Cannot execute transactional method because we are in an error state"
