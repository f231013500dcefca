id: sasl-auth-failed
kind: cause
title: a client's SASL credentials are refused
summary:
  - {when: [not-renewed], text: "a Kerberos ticket {cannot|could not} be renewed"}
  - {when: [token-not-renewed], text: "an OAuth token, or the keys that verify tokens, {cannot|could not} be renewed"}
  - {when: [kerberos], text: "a Kerberos login {is|was} refused"}
  - {when: [broker-principal], text: "the nodes' own SASL credentials {are|were} refused"}
  - "a client's SASL credentials {are|were} refused"
subject: client
impact: client-failing
explain: The user name, password, token or Kerberos ticket is wrong. A SCRAM user must be created before it can log in, the brokers' own user too.
notes:
  - "The other end of the connection is {address}."
confirm:
  - {when: [not kerberos, not token, not iam], text: "kafka-configs.sh --bootstrap-server {bootstrap} --describe --entity-type users"}
  - {when: [kerberos], text: "klist -kte KEYTAB"}
fix:
  - when: [kerberos]
    text: Try the same keytab and principal with kinit. Then check that the clocks agree, and that the KDC has SERVICE/HOST for the host name that is dialled, with the key version of the broker's keytab.
  - {when: [token], text: "Check the client's id and secret at the token endpoint, and that the token's issuer, audience and expiry are what the listener expects."}
  - {when: [iam], text: "Check which IAM identity the client runs as, and that its policy allows it to connect to this cluster."}
  - when: [not kerberos, not token, not iam, not librdkafka]
    text: Correct the user name, password and sasl.mechanism of the side that connects, or create its user. A Java client has them in sasl.jaas.config.
  - {when: [not kerberos, not token, not iam, librdkafka], text: "Correct the client's sasl.username, sasl.password and sasl.mechanism, or create its user."}
  - when: [broker-principal, not kerberos]
    text: With PLAIN, every node's login entry needs a user_NAME option for the nodes' own user too. With SCRAM, that user must exist before the first start, which in KRaft takes --add-scram when formatting.
capture: ['authentication with [^/ ]*/(?P<address>[^ ]+)']
signals:
  - id: refused
    source: Kafka and other clients
    any: [Invalid username or password, due to invalid credentials with SASL mechanism, "Authentication failed: Invalid", "Authentication failed: credentials", SASL Authentication failed,
      SASL authentication failed, SaslAuthenticationFailedError, SASL_AUTHENTICATION_FAILED, authentication failed due to invalid credentials, SASL Authentication Failed,
      SASL SCRAM authentication failed, SASL PLAIN authentication failed, failed SASL authentication, "Authentication failed: password not specified",
      "Authentication failed: username not specified"]
    not_frames: [org.apache.hadoop., com.mongodb., org.postgresql.]
  - id: kerberos
    source: Kerberos libraries
    confidence: likely
    fallback: true
    any: [Checksum failed, Clock skew too great, Server not found in Kerberos database, Pre-authentication information was invalid, Client not found in Kerberos database,
      GSS initiate failed, Failed to find any Kerberos tgt, Cannot find key of appropriate type, Integrity check on decrypted field failed, No Kerberos credentials available,
      Kerberos ticket refresh failed, Specified version of key is not available, KDC has no support for encryption type]
    not_frames: [org.apache.hadoop., org.apache.hive.]
  - id: not-renewed
    facts: [kerberos]
    confidence: likely
    fallback: true
    any: [Could not refresh TGT, Failed to refresh TGT, Could not renew TGT due to, Check that this host and the KDC hosts, Check clock sync between this host and KDC]
  - id: token-not-renewed
    facts: [token]
    confidence: likely
    fallback: true
    at_least: 2
    any: [LoginException during login retry, not updating local JWKS cache]
  - id: token
    source: Kafka and other clients
    confidence: likely
    fallback: true
    any: [invalid_token, Could not validate the access token, SASL OAUTHBEARER authentication failed, Failed to acquire SASL OAUTHBEARER token, encountered reading the token endpoint response]
  - {id: iam, source: Amazon MSK, confidence: likely, fallback: true, any: [": Access denied"], with: [SaslAuthenticationException, failed authentication, Failed authentication, SASL]}
  - {id: other-reason, source: Kafka and other clients, confidence: likely, fallback: true, any: ["SaslAuthenticationException: ", SASL authentication error, SASL authentication failure], none: [Failed to configure SaslClientAuthenticator]}
leads_to:
  - {id: startup-failed, join: node, within: 1m}
  - {id: client-cannot-connect, join: cluster, within: 5m}
  - {id: client-request-failed, join: cluster, within: 5m}
  - {id: controller-unreachable, join: node, within: 5m}
  - {id: controller-request-failed, join: node, within: 5m}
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
  - name: the KDC does not know the broker's name
    want: [sasl-auth-failed]
    says: [kinit]
    input: "GSSException: No valid credentials provided (Mechanism level: Server not found in Kerberos database (7) - LOOKING_UP_SERVER)"
  - name: a token is refused
    want: [sasl-auth-failed]
    says: [audience]
    input: 'org.apache.kafka.common.errors.SaslAuthenticationException: {"status":"invalid_token"}'
  - name: a cloud's identity is refused
    want: [sasl-auth-failed]
    input: "org.apache.kafka.common.errors.SaslAuthenticationException: [4f1c]: Access denied"
  - name: no reason that is known
    want: [sasl-auth-failed]
    input: "org.apache.kafka.common.errors.SaslAuthenticationException: Too many connects"
  - name: a database's refusal
    want: []
    input: "INFO Testing the source: Access denied for user 'app'@'192.0.2.9' (using password: YES)"
  - name: the renewal of a ticket gives up
    want: [sasl-auth-failed]
    says: [be renewed, kinit]
    input: "ERROR [Principal=app@EXAMPLE.COM]: Failed to refresh TGT: refresh thread exiting now."
  - name: no new token comes
    want: [sasl-auth-failed]
    says: [token endpoint]
    input: |
      WARN [Principal=app]: LoginException during login retry; will sleep 10 seconds before trying again.
      WARN [Principal=app]: LoginException during login retry; will sleep 10 seconds before trying again.
