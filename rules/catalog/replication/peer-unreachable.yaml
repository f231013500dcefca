id: peer-unreachable
kind: cause
title: a running broker cannot be reached by its peers
subject: peer
impact: unavailable
explain: Connections to the broker fail although nothing shows that it stopped. Suspect the network, a firewall, its advertised address, or a broker too busy to answer.
confirm: ["nc -vz {host} {port}", "kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions"]
fix:
  - From the peer's host, test the address that broker {node} advertises, and repair the route, the firewall or advertised.listeners.
  - If the port answers, look at that broker's request queue, disks and GC log.
collect:
  - server.log of broker {node} for {period}.
  - The GC log (kafkaServer-gc.log) and `dmesg -T` of broker {node}.
settings: [advertised.listeners]
capture: ['\((?P<host>[\w.-]+)/[^\s)]*:(?P<port>\d+)\)']
leads_to:
  - {id: peer-connection-failed, join: node, within: 10m}
  - {id: isr-shrunk, join: cluster, within: 5m}
  - {id: under-replicated, join: cluster, within: 1h}
  - {id: min-isr-unmet, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
examples:
  - name: the accused broker logs on
    want: [peer-unreachable, peer-connection-failed]
    input: |
      [2026-03-02 04:11:00,000] WARN [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Connection to node 3 (kafka-3/192.0.2.3:9092) could not be established. Broker may not be available.
      [2026-03-02 04:11:20,000] INFO [GroupMetadataManager brokerId=3] Removed 0 expired offsets in 0 milliseconds.
      [2026-03-02 04:11:40,000] WARN [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Connection to node 3 (kafka-3/192.0.2.3:9092) could not be established. Broker may not be available.
  - name: the accused broker's log has ended
    want: [broker-down, peer-connection-failed]
    input: |
      [2026-03-02 04:10:50,000] INFO [GroupMetadataManager brokerId=3] Removed 0 expired offsets in 0 milliseconds.
      [2026-03-02 04:11:00,000] WARN [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Connection to node 3 (kafka-3/192.0.2.3:9092) could not be established. Broker may not be available.
      [2026-03-02 04:11:40,000] WARN [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Connection to node 3 (kafka-3/192.0.2.3:9092) could not be established. Broker may not be available.
