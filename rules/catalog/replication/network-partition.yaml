id: network-partition
kind: cause
title: nodes that are all alive cannot reach each other
summary:
  - "{who} {is|was} running, but cut off from {peers}"
subject: peer
impact: unavailable
explain: Attempts to open a connection time out, where a stopped process would refuse them, and the logs of both sides go on. The side without the majority of the voters is fenced, and leads nothing until the network is back.
notes:
  - {when: [in-no-isr], text: "In the topic description, {who} leads nothing and is in no ISR."}
  - {when: [voter-behind], text: "In the quorum's description, it is {behind} behind the leader."}
confirm: ["nc -vz -w 5 {host} {port}"]
warn:
  - Do not restart the nodes that still have each other, and do not force a leader election for the one that is cut off.
fix:
  - when: [not recovered]
    text: From the host of broker {node}, test the listeners of the other nodes, and repair the route, the firewall or the network policy. The node rejoins by itself.
  - when: [recovered]
    text: Check that `kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions` prints nothing. Writes with acks=1 that broker {node} took meanwhile may be lost; those with acks=all are not.
  - {when: [recovered], text: "Find what changed in the network, the firewall or the network policy in {period}."}
like: [broker-fenced]
leads_to:
  - {id: controller-unreachable, join: node, within: 5m}
  - {id: isr-shrunk, join: cluster, within: 5m}
  - {id: client-cannot-connect, join: cluster, within: 5m}
cleared_by: [broker-unfenced]
examples:
  - name: two live nodes time out to each other, and one has lost a third too
    want: [network-partition, peer-connection-failed]
    node: "2"
    status: ongoing
    input: |
      [2026-03-02 04:00:10,000] INFO [RaftManager id=2] Disconnecting from node 1 due to socket connection setup timeout. (org.apache.kafka.clients.NetworkClient)
      [2026-03-02 04:00:11,000] INFO [RaftManager id=2] Disconnecting from node 3 due to socket connection setup timeout. (org.apache.kafka.clients.NetworkClient)
      [2026-03-02 04:00:12,000] INFO [RaftManager id=1] Disconnecting from node 2 due to socket connection setup timeout. (org.apache.kafka.clients.NetworkClient)
      [2026-03-02 04:00:13,000] INFO [RaftManager id=3] Disconnecting from node 2 due to socket connection setup timeout. (org.apache.kafka.clients.NetworkClient)
  - name: with one side's log, the peer is only out of reach
    want: [peer-unreachable, peer-connection-failed]
    input: |
      [2026-03-02 04:00:10,000] INFO [ReplicaFetcher replicaId=2, leaderId=1, fetcherId=0] Disconnecting from node 1 due to socket connection setup timeout.
      [2026-03-02 04:00:40,000] INFO [ReplicaFetcher replicaId=2, leaderId=1, fetcherId=0] Disconnecting from node 1 due to socket connection setup timeout.
  - name: older brokers say it in the trace
    want: [network-partition, peer-connection-failed]
    node: "2"
    input: |
      [2026-03-02 04:00:10,000] WARN [ReplicaFetcher replicaId=2, leaderId=1, fetcherId=0] Error in response for fetch request
      java.net.SocketTimeoutException: Failed to connect within 30000 ms
      [2026-03-02 04:00:11,000] WARN [ReplicaFetcher replicaId=2, leaderId=3, fetcherId=0] Error in response for fetch request
      java.net.SocketTimeoutException: Failed to connect within 30000 ms
      [2026-03-02 04:00:12,000] WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Error in response for fetch request
      java.net.SocketTimeoutException: Failed to connect within 30000 ms
      [2026-03-02 04:00:13,000] WARN [ReplicaFetcher replicaId=3, leaderId=2, fetcherId=0] Error in response for fetch request
      java.net.SocketTimeoutException: Failed to connect within 30000 ms
