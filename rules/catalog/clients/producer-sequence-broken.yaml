id: producer-sequence-broken
kind: cause
title: the broker cannot follow an idempotent producer's sequence
summary:
  - {when: [forgotten], text: "the broker {has|had} no state left for an idempotent producer"}
  - "the broker {finds|found} a gap in an idempotent producer's sequence"
subject: client
impact: client-failing
routine: true
explain: The broker remembers each producer's last sequence number. It forgets an idle producer, and before 2.5 one whose records were all deleted. A gap follows a batch that failed, or a log that was cut.
confirm: ["kafka-transactions.sh --bootstrap-server {bootstrap} describe-producers --topic {topic} --partition {partition_id}"]
warn:
  - Turning idempotence off hides the error, and lets retries duplicate and reorder records.
fix:
  - {when: [not forgotten], text: "Look just before it for a batch that failed or expired, and for a leader election. After an unclean one, acknowledged records are gone."}
  - {when: [not recovered], text: "If the producer does not recover, close it, create a new one, and send again what was not acknowledged."}
  - {when: [forgotten], text: "Run 2.5 or later on brokers and clients, where the producer recovers by itself. For one that writes rarely, raise the brokers' producer.id.expiration.ms (before 3.4, transactional.id.expiration.ms)."}
signals:
  - {id: forgotten, errors: [UNKNOWN_PRODUCER_ID], any: [Found no record of producerId]}
  - id: gap
    confidence: likely
    errors: [OUT_OF_ORDER_SEQUENCE_NUMBER]
    any: [Out of order sequence number for producer, Invalid sequence number for new epoch]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
  - {id: client-request-failed, join: cluster, within: 1m}
follows:
  - {id: unclean-election, join: cluster, within: 10m}
  - {id: records-truncated, join: cluster, within: 10m}
  - {id: leader-changing, join: cluster, within: 1m}
  - {id: min-isr-unmet, join: cluster, within: 5m}
  - {id: log-dir-failed, join: cluster, within: 10m}
  - {id: broker-down, join: cluster, within: 5m}
  - {id: broker-fenced, join: cluster, within: 1m}
  - {id: record-too-large, join: cluster, within: 1m}
  - {id: record-rejected, join: cluster, within: 1m}
  - {id: record-timestamp-invalid, join: cluster, within: 1m}
examples:
  - name: the broker forgot the producer
    want: [producer-sequence-broken]
    says: [producer.id.expiration.ms]
    input: "org.apache.kafka.common.errors.UnknownProducerIdException: Found no record of producerId=7 on the broker."
  - name: a gap
    want: [producer-sequence-broken]
    input: "org.apache.kafka.common.errors.OutOfOrderSequenceException: Out of order sequence number for producer 7 at offset 90 in partition clicks-0: 12 (incoming seq. number), 8 (current end sequence number)"
  - name: a new producer id is no fault
    want: []
    input: INFO [Producer clientId=p] ProducerId set to 7 with epoch 0
