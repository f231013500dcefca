id: sasl-misconfigured
kind: cause
title: the SASL set-up is incomplete or does not match
summary:
  - {when: [not-built], text: "this build of librdkafka {cannot|could not} use the SASL mechanism that it is given"}
  - {when: [mechanism], text: "the two sides {have|had} no SASL mechanism in common"}
  - {when: [kerberos], text: "the Kerberos set-up {is|was} incomplete"}
  - {when: [oauth], text: "the OAuth login {cannot|could not} get a token"}
  - "the SASL set-up {is|was} incomplete or {does|did} not match"
subject: client
impact: client-failing
explain: A login entry is missing or malformed, or the two sides have no mechanism in common. No password has been checked yet.
confirm:
  - {when: [not not-built], text: "grep -E 'sasl\\.(enabled\\.)?mechanism' server.properties"}
  - {when: [not librdkafka, not down], text: "pgrep -af java | grep -o 'java.security.auth.login.config=[^ ]*'"}
  - {when: [not-built], text: "kcat -X builtin.features"}
fix:
  - {when: [not-built], text: "If you do not use Kerberos, set sasl.mechanism: its default is GSSAPI."}
  - when: [not-built]
    text: For Kerberos, install Cyrus SASL with its GSSAPI module (libsasl2-modules-gssapi-mit or cyrus-sasl-gssapi), and use a librdkafka that was built against it. Ready-made Python wheels are not.
  - {when: [java-only], text: "Remove sasl.jaas.config. librdkafka takes sasl.username and sasl.password in its place."}
  - when: [kerberos]
    text: Check that the process can read the keytab and krb5.conf, that `klist -kt KEYTAB` lists the configured principal, and that sasl.kerberos.service.name is set. If you do not use Kerberos, set sasl.mechanism, whose default is GSSAPI.
  - when: [oauth]
    text: Set sasl.login.callback.handler.class and the token endpoint (on a broker, with the prefix listener.name.NAME.oauthbearer.). Without a handler, Kafka uses its unsecured one, which is for tests.
  - {when: [forbidden], text: "Add the module or URL to the system property that the message names, in the JVM's options, if you trust it."}
  - {when: [mechanism], text: "Put the client's sasl.mechanism, and the one between brokers, in the listener's sasl.enabled.mechanisms, or give the client one that is there. A client that sets none asks for GSSAPI."}
  - {when: [login-entry, not client], text: "Give a broker a KafkaServer section in the file of -Djava.security.auth.login.config, or listener.name.NAME.MECHANISM.sasl.jaas.config for each SASL listener."}
  - {when: [login-entry, not server], text: "Give a client a sasl.jaas.config with the module, the word required, each value in double quotes, and a semicolon at the end."}
  - when: [zookeeper-login]
    text: Check that the file of -Djava.security.auth.login.config exists and is well formed. With zookeeper.set.acl=true it needs a Client section, unless the broker shows ZooKeeper a TLS certificate.
  - {when: [no-kdc], text: "Check the kdc lines of krb5.conf, and that this host reaches their port 88. With udp_preference_limit = 1, Java uses TCP."}
  - {when: [no-name-rule], text: "Add a rule for that principal to sasl.kerberos.principal.to.local.rules, or to ssl.principal.mapping.rules for a certificate's name."}
