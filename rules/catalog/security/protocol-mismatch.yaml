id: protocol-mismatch
kind: cause
title: a client speaks another protocol than the port expects
summary:
  - "a client {speaks|spoke} another protocol than the port expects"
subject: client
impact: client-failing
explain: TLS, SASL, plaintext or HTTP was sent to a listener of another kind. Kafka reads the first four bytes as a size, so 369295616 or thereabouts is TLS and 1195725856 is "GET ".
confirm: ["grep -E '^listener' server.properties", "openssl s_client -connect {bootstrap} </dev/null"]
fix:
  - Give the client the security.protocol of the listener on that port, or point the probe elsewhere. Do not raise socket.request.max.bytes or the heap.
settings: [listeners, listener.security.protocol.map, security.protocol]
signals:
  - {id: tls-or-http, any: [Invalid receive (size =], match: 'size = (3692\d{5}|35[23]\d{6}|1195725856|1347375956|1212501072|1347769376|1330664521|1397966893) '}
  - {id: not-kafka, confidence: likely, any: [Invalid receive (size =], match: 'size = (-\d+|[2-9]\d{8}|\d{10})\b'}
  - {id: size-allocated, any: [bytes of direct buffer memory, Failed to allocate], match: '(reserve|allocate) (3692\d{5}|35[23]\d{6}|1195725856|1347375956) '}
  - {id: tool-reads-alert, confidence: likely, any: [Java heap space], with: [kafka-admin-client-thread]}
  - {id: no-sasl, any: [during SASL handshake], with: [Unexpected Kafka request]}
  - {id: plaintext, any: ["plaintext connection?", Unsupported or unrecognized SSL message, first record does not look like a TLS handshake, wrong version number, WRONG_VERSION_NUMBER,
      Unrecognized SSL message, NotSslRecordException, not an SSL/TLS record, Unrecognized record version]}
  - {id: sasl-on-plaintext, confidence: likely, any: [Unexpected handshake request with client mechanism, Request is not valid given the current SASL state,
      Request not valid in current SASL state, SaslHandshake request received after successful authentication]}
  - {id: librdkafka, confidence: likely, any: [might be caused by incorrect security.protocol, Invalid response size 352, connecting to a PLAINTEXT broker listener]}
  - id: alert-read-as-size
    confidence: likely
    any: [Java heap space]
    frames: [NetworkReceive.readFrom]
    not_frames: [at kafka.network., at kafka.server., at kafka.controller., kafka.server.util.]
overrides: [heap-exhausted, direct-memory-exhausted, sasl-auth-failed, sasl-misconfigured]
leads_to:
  - {id: tls-handshake-failed, join: cluster, within: 10m}
  - {id: peer-unreachable, join: cluster, within: 5m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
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
