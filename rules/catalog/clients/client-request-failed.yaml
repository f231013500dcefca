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
    any: ["TimeoutException: Expiring", ms has passed since, not present in metadata after, Failed to update metadata after, Timed out waiting for a node assignment,
      Timeout expired while, "errors.TimeoutException", Timed out waiting to send the call, Message timed out, KafkaTimeoutError, Batch Expired, Failed to send messages after]
  - {id: storage, any: [KAFKA_STORAGE_ERROR, Disk error when trying to access log file]}
  - id: retried
    at_least: 2
    lasts: 10s
    any: [Got error produce response, Received invalid metadata error, Error while fetching metadata with correlation id, The metadata response from the cluster reported a recoverable issue,
      Received unknown topic or partition error, NotLeaderOrFollowerException, NotLeaderForPartitionException, "NetworkException: "]
    none: [ReplicaFetcher, NOT_ENOUGH_REPLICAS, AUTHORIZATION_FAILED]
examples:
  - name: a timeout alone
    want: [client-request-failed]
    input: "org.apache.kafka.common.errors.TimeoutException: Expiring 4 record(s) for clicks-0:120001 ms has passed since batch creation"
  - name: one retry at a leader move
    want: []
    input: "WARN [Producer clientId=p] Got error produce response with correlation id 9 on topic-partition clicks-0, retrying (9 attempts left). Error: NOT_LEADER_OR_FOLLOWER"
