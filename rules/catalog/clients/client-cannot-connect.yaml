id: client-cannot-connect
kind: effect
title: a client could not connect
subject: client
impact: client-failing
routine: true
explain: A client cannot tell a stopped broker from a wrong address, a firewall or a listener of another protocol.
notes:
  - {when: [advertised-loopback], text: "The client had this loopback address from the cluster. If the broker runs on another host or in a container, its advertised.listeners is wrong; if not, it was away."}
  - {when: [zookeeper-port], text: "Port 2181 is ZooKeeper's by default. A client's bootstrap servers must be brokers."}
confirm: ["nc -vz {host} {port}"]
collect:
  - The broker's server.log for {period}, its advertised.listeners, and the client's bootstrap.servers and security.protocol.
capture: ['node (?P<target>-?\d+) \((?P<host>[\w.-]*)/[^\s)]*:(?P<port>\d+)\)', 'Bootstrap broker (?P<host>[\w.-]+):(?P<port>\d+)']
signals:
  - {id: advertised-loopback, any: [could not be established], with: ["/127.0."], none: [node -]}
  - {id: zookeeper-port, source: Kafka and librdkafka, facts: [states-reason], any: [Bootstrap broker, "2181/bootstrap: "], with: [":2181"]}
  - {id: refused, any: [could not be established, Error connecting to node, terminated during authentication]}
  - {id: bootstrap, any: [Bootstrap broker], with: [disconnected]}
  - id: other-clients
    source: librdkafka, sarama, kafka-python, kafkajs, kafka-go, Go and Node
    facts: [states-reason]
    any: [brokers are down, run out of available brokers, NoBrokersAvailable, "failed: Connection refused", "connect: connection refused", ECONNREFUSED, Broker transport failure, Connection setup timed out,
      All broker connections are down, KafkaJSConnectionError, Failed to connect to seed broker, KafkaConnectionError, Unable to bootstrap from, "failed to dial: "]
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
  - name: a loopback address that a broker gave
    want: [client-cannot-connect]
    says: [its advertised.listeners is wrong]
    input: WARN [Producer clientId=p] Connection to node 1 (localhost/127.0.0.1:9092) could not be established. Node may not be available.
  - name: ZooKeeper for a broker
    want: [client-cannot-connect]
    says: [must be brokers]
    input: "WARN [Producer clientId=p] Bootstrap broker zk:2181 (id: -1 rack: null) disconnected"
