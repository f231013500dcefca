id: connector-external-unreachable
kind: cause
title: a connector cannot reach the system that it reads or writes
summary:
  - 'the system behind the connector {cannot|could not} be reached: "{thrown}"'
  - "the system behind the connector {cannot|could not} be reached"
subject: task
roles: [connect]
impact: client-failing
explain: The connection that failed is the plug-in's own, to a database, a store or a service. Kafka's brokers have no part in it.
confirm: ["curl -s http://{worker}/connectors/{connector}/status"]
fix:
  - {when: [not recovered], text: "Check that the other system is up, and try the host and port of the connector's configuration from the worker's own machine. In a container, localhost is that container."}
  - To ride out short outages, raise the plug-in's own retry settings. errors.tolerance does not cover them.
capture:
  - 'Task\{id=(?P<task>[^}]+)\}'
  - '(?:Task|in task|start task) (?P<task>\S+-\d+)\b'
  - '(?:Task\{id=|Task |in task |start task )(?P<connector>[^\s}]+)-\d+\b'
  - '(?:Connector\{id=|\[)(?P<connector>[^\s|}]+)(?:\}|\|task-|\|worker)'
  - '"worker_id": ?"(?P<worker>[^"]+)"'
source: the JDK, plug-ins and their client libraries
signals:
  - id: network
    any: [java.net.ConnectException, UnknownHostException, NoRouteToHostException, SocketTimeoutException, java.net.SocketException, UnresolvedAddressException,
      Connection refused, Connection timed out, Connection reset, Connection Failed, Network is unreachable, ConnectTimeoutException, HttpHostConnectException,
      NoHttpResponseException, ConnectionClosedException, Unable to execute HTTP request, "StatusRuntimeException: UNAVAILABLE"]
    none: &others [kafka.common.errors., "[Consumer clientId", "[Producer clientId", "[AdminClient clientId", bootstrap.servers, REST request, schemaregistry, SSLHandshakeException, PKIX path]
    mentions: &connect [kafka.connect., confluent.connect., io.debezium., kafkaconnector, SinkTask, SourceTask, SinkConnector, SourceConnector, "|task-", Connector configuration is invalid]
    not_frames: &kafka [kafka.clients.NetworkClient, kafka.clients.ClientUtils, kafka.common.network., kafka.common.security., connect.runtime.rest.Rest, schemaregistry]
  - id: driver
    any: [SQLTransientConnectionException, SQLRecoverableException, CommunicationsException, Communications link failure, The connection attempt failed,
      Check that the hostname and port are correct, An I/O error occurred while sending to the backend, The TCP/IP connection to the host,
      MongoSocketOpenException, MongoSocketReadException, MongoTimeoutException]
    none: *others
    mentions: *connect
    not_frames: *kafka
  - id: gateway
    confidence: likely
    any: [502 Bad Gateway, 503 Service Unavailable, 504 Gateway Time]
    none: *others
    mentions: *connect
    not_frames: *kafka
overrides: [connector-external-error, dns-failure, client-cannot-connect, peer-connection-failed, zookeeper-unreachable, everyday-noise]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: connector-failed, join: cluster, within: 5s}
examples:
  - name: a database's name does not resolve
    want: [connector-external-unreachable, task-failed]
    verdict: connector-external-unreachable
    says: ["UnknownHostException: orders-db"]
    omits: [advertised.listeners]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.connect.errors.ConnectException: org.postgresql.util.PSQLException: The connection attempt failed.
      Caused by: java.net.UnknownHostException: orders-db
  - name: a driver's own words
    want: [connector-external-unreachable]
    input: |
      com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure
        at io.debezium.jdbc.JdbcConnection.connection(JdbcConnection.java:890)
  - name: a proxy finds nothing behind it
    want: [connector-external-unreachable]
    input: |
      org.apache.kafka.connect.errors.ConnectException: POST failed with 502 Bad Gateway
  - name: the task's consumer cannot find a broker
    want: [dns-failure, client-cannot-connect]
    input: |
      WARN [archive|task-0] [Consumer clientId=c, groupId=connect-archive] Error connecting to node kafka-1:9092 (id: 1 rack: null)
      java.net.UnknownHostException: kafka-1
