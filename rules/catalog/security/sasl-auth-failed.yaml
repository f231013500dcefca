id: sasl-auth-failed
kind: cause
title: a client's SASL credentials are refused
summary:
  - "a client's SASL credentials {are|were} refused"
subject: client
impact: client-failing
explain: The user name, password, token or Kerberos ticket is wrong. A SCRAM user must be created before it can log in, the brokers' own user too.
confirm: ["kafka-configs.sh --bootstrap-server {bootstrap} --describe --entity-type users"]
fix:
  - Find the client at {address}, and correct its sasl.jaas.config and sasl.mechanism, or create its user.
capture: ['authentication with [^/ ]*/(?P<address>[^ ]+)']
signals:
  - id: refused
    any: [Invalid username or password, due to invalid credentials with SASL mechanism, "Authentication failed: Invalid", "Authentication failed: credentials", SASL Authentication failed,
      SASL authentication failed, SaslAuthenticationFailedError, SASL_AUTHENTICATION_FAILED, authentication failed due to invalid credentials]
  - id: other-reason
    confidence: likely
    fallback: true
    any: ["SaslAuthenticationException: ", SASL authentication error, "invalid_token", Checksum failed, Clock skew too great, Server not found in Kerberos database,
      Pre-authentication information was invalid, Client not found in Kerberos database, ": Access denied",
      GSS initiate failed, Failed to find any Kerberos tgt, Cannot find key of appropriate type, Integrity check on decrypted field failed]
leads_to:
  - {id: startup-failed, join: node, within: 1m}
  - {id: client-cannot-connect, join: cluster, within: 5m}
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: SCRAM
    want: [sasl-auth-failed]
    input: INFO [SocketServer brokerId=1] Failed authentication with /192.0.2.9 (Authentication failed during authentication due to invalid credentials with SASL mechanism SCRAM-SHA-512)
  - name: the mechanism is not enabled
    want: [sasl-misconfigured]
    input: INFO [SocketServer brokerId=1] Failed authentication with /192.0.2.9 (Unsupported SASL mechanism PLAIN)
  - name: brokers that refuse each other are not down
    want: [sasl-auth-failed, peer-connection-failed]
    input: |
      ERROR [Controller id=1, targetBrokerId=2] Connection to node 2 (kafka-2/192.0.2.2:9093) failed authentication due to: Authentication failed: Invalid username or password (a.B)
      WARN [RequestSendThread controllerId=1] Controller 1's connection to broker kafka-2:9093 (id: 2 rack: null) was unsuccessful (a.B)
