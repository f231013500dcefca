id: tls-keystore-unreadable
kind: cause
title: a keystore or truststore cannot be loaded
summary:
  - {when: [no-private-key], text: "the broker's keystore {has|had} no private key that it can use"}
  - "the key store {path} {cannot|could not} be loaded"
  - "a keystore or truststore {cannot|could not} be loaded"
impact: unavailable
explain: The path, the file's mode, its type or a password is wrong. Kafka says "keystore" of truststores too.
confirm:
  - "ls -l {path}"
  - {when: [not librdkafka], text: "keytool -list -keystore {path}"}
fix:
  - {when: [no-private-key], text: "Check with keytool that the keystore has a PrivateKeyEntry. Import the signed certificate under the alias of its key, and check ssl.cipher.suites if it is set."}
  - when: [not librdkafka]
    text: As the process's user, open the file with keytool. Then correct ssl.keystore.location, ssl.keystore.type, the store's password or ssl.key.password (or their truststore twins). The path is a file's, never one inside a jar.
  - when: [librdkafka]
    text: Give ssl.ca.location, ssl.certificate.location and ssl.key.location PEM files that the process can read, and ssl.key.password if the key has one. librdkafka cannot read JKS.
capture: ['SSL keystore (?P<path>\S+) of type']
signals:
  - id: load
    source: Kafka and TLS libraries
    any: [Failed to load SSL keystore, keystore password was incorrect, "or password was incorrect", Cannot recover key, UnrecoverableKeyException, Invalid keystore format,
      Failed to load PEM SSL keystore, Invalid PEM keystore configs, Invalid PEM truststore configs, "toDerInputStream rejects", DerInputStream.getLength(), ssl.ca.location failed,
      ssl.key.location failed, ssl.certificate.location failed, Keystore was tampered with, Given final block not properly padded,
      No matching PRIVATE KEY entries, Modification time of key store could not be obtained,
      ssl.key.pem failed, ssl.certificate.pem failed, Failed to open ssl.keystore.location, Failed to parse ssl.keystore.location, Private key requires password but no password configured,
      Error reading ssl.keystore.location, Failed to use ssl.keystore.location, failed to find any PEM data in, private key does not match public key]
  - {id: half-configured, confidence: likely, any: [SSL key store is, SSL trust store is], with: [not specified]}
  - {id: missing, source: the JDK, confidence: likely, any: [NoSuchFileException, FileNotFoundException, AccessDeniedException], with: [.jks, .p12, .pfx, keystore, truststore]}
  - {id: no-private-key, confidence: likely, any: [A client SSLEngine created with the provided settings], with: [no cipher suites in common, No available authentication scheme]}
  - {id: java-store, source: librdkafka, facts: [librdkafka], any: [Java TrustStores are not supported]}
overrides: [log-files-deleted, log-dir-permission-denied, tls-untrusted]
leads_to:
  - {id: startup-failed, join: node, within: 2m}
cleared_by: [broker-started]
examples:
  - name: a wrong password
    want: [tls-keystore-unreadable]
    input: "java.io.IOException: keystore password was incorrect"
  - name: a wrong SASL password
    want: [sasl-auth-failed]
    input: "org.apache.kafka.common.errors.SaslAuthenticationException: Authentication failed: Invalid username or password"
  - name: a password without its store
    want: [tls-keystore-unreadable]
    input: "org.apache.kafka.common.KafkaException: SSL key store is not specified, but key store password is specified."
  - name: the file is not there
    want: [tls-keystore-unreadable]
    input: "java.nio.file.NoSuchFileException: /etc/kafka/secrets/kafka.keystore.jks"
  - name: a keystore that holds only certificates
    want: [tls-keystore-unreadable, tls-handshake-failed]
    says: [PrivateKeyEntry]
    input: "org.apache.kafka.common.config.ConfigException: Invalid value javax.net.ssl.SSLHandshakeException: No available authentication scheme for configuration A client SSLEngine created with the provided settings can't connect"
  - name: librdkafka's keystore is not PKCS 12
    want: [tls-keystore-unreadable]
    input: "Failed to create producer: Error reading ssl.keystore.location PKCS#12 file: client.jks: "
  - name: a truststore for librdkafka
    want: [tls-keystore-unreadable]
    omits: [keytool]
    input: "% ERROR: Java TrustStores are not supported, use `ssl.ca.location` and a certificate file instead."
