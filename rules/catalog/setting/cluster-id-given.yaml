id: cluster-id-given
kind: state
title: a server gave its cluster's id
roles: [server]
signals:
  - {id: zookeeper-mode, any: ["Cluster ID = "], capture: ['Cluster ID = (?P<key>[\w-]+)']}
  - {id: kraft, any: [Creating new QuorumController with clusterId], capture: ['with clusterId (?P<key>[\w-]+)']}
examples:
  - name: a broker has read it from ZooKeeper
    want: [cluster-id-given]
    input: INFO Cluster ID = 5L6g3nShT-eMCtK--X86sw (kafka.server.KafkaServer)
  - name: a controller starts
    want: [cluster-id-given]
    input: INFO [QuorumController id=1] Creating new QuorumController with clusterId 5L6g3nShT-eMCtK--X86sw
