id: service-began
kind: state
title: a ZooKeeper server or a Connect worker began to start
summary:
  - "{who} began to start"
does: begins-run
signals:
  - {id: zookeeper, roles: [zookeeper], any: ["Reading configuration from: "]}
  - {id: worker-info, source: Kafka at run time, roles: [connect], any: ["WorkerInfo values:"]}
  - {id: connect, roles: [connect], any: [worker initializing ..., Kafka MirrorMaker initializing]}
examples:
  - name: ZooKeeper
    want: [service-began]
    input: "[2026-03-02 04:00:00,000] INFO Reading configuration from: config/zookeeper.properties (org.apache.zookeeper.server.quorum.QuorumPeerConfig)"
  - name: Connect
    want: [service-began]
    input: "[2026-03-02 04:00:00,000] INFO Kafka Connect worker initializing ... (org.apache.kafka.connect.cli.AbstractConnectCli:114)"
  - name: Connect's first record
    want: [service-began]
    input: "[2026-03-02 04:00:00,000] INFO WorkerInfo values: (org.apache.kafka.connect.runtime.WorkerInfo:72)"
