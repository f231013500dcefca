id: client-request-failed
kind: effect
title: a client's requests failed or timed out
subject: client
impact: client-failing
routine: true
explain: A client's timeout looks the same for a full disk, a dead broker and a broken network. The broker's log tells them apart.
warn:
  - A write that timed out may still be in the log; sending it again can duplicate it.
collect:
  - server.log of the brokers for {period}, and `kafka-topics.sh --bootstrap-server {bootstrap} --describe`.
signals:
  - id: timeout
    source: Kafka, librdkafka and kafka-python
    facts: [states-reason]
    any: ["TimeoutException: Expiring", ms has passed since, not present in metadata after, Failed to update metadata after, Timed out waiting for a node assignment,
      Timeout expired while, "errors.TimeoutException", Timed out waiting to send the call, Message timed out, KafkaTimeoutError, Batch Expired, Failed to send messages after]
  - id: other-clients
    facts: [states-reason]
    source: librdkafka, franz-go and kafkajs
    errors: [REQUEST_TIMED_OUT]
    any: ["request(s) timed out", "message(s) timed out", "Local: Timed out", records have timed out before, record failed after being retried, KafkaJSRequestTimeoutError]
    roles: [client, connect, streams, tool]
  - id: unanswered
    facts: [states-reason]
    roles: [client, connect, streams]
    any: [due to request timeout, Error sending fetch request]
    none: [ReplicaFetcher, RaftManager, ChannelManager, Controller]
  - {id: storage, facts: [states-reason], any: [KAFKA_STORAGE_ERROR, Disk error when trying to access log file]}
  - id: retried
    facts: [states-reason]
    at_least: 2
    lasts: 10s
    any: [Got error produce response, Received invalid metadata error, Error while fetching metadata with correlation id, The metadata response from the cluster reported a recoverable issue,
      Received unknown topic or partition error, NotLeaderOrFollowerException, NotLeaderForPartitionException, "NetworkException: "]
    none: [ReplicaFetcher, -repartition=UNKNOWN, NOT_ENOUGH_REPLICAS, AUTHORIZATION_FAILED]
examples:
  - name: a timeout alone
    want: [client-request-failed]
    input: "org.apache.kafka.common.errors.TimeoutException: Expiring 4 record(s) for clicks-0:120001 ms has passed since batch creation"
  - name: one retry
    want: []
    input: "WARN [Producer clientId=p] Got error produce response with correlation id 9 on topic-partition clicks-0, retrying (9 attempts left). Error: NETWORK_EXCEPTION"
  - name: librdkafka gives up on a connection
    want: [client-request-failed]
    input: "%3|1772424660.120|FAIL|rdkafka#producer-1| [thrd:kafka:9092/1]: kafka:9092/1: 2 request(s) timed out: disconnect (after 60012ms in state UP)"
  - name: the broker's disk
    want: [client-request-failed]
    input: "WARN [Producer clientId=p] Got error produce response with correlation id 9 on topic-partition clicks-0, retrying (9 attempts left). Error: KAFKA_STORAGE_ERROR"
  - name: a consumer says so only at INFO
    want: [client-request-failed]
    input: INFO [Consumer clientId=c, groupId=billing] Disconnecting from node 1 due to request timeout.
