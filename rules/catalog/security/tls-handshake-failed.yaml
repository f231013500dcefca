id: tls-handshake-failed
kind: effect
title: TLS handshakes failed
subject: client
impact: client-failing
routine: true
explain: The accepting side logs the same words for an expired, untrusted or misnamed certificate and for a plaintext client. Only the connecting side knows which.
notes:
  - {when: [no-common-ground], text: "The two sides share no TLS version or cipher suite, or the broker's keystore has no private key."}
collect:
  - {when: [not accepted], text: "The log of the side that connects for {period}, with its stack trace, and its security.protocol."}
  - when: [accepted]
    text: The log and the security.protocol of what connects from {address}, with its stack trace. If that is only a scanner or a probe, no client is affected.
capture: ['Failed authentication with [^/ ]*/(?P<address>[^ ]+)']
signals:
  - {id: no-common-ground, source: the JDK, any: [no cipher suites in common, No appropriate protocol, "alert: protocol_version", No available authentication scheme]}
  - {id: accepted, any: [SSL handshake failed], with: [SocketServer]}
  - {id: handshake, source: Kafka and the JDK, any: [SSL handshake failed, "alert: handshake_failure", no cipher suites in common, No appropriate protocol, "alert: protocol_version",
      SSLHandshakeException, SslAuthenticationException, General SSLEngine problem, No available authentication scheme]}
leads_to:
  - {id: peer-unreachable, join: cluster, within: 5m}
  - {id: peer-connection-failed, join: cluster, within: 5m}
  - {id: controller-unreachable, join: node, within: 5m}
  - {id: client-cannot-connect, join: cluster, within: 5m}
  - {id: client-request-failed, join: cluster, within: 5m}
  - {id: controller-request-failed, join: node, within: 5m}
examples:
  - name: one probe in a log that goes on
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [SocketServer brokerId=1] Failed authentication with /192.0.2.9 (SSL handshake failed)
      [2026-03-02 04:21:00,000] INFO [GroupMetadataManager brokerId=1] Removed 0 expired offsets in 0 milliseconds.
  - name: an old TLS version
    want: [tls-handshake-failed]
    says: [no TLS version]
    input: "javax.net.ssl.SSLHandshakeException: Received fatal alert: protocol_version"
  - name: the other end is named
    want: [tls-handshake-failed]
    says: [connects from 192.0.2.9]
    input: INFO [SocketServer brokerId=1] Failed authentication with /192.0.2.9 (SSL handshake failed)
