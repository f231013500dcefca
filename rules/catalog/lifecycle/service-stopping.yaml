id: service-stopping
kind: state
title: a Connect worker began to shut down
summary:
  - "{who} began to shut down"
does: asks-stop
signals:
  - {id: connect, roles: [connect], any: [Kafka Connect stopping, Kafka MirrorMaker stopping]}
examples:
  - name: Connect
    want: [service-stopping]
    input: "[2026-03-02 05:00:00,000] INFO Kafka Connect stopping (org.apache.kafka.connect.runtime.Connect:87)"
