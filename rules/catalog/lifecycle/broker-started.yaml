id: broker-started
kind: state
title: the broker started
summary:
  - "{who} started"
roles: [server]
does: completes-start
signals:
  - {id: kraft, any: [Kafka Server started]}
  - {id: zookeeper-mode, any: ["[KafkaServer id=", "[Kafka Server "], with: ["] started", "], started"]}
examples:
  - name: the wording to 0.11
    want: [broker-started]
    input: INFO [Kafka Server 0], started (kafka.server.KafkaServer)
