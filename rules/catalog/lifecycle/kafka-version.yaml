id: kafka-version
kind: state
title: a broker or a client gave its version
does: gives-version
signals:
  - {id: app-info, any: ["Kafka version: ", "Kafka version : "], capture: ['Kafka version ?: (?P<key>\d[\w.-]*)']}
examples:
  - name: the wording to 2.1
    want: [kafka-version]
    input: "INFO Kafka version : 1.1.0 (org.apache.kafka.common.utils.AppInfoParser)"