settings: [sasl.enabled.mechanisms, sasl.mechanism.inter.broker.protocol, sasl.mechanism]
signals:
  - id: jaas
    source: Kafka and the JDK
    facts: [login-entry]
    any: [entry in the JAAS configuration, Could not find a 'KafkaServer', Could not find a 'KafkaClient', Login module not specified in JAAS config,
      Login module control flag not specified, Login module control flag is not available, JAAS config entry not terminated, No LoginModule found for,
      unable to find LoginModule class, Value not specified for key,
      Jaas configuration not found, Invalid login module control flag, JAAS config property contains,
      Could not find a ‘Kafka, You must pass java.security.auth.login.config]
  - {id: no-login, facts: [login-entry], confidence: likely, fallback: true, any: [Failed to configure SaslClientAuthenticator]}
  - {id: zookeeper-login, confidence: likely, any: [verification of the JAAS login file failed, Exception while loading Zookeeper JAAS login]}
  - {id: jaas-file, source: the JDK, facts: [login-entry], any: ["IOException: Configuration Error", "SecurityException: java.io.IOException"], confidence: likely}
  - id: mechanism
    source: Kafka and other clients
    any: [Unsupported SASL mechanism, UnsupportedSaslMechanismException, not enabled in the server, must be included in sasl.enabled.mechanisms, Failed to create SaslClient with mechanism,
      does not support the requested SASL mechanism, UNSUPPORTED_SASL_MECHANISM, UnsupportedSaslMechanismError,
      Invalid SASL Mechanism, "sasl.username and sasl.password must be set", Unexpected SASL mechanism, mechanism is not supported by the server, Unsupported SASL Mechanism,
      "sasl mechanism. Enabled mechanisms"]
  - id: not-built
    source: librdkafka
    facts: [librdkafka]
    any: [No provider for SASL mechanism, No worthy mechs found, libsasl2 is missing a GSSAPI module, libsasl2 not available at build time, librdkafka not built with SASL]
  - {id: java-only, source: librdkafka, facts: [librdkafka], any: [Java JAAS configuration is not supported]}
  - id: kerberos
    source: Kafka and Kerberos libraries
    any: [No serviceName defined in either JAAS or Kafka config, the client is being asked for a password, Unable to obtain password from user, Cannot locate default realm,
      Unable to obtain Principal Name for authentication, Cannot locate KDC, Cannot find KDC for realm, Invalid sasl.kerberos.kinit.cmd value, sasl.kerberos.service.name must be set,
      Conflicting serviceName values found, Principal could not be determined from Subject]
    not_frames: [org.apache.hadoop., org.apache.hive.]
  - id: oauth
    source: Kafka and other clients
    confidence: likely
    fallback: true
    any: [while retrieving token from callback handler, OAuthBearerConfigException, Missing OAuth bearer token provider, No OAuth Bearer tokens in Subject]
  - {id: oauth-option, facts: [oauth], any: [The OAuth configuration option]}
  - {id: forbidden, any: [is not allowed. Update System property, cannot be accessed due to restrictions]}
  - {id: no-kdc, source: the JDK, confidence: likely, any: ["LoginException: Receive timed out", "LoginException: ICMP Port Unreachable", "LoginException: Connection refused"], not_frames: [org.apache.hadoop.]}
  - {id: no-name-rule, any: [No rules apply to], with: [NoMatchingRule]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
  - {id: client-cannot-connect, join: cluster, within: 5m}
  - {id: client-request-failed, join: cluster, within: 5m}
  - {id: controller-unreachable, join: node, within: 5m}
  - {id: controller-request-failed, join: node, within: 5m}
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
  - name: a wheel without Kerberos
    want: [sasl-misconfigured]
    says: [Cyrus SASL]
    omits: [JAAS, jaas]
    input: 'cimpl.KafkaException: KafkaError{code=_INVALID_ARG,val=-186,str="Failed to create consumer: No provider for SASL mechanism GSSAPI: recompile librdkafka with libsasl2 or openssl support."}'
  - name: Java's setting in librdkafka
    want: [sasl-misconfigured]
    says: [sasl.username]
    input: "% ERROR: Java JAAS configuration is not supported, see the wiki for more information."
  - name: a JAAS file with a slip
    want: [sasl-misconfigured]
    input: "java.lang.SecurityException: java.io.IOException: Configuration Error:"
  - name: a keytab that cannot be read
    want: [sasl-misconfigured]
    says: [klist]
    input: "javax.security.auth.login.LoginException: Could not login: the client is being asked for a password, but the Kafka client code does not currently support obtaining a password from the user."
  - name: OAuth without a handler
    want: [sasl-misconfigured]
    input: "javax.security.auth.login.LoginException: An internal error occurred while retrieving token from callback handler"
  - name: OAuth without an endpoint
    want: [sasl-misconfigured]
    input: "org.apache.kafka.common.config.ConfigException: The OAuth configuration option sasl.oauthbearer.token.endpoint.url value is required"
  - name: a module that is forbidden
    want: [sasl-misconfigured]
    input: "java.lang.IllegalArgumentException: com.example.Module is not allowed. Update System property 'org.apache.kafka.allowed.login.modules' to allow com.example.Module"
  - name: the KDC does not answer
    want: [sasl-misconfigured]
    says: [port 88]
    input: "org.apache.kafka.common.KafkaException: javax.security.auth.login.LoginException: Receive timed out"
  - name: a principal of another realm
    want: [sasl-misconfigured]
    input: "org.apache.kafka.common.KafkaException: org.apache.kafka.common.security.kerberos.KerberosShortNamer$NoMatchingRule: No rules apply to app@OTHER.EXAMPLE, rules [DEFAULT]"
  - name: the login does not fit the mechanism
    want: [sasl-misconfigured]
    input: "org.apache.kafka.common.errors.SaslAuthenticationException: Failed to configure SaslClientAuthenticator"
  - name: ACLs on znodes, and no login
    want: [sasl-misconfigured]
    says: [Client section]
    input: "java.lang.SecurityException: zookeeper.set.acl is true, but the verification of the JAAS login file failed."
