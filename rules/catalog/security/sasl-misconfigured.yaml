id: sasl-misconfigured
kind: cause
title: the SASL set-up is incomplete or does not match
summary:
  - "the SASL set-up {is|was} incomplete or {does|did} not match"
subject: client
impact: client-failing
explain: A JAAS entry is missing or malformed, or the two sides have no mechanism in common. No password has been checked yet.
confirm: ["grep -E 'sasl\\.(enabled\\.)?mechanism' server.properties", "pgrep -af java | grep -o 'java.security.auth.login.config=[^ ]*'"]
fix:
  - Give the broker a KafkaServer JAAS section or listener.name.NAME.MECHANISM.sasl.jaas.config, and the client a sasl.jaas.config that ends in a semicolon.
  - Put the client's sasl.mechanism, and the one between brokers, in sasl.enabled.mechanisms.
settings: [sasl.enabled.mechanisms, sasl.mechanism.inter.broker.protocol, sasl.mechanism]
signals:
  - id: jaas
    any: [entry in the JAAS configuration, Could not find a 'KafkaServer', Could not find a 'KafkaClient', Login module not specified in JAAS config,
      Login module control flag not specified, JAAS config entry not terminated, No serviceName defined in either JAAS or Kafka config, No LoginModule found for,
      unable to find LoginModule class, Value not specified for key, the client is being asked for a password, Unable to obtain password from user, Cannot locate default realm,
      JAAS configuration file does not exist, Jaas configuration not found, Invalid login module control flag, JAAS config property contains,
      Unable to locate a login configuration, Could not find a ‘Kafka, You must pass java.security.auth.login.config, Unable to obtain Principal Name for authentication]
  - {id: jaas-file, any: ["IOException: Configuration Error", "SecurityException: java.io.IOException"], confidence: likely}
  - id: mechanism
    any: [Unsupported SASL mechanism, UnsupportedSaslMechanismException, not enabled in the server, must be included in sasl.enabled.mechanisms, Failed to create SaslClient with mechanism,
      does not support the requested SASL mechanism, UNSUPPORTED_SASL_MECHANISM, UnsupportedSaslMechanismError, No provider for SASL mechanism, No worthy mechs found,
      Invalid SASL Mechanism, "sasl.username and sasl.password must be set", Unexpected SASL mechanism]
leads_to:
  - {id: startup-failed, join: node, within: 2m}
  - {id: client-cannot-connect, join: cluster, within: 5m}
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: no JAAS file
    want: [sasl-misconfigured]
    input: "java.lang.IllegalArgumentException: Could not find a 'KafkaServer' or 'sasl_ssl.KafkaServer' entry in the JAAS configuration."
  - name: a client that does no SASL at all
    want: [protocol-mismatch]
    input: INFO [SocketServer brokerId=1] Failed authentication with /192.0.2.9 (Unexpected Kafka request of type METADATA during SASL handshake.)
  - name: sarama
    want: [sasl-misconfigured]
    input: |
      [sarama] 2026/03/02 04:11:00 kafka server: The broker does not support the requested SASL mechanism.
