id: tls-untrusted
kind: cause
title: one side does not trust the other's TLS certificate
summary:
  - {when: [no-ca], text: "none of the cluster's CAs {verifies|verified} the node's own certificate"}
  - {when: [wrong-usage], text: "a TLS certificate {is|was} refused, as it was not issued for this use"}
  - {when: [weak], text: "a TLS certificate {is|was} refused for its algorithm or the size of its key"}
  - {when: [self-test], text: "the broker's own truststore {does|did} not accept its keystore"}
  - "one side {does|did} not trust the other's TLS certificate"
subject: client
impact: client-failing
explain: The certificate's chain does not lead to a CA in the truststore of the side that threw. "Received fatal alert" means that the other side refused.
confirm:
  - {when: [not self-test], text: "openssl s_client -showcerts -connect {bootstrap} </dev/null"}
  - {when: [not librdkafka], text: "keytool -list -v -keystore TRUSTSTORE"}
fix:
  - {when: [no-ca], text: "Check the dates of the CA and of the node's certificate in their Secrets, with `openssl x509 -noout -dates`, and have the operator renew what has expired."}
  - when: [wrong-usage]
    text: Reissue the certificate with the key usage digitalSignature, and the extended usage serverAuth for a broker or clientAuth for a client. A broker needs both under ssl.client.auth, as it is its peers' client.
  - {when: [weak], text: "Reissue the certificate that the message names, which may be a CA's, with SHA-256 and an RSA key of 2048 bits or more."}
  - when: [self-test, not wrong-usage, not weak]
    text: Put the CA that signed the broker's certificate in its truststore, and the whole chain in its keystore. With ssl.client.auth, the certificate must also allow clientAuth.
  - {when: [not self-test, not librdkafka, not no-ca, not wrong-usage, not weak], text: "Add the issuing CA to that side's truststore (outside Java, its CA file), and put the intermediate certificates in the other side's keystore."}
  - {when: [librdkafka], text: "Point ssl.ca.location at a PEM file with the issuing CA. For a public CA, install the system's CA certificates."}
  - {when: [not self-test, not no-ca, not wrong-usage, not weak], text: "With ssl.client.auth=required, the client needs a certificate that the broker trusts."}
settings: [ssl.client.auth]
signals:
  - {id: self-test, any: [A client SSLEngine created with the provided settings], with: [PKIX, certification path, trust anchors], none: [Algorithm constraints]}
  - {id: self-test-bare, facts: [self-test], confidence: likely, any: [A client SSLEngine created with the provided settings]}
  - id: no-path
    source: the JDK and other TLS libraries
    any: [PKIX path building failed, unable to find valid certification path, "alert: unknown_ca", alert unknown ca, Path does not chain with any of the trust anchors,
      signed by unknown authority, No trusted certificate found, unable to get local issuer certificate, self signed certificate, self-signed certificate,
      unable to verify the first certificate, unknown certificate authority, "TrustAnchor found but certificate validation failed", signature check failed]
  - {id: no-ca, source: Strimzi, any: [No CA found. Thus exiting]}
  - id: refused
    source: the JDK and other TLS libraries
    confidence: likely
    fallback: true
    any: ["alert: bad_certificate", "alert: certificate_required", "alert: certificate_unknown", null cert chain, Empty client certificate chain, Empty server certificate chain,
      certificate verify failed, alert bad certificate, alert certificate required, alert certificate unknown, "tls: bad certificate", broker certificate could not be verified,
      PKIX path validation failed, trustAnchors parameter must be non-empty, "tls: certificate required",
      client SSL authentication might be required]
  - {id: wrong-usage, source: the JDK and other TLS libraries, any: [Extended key usage does not permit use for, KeyUsage does not allow, certificate specifies an incompatible key usage]}
  - {id: weak, source: the JDK and other TLS libraries, any: [Certificates do not conform to algorithm constraints, Algorithm constraints check failed, "cannot verify signature: insecure algorithm"]}
leads_to:
  - {id: tls-handshake-failed, join: cluster, within: 10m}
  - {id: startup-failed, join: node, within: 2m}
  - {id: controller-unreachable, join: node, within: 5m}
  - {id: controller-request-failed, join: node, within: 5m}
examples:
  - name: the broker's self-test fails
    want: [tls-untrusted, tls-handshake-failed]
    input: "org.apache.kafka.common.config.ConfigException: Invalid value javax.net.ssl.SSLHandshakeException: PKIX path building failed for configuration A client SSLEngine created with the provided settings can't connect to a server SSLEngine"
  - name: the accepting side gives no reason
    want: [tls-handshake-failed]
    input: INFO [SocketServer brokerId=1] Failed authentication with /192.0.2.9 (SSL handshake failed)
  - name: the self-test gives no reason
    want: [tls-untrusted, tls-handshake-failed]
    says: [its truststore]
    input: "org.apache.kafka.common.config.ConfigException: Invalid value javax.net.ssl.SSLHandshakeException: General SSLEngine problem for configuration A client SSLEngine created with the provided settings can't connect"
  - name: the broker refuses the client's certificate
    want: [tls-untrusted, tls-handshake-failed]
    input: "javax.net.ssl.SSLHandshakeException: Received fatal alert: bad_certificate"
  - name: a server's certificate is used to log in
    want: [tls-untrusted, tls-handshake-failed]
    says: [clientAuth]
    omits: [Add the issuing CA]
    input: "javax.net.ssl.SSLHandshakeException: Extended key usage does not permit use for TLS client authentication"
  - name: a signature that the JVM no longer takes
    want: [tls-untrusted, tls-handshake-failed]
    says: [SHA-256]
    omits: [Add the issuing CA]
    input: "javax.net.ssl.SSLHandshakeException: PKIX path validation failed: java.security.cert.CertPathValidatorException: Algorithm constraints check failed on signature algorithm: MD5withRSA"
  - name: an image's start script finds no CA for the node
    want: [tls-untrusted]
    input: No CA found. Thus exiting.
