id: connector-external-error
kind: cause
title: the system that a connector reads or writes refuses it
summary:
  - {when: [plug-in], text: 'its plug-in {gives|gave} up with "{thrown}", most likely over something in the system behind it'}
  - {when: [tls], text: 'TLS {fails|failed} towards the system behind the connector: "{thrown}"'}
  - 'the system behind the connector {refuses|refused} it: "{thrown}"'
  - "the system behind the connector {refuses|refused} it"
subject: task
roles: [connect]
impact: client-failing
explain: The error comes from a database, a store or a service, through the connector's plug-in. Kafka's brokers, their ACLs and their certificates have no part in it.
confirm: ["curl -s http://{worker}/connectors/{connector}/status"]
warn:
  - {when: [not tls], text: "Do not move the connector's offsets to get past the error. The records in between would never be delivered."}
fix:
  - when: [not tls, not recovered]
    text: "Look the error up in the other system's own log and manual. Mend it there, or in the connector's configuration: the login, its rights, or a table, index or bucket."
  - when: [tls, not recovered]
    text: "Make the plug-in trust that system's certificate, through its own TLS settings or the trust store of the worker's JVM. The worker's ssl.* settings are only for Kafka."
  - {when: [recovered], text: "Check that the connector's tasks are RUNNING and make progress, and alert on the state FAILED."}
capture:
  - 'Task\{id=(?P<task>[^}]+)\}'
  - '(?:Task|in task|start task) (?P<task>\S+-\d+)\b'
  - '(?:Task\{id=|Task |in task |start task )(?P<connector>[^\s}]+)-\d+\b'
  - '(?:Connector\{id=|\[)(?P<connector>[^\s|}]+)(?:\}|\|task-|\|worker)'
  - '"worker_id": ?"(?P<worker>[^"]+)"'
source: the JDK, plug-ins and their client libraries
signals:
  - id: tls
    any: [SSLHandshakeException, SSLPeerUnverifiedException, PKIX path building failed, PKIX path validation failed]
    none: &others [kafka.common.errors., "[Consumer clientId", "[Producer clientId", "[AdminClient clientId", bootstrap.servers, REST request, schemaregistry, No suitable driver]
    mentions: &connect [kafka.connect., confluent.connect., io.debezium., kafkaconnector, SinkTask, SourceTask, SinkConnector, SourceConnector, "|task-", Connector configuration is invalid]
    not_frames: &kafka [kafka.clients.NetworkClient, kafka.clients.ClientUtils, kafka.common.network., kafka.common.security., connect.runtime.rest.Rest, schemaregistry]
  - id: database
    any: ["SQLException: ", SQLSyntaxErrorException, SQLIntegrityConstraintViolationException, SQLDataException, SQLNonTransientException, SQLNonTransientConnectionException,
      SQLInvalidAuthorizationSpecException, SQLTransactionRollbackException, SQLTimeoutException, BatchUpdateException, SQLServerException, "SQLSTATE: HY",
      Access denied for user, password authentication failed for user, MongoCommandException, MongoSecurityException, MongoBulkWriteException, MongoWriteException,
      MongoQueryException, TableAlterOrCreateException, is missing and auto-creation is disabled, and auto-evolution is disabled]
    none: *others
    mentions: *connect
    not_frames: *kafka
  - id: service
    any: ["; Status Code: ", ", Status Code: ", AmazonServiceException, Unable to load AWS credentials, Unable to load credentials from, GoogleJsonResponseException,
      BigQueryException, "StorageException: ", StatusRuntimeException, ElasticsearchStatusException, "ElasticsearchException: ", Indexing record failed, Bulk request failed,
      "ResponseException: ", hadoop.ipc.RemoteException, hadoop.security.AccessControlException, 400 Bad Request, 401 Unauthorized, 403 Forbidden, 404 Not Found,
      429 Too Many Requests, 500 Internal Server Error]
    confidence: likely
    none: *others
    mentions: *connect
    not_frames: *kafka
  # Plug-ins wrap what their own client library throws. Settings, records and bugs have exceptions of their own.
  - id: plug-in
    confidence: possible
    any: [connect.errors.ConnectException, connect.errors.RetriableException, DebeziumException]
    none: &explained [kafka.common., onfiguration, Error configuring an instance, DataException, Tolerance exceeded, No suitable driver, history topic, "schema isn't known", InterruptedException, IllegalArgumentException,
      NullPointerException, ClassCastException, OutOfBoundsException, ConcurrentModificationException, NoSuchElementException, NumberFormatException, StackOverflowError]
    not_frames: *kafka
    thrown_outside: [org.apache.kafka.]
    fallback: true
  # Others throw exceptions of their own, while they start or move records.
  - id: own-exception
    facts: [plug-in]
    confidence: possible
    any: [threw an uncaught and unrecoverable exception, Error while starting connector, "IllegalStateException: ", "RuntimeException: "]
    none: *explained
    frames: [SinkTask.put(, SinkTask.start(, SourceTask.poll(, SourceTask.start(, SinkConnector.start(, SourceConnector.start(]
    not_frames: *kafka
    thrown_outside: [org.apache.kafka.]
    fallback: true
overrides: [sasl-auth-failed, acl-denied, tls-untrusted, tls-cert-expired, tls-hostname-mismatch, tls-handshake-failed, protocol-mismatch, disk-full]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: connector-failed, join: cluster, within: 5s}
examples:
  - name: a database refuses the connector's user
    want: [connector-external-error, task-failed]
    verdict: connector-external-error
    says: [Task ledger-0 died, Access denied for user]
    omits: [SASL]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Task threw an uncaught and unrecoverable exception
      Caused by: java.sql.SQLException: Access denied for user 'cdc'@'192.0.2.9' (using password: YES)
  - name: a service's certificate is not trusted
    want: [connector-external-error, task-failed]
    says: [only for Kafka]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      Caused by: javax.net.ssl.SSLHandshakeException: PKIX path building failed
  - name: a store refuses a write
    want: [connector-external-error, task-failed]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      Caused by: com.amazonaws.services.s3.model.AmazonS3Exception: Access Denied (Service: Amazon S3; Status Code: 403; Error Code: AccessDenied)
  - name: a plug-in that no rule knows
    want: [connector-external-error, task-failed]
    says: [the shelf is locked, most likely]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.connect.errors.ConnectException: the shelf is locked
        at com.example.shelf.ShelfWriter.open(ShelfWriter.java:40)
  - name: it throws an exception of its own as it writes
    want: [connector-external-error, task-failed]
    says: [most likely]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      com.example.shelf.ShelfException: the shelf is locked
        at com.example.shelf.ShelfSinkTask.put(ShelfSinkTask.java:40)
  - name: the broker's certificate is not trusted
    want: [tls-untrusted, tls-handshake-failed, task-failed]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.common.errors.SslAuthenticationException: Failed to process post-handshake messages
      Caused by: javax.net.ssl.SSLHandshakeException: PKIX path building failed
