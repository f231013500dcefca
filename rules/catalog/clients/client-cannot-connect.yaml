id: client-cannot-connect
kind: effect
title: a client could not connect
subject: client
impact: client-failing
routine: true
explain: A client cannot tell a stopped broker from a wrong address, a firewall or a listener of another protocol.
confirm: ["nc -vz {host} {port}"]
collect:
  - The broker's server.log for {period}, its advertised.listeners, and the client's bootstrap.servers and security.protocol.
capture: ['node (?P<target>-?\d+) \((?P<host>[\w.-]*)/[^\s)]*:(?P<port>\d+)\)', 'Bootstrap broker (?P<host>[\w.-]+):(?P<port>\d+)']
signals:
  - {id: refused, any: [could not be established, Error connecting to node, terminated during authentication]}
  - {id: bootstrap, any: [Bootstrap broker], with: [disconnected]}
  - id: other-clients
    source: librdkafka, sarama, kafka-python, Go and Node
    facts: [states-reason]
    any: [brokers are down, run out of available brokers, NoBrokersAvailable, "failed: Connection refused", "connect: connection refused", ECONNREFUSED, Broker transport failure, Connection setup timed out]
leads_to:
  - {id: client-request-failed, join: cluster, within: 10m}
examples:
  - name: librdkafka
    want: [client-cannot-connect]
    input: "%3|1772424660.120|FAIL|rdkafka#producer-1| [thrd:kafka:9092/bootstrap]: kafka:9092/bootstrap: Connect to ipv4#192.0.2.4:9092 failed: Connection refused (after 1ms in state CONNECT)"
  - name: the Java client
    want: [client-cannot-connect]
    input: |
      WARN [Producer clientId=p] Connection to node -1 (kafka/192.0.2.4:9092) could not be established. Node may not be available.
      WARN [Producer clientId=p] Bootstrap broker kafka:9092 (id: -1 rack: null) disconnected
