id: zookeeper-connected
kind: state
title: a ZooKeeper session was established
signals:
  - {id: established, any: [Session establishment complete on server]}
examples:
  - name: a reconnection
    want: [zookeeper-connected]
    input: INFO Session establishment complete on server zk-2/192.0.2.6:2181, sessionid = 0x1a, negotiated timeout = 18000
