id: protocol-mismatch
kind: cause
title: a client speaks another protocol than the port expects
summary:
  - {when: [http], text: "something {speaks|spoke} HTTP to a Kafka port"}
  - {when: [no-sasl], text: "a client {does|did} not log in on a port that expects SASL"}
  - "a client {speaks|spoke} another protocol than the port expects"
subject: client
impact: client-failing
explain: TLS, SASL, plaintext or HTTP was sent to a listener of another kind. Kafka reads the first four bytes as a size, so 369295616 or thereabouts is TLS and 1195725856 is "GET ".
notes:
  - "The first such connection came from {address}."
confirm:
  - {when: [not http], text: "grep -E '^listener' server.properties"}
  - {when: [not http], text: "openssl s_client -connect {bootstrap} </dev/null"}
  - {when: [http], text: "grep -o 'Unexpected error from [^ ;]*' server.log | sort | uniq -c"}
fix:
  - {when: [http], text: "Find the browser, health check or metrics scraper at {address}, and point it elsewhere. Kafka's port does not speak HTTP, and the broker only closes that connection."}
  - {when: [not http], text: "Give the client the security.protocol of the listener on that port (PLAINTEXT, SSL, SASL_PLAINTEXT or SASL_SSL), or point a probe elsewhere. Do not raise socket.request.max.bytes or the heap."}
  - {when: [not http, not librdkafka], text: "Kafka's own tools need those settings too, in a file given with --command-config (for the older console tools, --producer.config or --consumer.config)."}
  - {when: [connect], text: "A worker needs them once for itself, and again with the prefixes producer., consumer. and admin."}
settings: [listeners, listener.security.protocol.map, security.protocol]
capture: ['(?:Unexpected error from|SocketServer.*Failed authentication with) [^/ ]*/(?P<address>[^ ;]+)']
signals:
  - {id: http, any: [Invalid receive (size =], match: 'size = (1195725856|1347375956|1212501072|1347769376|1330664521) '}
  - {id: tls-or-http, any: [Invalid receive (size =], match: 'size = (3692\d{5}|35[23]\d{6}|1195725856|1347375956|1212501072|1347769376|1330664521|1397966893|1213486160) '}
  - {id: not-kafka, confidence: likely, any: [Invalid receive (size =], match: 'size = (-\d+|[2-9]\d{8}|\d{10})\b'}
  # This is the limit only until a login is done, and no login is that large.
  - {id: before-login, confidence: likely, any: [" larger than 524288)"]}
  - {id: size-allocated, source: the JDK, any: [bytes of direct buffer memory, Failed to allocate], match: '(reserve|allocate) (3692\d{5}|35[23]\d{6}|1195725856|1347375956) '}
  - {id: tool-reads-alert, source: the JDK, confidence: likely, any: [Java heap space], with: [kafka-admin-client-thread]}
  - {id: no-sasl, any: [during SASL handshake], with: [Unexpected Kafka request]}
  - {id: plaintext, source: the JDK and other TLS libraries, any: ["plaintext connection?", Unsupported or unrecognized SSL message, first record does not look like a TLS handshake, wrong version number, WRONG_VERSION_NUMBER,
      Unrecognized SSL message, NotSslRecordException, not an SSL/TLS record, packet length too long, Unrecognized record version]}
  - {id: sasl-on-plaintext, source: Kafka and other clients, confidence: likely, any: [Unexpected handshake request with client mechanism, Request is not valid given the current SASL state,
      Request not valid in current SASL state, SaslAuthenticate request received after successful authentication, server may be expecting a different protocol]}
  - {id: librdkafka, source: librdkafka, confidence: likely, any: [might be caused by incorrect security.protocol, Invalid response size 352, connecting to a PLAINTEXT broker listener]}
  - id: alert-read-as-size
    source: the JDK
    confidence: likely
    any: [Java heap space]
    frames: [NetworkReceive.readFrom]
    not_frames: [at kafka.network., at kafka.server., at kafka.controller., kafka.server.util.]
  - id: hint
    source: other clients
    confidence: possible
    fallback: true
    any: [broker might require SASL authentication, "is SASL missing?", "is TLS misconfigured?"]
  - {id: no-header, confidence: possible, fallback: true, any: [Error parsing request header. Our best guess]}
overrides: [record-too-large, heap-exhausted, direct-memory-exhausted, sasl-auth-failed, sasl-misconfigured]
leads_to:
  - {id: tls-handshake-failed, join: cluster, within: 10m}
  - {id: peer-unreachable, join: cluster, within: 5m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: controller-unreachable, join: node, within: 5m}
  - {id: controller-request-failed, join: node, within: 5m}
examples:
  - name: TLS on a plaintext port
    want: [protocol-mismatch]
    input: "org.apache.kafka.common.network.InvalidReceiveException: Invalid receive (size = 369295617 larger than 104857600)"
  - name: a request that really is too large
    want: [record-too-large]
    input: "org.apache.kafka.common.network.InvalidReceiveException: Invalid receive (size = 110000000 larger than 104857600)"
  - name: the buffer that is asked for is a TLS hello
    want: [protocol-mismatch]
    input: |
      java.lang.OutOfMemoryError: Cannot reserve 369296129 bytes of direct buffer memory (allocated: 100, limit: 1024)
  - name: a health check
    want: [protocol-mismatch]
    says: [HTTP]
    omits: [--command-config]
    input: "org.apache.kafka.common.network.InvalidReceiveException: Invalid receive (size = 1195725856 larger than 104857600)"
  - name: bytes that are no size
    want: [protocol-mismatch]
    input: "org.apache.kafka.common.network.InvalidReceiveException: Invalid receive (size = -720899)"
  - name: bytes that are no request
    want: [protocol-mismatch]
    input: "org.apache.kafka.common.errors.InvalidRequestException: Error parsing request header. Our best guess of the apiKey is: 27265"
  - name: a tool takes a TLS alert for a size
    want: [protocol-mismatch]
    input: |
      ERROR Uncaught exception in thread 'kafka-admin-client-thread | adminclient-1':
      java.lang.OutOfMemoryError: Java heap space
  - name: so does a consumer
    want: [protocol-mismatch]
    input: |
      java.lang.OutOfMemoryError: Java heap space
        at org.apache.kafka.common.network.NetworkReceive.readFrom(NetworkReceive.java:113)
  - name: plaintext on a TLS port
    want: [protocol-mismatch]
    input: "javax.net.ssl.SSLException: Unrecognized SSL message, plaintext connection?"
  - name: SASL on a port without it
    want: [protocol-mismatch]
    input: "org.apache.kafka.common.errors.IllegalSaslStateException: Unexpected handshake request with client mechanism PLAIN, enabled mechanisms are []"
  - name: librdkafka on a TLS port
    want: [protocol-mismatch]
    input: "%6|1772424660.120|FAIL|rdkafka#producer-1| [thrd:kafka:9093/bootstrap]: Disconnected while requesting ApiVersion: might be caused by incorrect security.protocol configuration"
  - name: librdkafka on a SASL port
    want: [protocol-mismatch]
    input: "%4|1772424660.120|FAIL|rdkafka#producer-1| [thrd:kafka:9093/bootstrap]: Disconnected: verify that security.protocol is correctly configured, broker might require SASL authentication"
  - name: bytes that are no login
    want: [protocol-mismatch]
    input: "org.apache.kafka.common.network.InvalidReceiveException: Invalid receive (size = 16777216 larger than 524288)"
