id: service-started
kind: state
title: a ZooKeeper server or a Connect worker started
summary:
  - "{who} started"
does: completes-start
signals:
  # A ZooKeeper server does not say that it has started. These come once it holds its port.
  - {id: zookeeper, roles: [zookeeper], any: ["Using checkIntervalMs=", LEADER ELECTION TOOK]}
  - {id: connect, roles: [connect], any: [Kafka Connect started, Kafka MirrorMaker started]}
examples:
  - name: ZooKeeper
    want: [service-started]
    input: "[2026-03-02 04:00:01,000] INFO Using checkIntervalMs=60000 maxPerMinute=10000 (org.apache.zookeeper.server.ContainerManager)"
  - name: Connect
    want: [service-started]
    input: "[2026-03-02 04:00:09,000] INFO Kafka Connect started (org.apache.kafka.connect.runtime.Connect:77)"
