id: zookeeper-connected
kind: state
title: a ZooKeeper session was established
signals:
  - {id: established, any: [Session establishment complete on server]}
  # The broker's own word for it, which stays when ZooKeeper's logger is turned down.
  - {id: waited, any: ["] Connected."], with: [ZooKeeperClient]}
examples:
  - name: a reconnection
    want: [zookeeper-connected]
    input: INFO Session establishment complete on server zk-2/192.0.2.6:2181, sessionid = 0x1a, negotiated timeout = 18000
  - name: the wait of a start ends
    want: [zookeeper-connected]
    input: INFO [ZooKeeperClient Kafka server] Connected. (kafka.zookeeper.ZooKeeperClient)
