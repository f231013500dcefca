id: last-replica-stopping
kind: state
title: a stopping broker leads partitions that no other replica can take
roles: [server]
signals:
  - {id: remaining, any: [Remaining partitions to move]}
examples:
  - name: the last broker of a cluster stops
    want: [last-replica-stopping]
    input: "INFO [KafkaServer id=0] Remaining partitions to move: [RemainingPartition(topicName='clicks', partitionIndex=1)] (kafka.server.KafkaServer)"
