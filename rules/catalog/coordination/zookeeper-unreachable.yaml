id: zookeeper-unreachable
kind: cause
title: ZooKeeper cannot be reached
summary:
  - {when: [no-quorum], text: "too few ZooKeeper servers {are|were} connected to change the ensemble"}
  - "ZooKeeper at {address} {cannot|could not} be reached"
  - "ZooKeeper {cannot|could not} be reached"
subject: cluster
impact: unavailable
routine: true
explain: A broker cannot start without ZooKeeper. A running one keeps serving, but no leader or ISR can change. Connections that are accepted and closed at once suggest that ZooKeeper has no quorum.
confirm: ["echo srvr | nc {host} {port}"]
warn:
  - Do not clear ZooKeeper's data; it holds the topics, ACLs and configs.
fix:
  - {when: [not recovered], text: "Check that a majority of the ZooKeeper servers runs, and that this host can reach each address in zookeeper.connect. Running brokers reconnect by themselves."}
  - {when: [not recovered, docker], text: "In a container, localhost is that container. Name ZooKeeper's service in zookeeper.connect, and start the broker after it."}
  - {when: [recovered], text: "Find out in ZooKeeper's own log why it was away. Run three or five servers, and restart one at a time."}
collect:
  - ZooKeeper's own log for {period}.
settings: [zookeeper.connect]
capture: ['(?:occurred: |server:? )(?P<address>(?P<host>[\w.-]+)(?:/[^\s]*)?:(?P<port>\d{4,5}))']
signals:
  - id: gave-up
    source: ZooKeeper and its clients
    any: ["Timed out waiting for connection while in state", Unable to connect to zookeeper server, ZooKeeperClientTimeoutException, ZkTimeoutException, Timed out waiting for connection to Zookeeper]
  - {id: refused, any: ["Socket error occurred: "]}
  - id: refused-with-trace
    any: [closing socket connection and attempting reconnect, Closing socket connection. Attempting reconnect]
    with: [Connection refused, No route to host, ConnectException, unreachable, ConnectionTimeoutException]
  - {id: no-session-yet, confidence: likely, any: [have not heard from server in], match: 'session ?id 0x0\b'}
  - {id: closed-at-once, confidence: likely, at_least: 2, any: [likely server has closed socket]}
  - {id: connection-loss, source: ZooKeeper and its clients, confidence: likely, fallback: true, any: [KeeperErrorCode = ConnectionLoss]}
  - {id: dropped, source: ZooKeeper and its clients, confidence: possible, any: ["unexpected error, closing socket connection and attempting reconnect", Closing socket connection. Attempting reconnect], with: [Connection reset, Broken pipe]}
  - {id: never-served, confidence: likely, any: [closing socket connection and attempting reconnect, Closing socket connection. Attempting reconnect], match: '[Ss]ession ?(id )?0x0\b'}
  # A start gives up after 18 s by default.
  - {id: still-waiting, confidence: likely, until: zookeeper-connected, lasts: 17s, any: ["] Waiting until connected."]}
  - {id: no-quorum, source: ZooKeeper and its clients, confidence: likely, any: [KeeperErrorCode = NewConfigNoQuorum]}
  - {id: not-serving, confidence: likely, any: [ZooKeeperServer not running, is not currently serving requests, Cannot open channel to]}
overrides: [zookeeper-session-expired]
leads_to:
  - {id: startup-failed, join: node, within: 5m}
  - {id: zookeeper-session-expired, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
cleared_by: [zookeeper-connected]
examples:
  - name: the warning names SessionExpiredException, but nothing expired
    want: [zookeeper-unreachable]
    input: |
      WARN Session 0x1a for server zk-1/192.0.2.5:2181, Closing socket connection. Attempting reconnect except it is a SessionExpiredException. (org.apache.zookeeper.ClientCnxn)
      java.net.ConnectException: Connection refused
  - name: one server of the ensemble restarts
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO Socket error occurred: zk-1/192.0.2.5:2181: Connection refused (org.apache.zookeeper.ClientCnxn)
      [2026-03-02 04:11:01,000] INFO Session establishment complete on server zk-2/192.0.2.6:2181, sessionid = 0x1a, negotiated timeout = 18000 (org.apache.zookeeper.ClientCnxn)
  - name: a server that accepts and closes has no quorum
    want: [zookeeper-unreachable]
    input: |
      INFO Unable to read additional data from server sessionid 0x0, likely server has closed socket, closing socket connection and attempting reconnect
  - name: a start gives up
    want: [zookeeper-unreachable]
    input: "kafka.zookeeper.ZooKeeperClientTimeoutException: Timed out waiting for connection while in state: CONNECTING"
  - name: a request loses its connection
    want: [zookeeper-unreachable]
    input: "org.apache.zookeeper.KeeperException$ConnectionLossException: KeeperErrorCode = ConnectionLoss for /brokers/ids"
  - name: the server drops the connection
    want: [zookeeper-unreachable]
    input: |
      WARN Session 0x1a for server zk-1/192.0.2.5:2181, unexpected error, closing socket connection and attempting reconnect
      java.io.IOException: Broken pipe
  - name: a server without a quorum
    want: [zookeeper-unreachable]
    input: This ZooKeeper instance is not currently serving requests
  - name: a start waits, and the log is cut before its error
    want: [zookeeper-unreachable]
    input: |
      [2026-03-02 04:11:00,000] INFO [ZooKeeperClient Kafka server] Waiting until connected. (kafka.zookeeper.ZooKeeperClient)
      [2026-03-02 04:11:18,000] INFO [ZooKeeperClient Kafka server] Closing. (kafka.zookeeper.ZooKeeperClient)
  - name: a start that has to wait a little
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [ZooKeeperClient Kafka server] Waiting until connected. (kafka.zookeeper.ZooKeeperClient)
      [2026-03-02 04:11:09,000] INFO [ZooKeeperClient Kafka server] Connected. (kafka.zookeeper.ZooKeeperClient)
  - name: the ensemble cannot be changed
    want: [zookeeper-unreachable]
    input: "org.apache.zookeeper.KeeperException$NewConfigNoQuorum: KeeperErrorCode = NewConfigNoQuorum"
  - name: each connection is closed at once
    want: [zookeeper-unreachable]
    input: |
      [2026-03-02 04:11:00,000] INFO Unable to read additional data from server sessionid 0x1a, likely server has closed socket (org.apache.zookeeper.ClientCnxn)
      [2026-03-02 04:11:02,000] INFO Unable to read additional data from server sessionid 0x1a, likely server has closed socket (org.apache.zookeeper.ClientCnxn)
      [2026-03-02 04:11:04,000] INFO Unable to read additional data from server sessionid 0x1a, likely server has closed socket (org.apache.zookeeper.ClientCnxn)
