id: peer-unreachable
kind: cause
title: a running broker cannot be reached by its peers
summary:
  - {when: [self-accuser], text: "broker {accuser} {cannot|could not} connect to {who}, nor to itself"}
  - {when: [no-answer, one-accuser], text: "{who} {does|did} not answer node {accuser}"}
  - {when: [one-accuser], text: "{who} {cannot|could not} be reached from node {accuser}"}
  - {when: [no-answer], text: "{who} {does|did} not answer its peers"}
  - "{who} {cannot|could not} be reached by its peers"
subject: peer
impact: unavailable
explain: Connections to the broker fail although nothing shows that it stopped. Suspect the network, a firewall, its advertised address, or a broker too busy to answer.
notes:
  - {when: [log-missing], text: "The log of {who} is not in the input."}
  - {when: [log-goes-on], text: "The log of {who} goes on meanwhile, so it was running."}
  - {when: [log-coarse], text: "The input is too long to tell whether {who} logged at that moment; run again with --since and --until."}
  - {when: [log-ends], text: "The log of {who} ends at {last_line}, but no connection to it was refused. It may be hung, and not stopped."}
  - {when: [self-accuser], text: "A broker that fails to reach itself points at advertised.listeners or a firewall, not at stopped peers."}
  - {when: [in-no-isr], text: "In the topic description, {who} leads nothing and is in no ISR."}
  - {when: [voter-behind], text: "In the quorum's description, it is {behind} behind the leader."}
confirm:
  - "nc -vz -w 5 {host} {port}"
  - {when: [not controller], text: "kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions"}
  - {when: [controller, not before 3.3], text: "kafka-metadata-quorum.sh --bootstrap-server {bootstrap} describe --replication"}
fix:
  - {when: [not recovered, one-accuser], text: "From the host of node {accuser}, connect to the port of broker {node} with `nc -vz -w 5 {host} {port}`."}
  - {when: [not recovered, not one-accuser], text: "From the host of a node that complains, connect to the port of broker {node} with `nc -vz -w 5 {host} {port}`."}
  - {when: [not recovered], text: "If that fails, repair the route, the firewall or the address that broker {node} advertises."}
  - when: [not recovered]
    text: If it connects, take a thread dump of broker {node} with `jcmd PID Thread.print` before any restart, and look at its disks and GC log. A hung disk or a deadlock looks like this.
  - {when: [recovered], text: "Look at the network, and at the disks and GC log of broker {node}, for {period}."}
collect:
  - {when: [not own-log], text: "server.log of broker {node} for {period}."}
  - The GC log (kafkaServer-gc.log) and `dmesg -T` of broker {node}.
settings: [advertised.listeners]
capture: ['\((?P<host>[\w.-]+)/[^\s)]*:(?P<port>\d+)\)']
leads_to:
  - {id: peer-connection-failed, join: node, within: 10m}
  - {id: isr-shrunk, join: cluster, within: 5m}
  - {id: under-replicated, join: cluster, within: 1h}
  - {id: min-isr-unmet, join: cluster, within: 10m}
  - {id: coordinator-unavailable, join: cluster, within: 5m}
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
