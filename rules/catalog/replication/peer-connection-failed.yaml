id: peer-connection-failed
kind: effect
title: connections to a broker failed
summary:
  - "connections to {who} failed"
subject: peer
routine: true
explain: A broker could not reach another one. These lines accuse the peer, and do not say what is wrong with it.
collect:
  - {when: [not own-log], text: "server.log of broker {node} for {period}."}
capture:
  - 'leaderId=(?P<peer>\d+)'
  - 'targetBrokerId=(?P<peer>\d+)'
  - 'to node (?P<peer>\d+) '
  - 'from node (?P<peer>\d+) '
  - '\(id: (?P<peer>\d+) rack'
  - '(?:ReplicaFetcherThread-\d+-|-to-broker-|Connection to )(?P<peer>\d+)\b'
  - '\((?P<host>[\w.-]+)/[^\s)]*:(?P<port>\d+)\)'
  - '(?:Connection to|to node|to broker) (?P<host>[\w.-]+):(?P<port>\d+) \(id'
signals:
  - id: quorum
    any: [could not be established, Error connecting to node]
    with: [RaftManager, ChannelManager, raft-outbound, channel-manager]
  - id: refused
    any: [could not be established, Error connecting to node]
    with: [ReplicaFetcher, targetBrokerId, -to-controller, TransactionCoordinator, TxnMarkerSender, AddPartitionsManager, "[KafkaServer id="]
  - id: fetch
    source: Kafka and its values
    facts: [lost]
    confidence: likely
    any: [Error in response for fetch request, Error in fetch kafka.server, "Error in fetch to broker", "Error in fetch Name", Error sending fetch request, Error when sending leader epoch request]
    with: [ReplicaFetcher]
    none: [Client was shutdown before response was read, InterruptedException]
  - {id: controller, any: [was unsuccessful, fails to send request], with: [connection to broker, Reconnecting to broker], none: [Failed to connect within]}
  - {id: trace-only, confidence: possible, facts: [lost], any: [was disconnected before the response was read, "IOException: Connection to "], none: [Client was shutdown, "clientId="]}
  # A stopped process refuses at once. These mean that packets are lost, or that the peer is hung.
  - id: no-route
    any: [due to socket connection setup timeout, Failed to connect within]
    with: [RaftManager, ChannelManager, ReplicaFetcher, targetBrokerId, RequestSendThread]
  - {id: unanswered, at_least: 2, any: [due to request timeout], with: [RaftManager, ChannelManager, ReplicaFetcher, targetBrokerId]}
  - {id: login, supporting: true, any: [failed authentication due to], with: [RaftManager, ChannelManager, ReplicaFetcher, targetBrokerId]}
overrides: [client-cannot-connect]
examples:
  - name: one broken fetch, and the log goes on
    want: []
    input: |
      [2026-03-02 04:11:00,000] WARN [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Error in response for fetch request (type=FetchRequest)
      java.io.IOException: Connection to 3 was disconnected before the response was read
      [2026-03-02 04:21:00,000] INFO [GroupMetadataManager brokerId=1] Removed 0 expired offsets in 0 milliseconds.
  - name: a voter is refused
    want: [controller-unreachable, peer-connection-failed]
    input: |
      WARN [RaftManager id=4] Connection to node 1 (kafka-1/192.0.2.1:9093) could not be established. Node may not be available.
  - name: a broker takes connections and does not answer
    want: [peer-unreachable, peer-connection-failed]
    input: |
      [2026-03-02 04:11:00,000] INFO [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Disconnecting from node 3 due to request timeout.
      [2026-03-02 04:11:30,000] INFO [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Disconnecting from node 3 due to request timeout.
  - name: only the trace of a fetcher
    want: [peer-connection-failed, peer-unreachable]
    input: |
      java.io.IOException: Connection to 2 was disconnected before the response was read
        at kafka.server.ReplicaFetcherBlockingSend.sendRequest(ReplicaFetcherBlockingSend.scala:110)
