id: connection-limit
kind: cause
title: connections are refused at a limit
summary:
  - {when: [per-address], text: "{who} {refuses|refused} connections from {address}, which {has|had} its maximum of {limit}"}
  - {when: [zookeeper-limit], text: "ZooKeeper {refuses|refused} connections from {address}, which {has|had} its maximum of {limit}"}
  - {when: [conntrack], text: "the host's table of tracked connections {is|was} full"}
  - {when: [backlog], text: "more clients {connect|connected} at once than the port's backlog holds"}
  - "connections {are|were} refused at a limit"
impact: client-failing
explain: Connections that are open keep working, and new ones are closed or dropped, so clients see only disconnections and timeouts. The usual reason is an application that creates clients and never closes them.
confirm:
  - {when: [not conntrack], text: "ss -tn state established | awk '{sub(/:[0-9]+$/, \"\", $4); print $4}' | sort | uniq -c | sort -n | tail"}
  - {when: [conntrack], text: "sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max"}
fix:
  - {when: [backlog], text: "Raise socket.listen.backlog.size (from Kafka 3.2) and net.core.somaxconn, and look for clients that reconnect in a loop."}
  - {when: [not conntrack, not backlog], text: "Find the application at {address} that holds so many connections, and make it reuse or close its clients. Behind a NAT or a proxy, many share one address."}
  - {when: [per-address], text: "If it needs them all, raise max.connections.per.ip, or add its address to max.connections.per.ip.overrides. Both can change without a restart."}
  - {when: [zookeeper-limit], text: "If it needs them all, raise maxClientCnxns, and restart the ZooKeeper servers one at a time."}
  - {when: [conntrack], text: "Raise net.netfilter.nf_conntrack_max on the host, then look for clients that connect anew for each request."}
settings: [max.connections.per.ip, max.connections.per.ip.overrides, max.connections]
signals:
  - id: per-address
    any: [address already has the configured maximum of]
    capture: ['connection from [^/\s]*/(?P<address>[^\s,]+)', 'maximum of (?P<limit>\d+)']
  - id: zookeeper-limit
    any: [Too many connections from]
    with: [" - max is "]
    capture: ['connections from [^/\s]*/(?P<address>[^\s,]+)', 'max is (?P<limit>\d+)']
  - {id: conntrack, confidence: likely, source: Linux, any: ["table full, dropping packet"]}
  - {id: backlog, confidence: possible, source: Linux, any: [SYN flooding on port], match: 'port \S*909\d'}
leads_to:
  - {id: client-cannot-connect, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: peer-unreachable, join: node, within: 10m}
  - {id: zookeeper-unreachable, join: cluster, within: 10m}
examples:
  - name: a broker says so at INFO
    want: [connection-limit]
    says: [192.0.2.7, maximum of 50]
    input: INFO Rejected connection from /192.0.2.7, address already has the configured maximum of 50 connections. (kafka.network.Acceptor)
  - name: ZooKeeper's limit
    want: [connection-limit]
    says: [maxClientCnxns]
    input: "WARN Error accepting new connection: Too many connections from /192.0.2.7 - max is 60 (org.apache.zookeeper.server.NIOServerCnxnFactory)"
  - name: the kernel's table
    want: [connection-limit]
    input: "[Mon Mar  2 04:11:02 2026] nf_conntrack: nf_conntrack: table full, dropping packet"
  - name: out of descriptors
    want: [fd-limit]
    input: "java.io.IOException: Too many open files"
  - name: a storm of connections
    want: [connection-limit]
    says: [somaxconn]
    input: "[Mon Mar  2 04:11:02 2026] TCP: request_sock_TCP: Possible SYN flooding on port 9092. Sending cookies."
