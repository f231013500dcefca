id: tls-keystore-unreadable
kind: cause
title: a keystore or truststore cannot be loaded
summary:
  - "the key store {path} {cannot|could not} be loaded"
  - "a keystore or truststore {cannot|could not} be loaded"
impact: unavailable
explain: The path, the file's mode, its type or a password is wrong. Kafka says "keystore" of truststores too.
confirm: ["ls -l {path}", "keytool -list -keystore {path}"]
fix:
  - As the process's user, open the file with keytool. Then correct ssl.keystore.location, ssl.keystore.type, the store's password or ssl.key.password (or their truststore twins).
capture: ['SSL keystore (?P<path>\S+) of type']
signals:
  - id: load
    any: [Failed to load SSL keystore, keystore password was incorrect, "or password was incorrect", Cannot recover key, UnrecoverableKeyException, Invalid keystore format,
      Failed to load PEM SSL keystore, Invalid PEM keystore configs, Invalid PEM truststore configs, "toDerInputStream rejects", DerInputStream.getLength(), ssl.ca.location failed,
      ssl.key.location failed, ssl.certificate.location failed, ssl.keystore.location failed, Keystore was tampered with, Given final block not properly padded,
      Failed to load SSL truststore, No matching PRIVATE KEY entries, Failed to read PEM, Modification time of key store could not be obtained]
  - {id: half-configured, confidence: likely, any: [SSL key store is, SSL trust store is], with: [not specified]}
  - {id: missing, confidence: likely, any: [NoSuchFileException, FileNotFoundException, AccessDeniedException], with: [.jks, .p12, .pfx, keystore, truststore]}
overrides: [log-files-deleted, log-dir-permission-denied]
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
