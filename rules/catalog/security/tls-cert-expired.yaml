id: tls-cert-expired
kind: cause
title: a TLS certificate has expired or is not valid yet
summary:
  - "a TLS certificate expired on {expiry}"
  - "a TLS certificate has expired or {is|was} not valid yet"
subject: client
impact: client-failing
explain: The side that checks the certificate logs the reason. The side that sent it logs only a failed handshake.
confirm:
  - {when: [not startup-failed], text: "openssl s_client -connect {bootstrap} </dev/null | openssl x509 -noout -dates"}
  - {when: [startup-failed], text: "keytool -list -v -keystore KEYSTORE | grep until"}
  - date -u
fix:
  - Renew the certificate, and any expired CA in its chain. If its dates are right, fix the clock of the side that checks it.
  - when: [not startup-failed, not recovered]
    text: Restart the process that presents it; brokers one at a time. A dynamic config change reloads a client listener, but is refused on the listener between brokers once the old certificate has expired.
capture: ['NotAfter: (?P<expiry>.+\d{4})']
signals:
  - {id: expired, source: the JDK and other TLS libraries, any: [CertificateExpiredException, CertificateNotYetValidException, validity check failed, certificate_expired, certificate has expired, certificate expired, timestamp check failed,
      CERT_HAS_EXPIRED, certificate is not yet valid, ": NotBefore: "]}
  - {id: not-after, source: the JDK, any: [": NotAfter: "]}
overrides: [tls-untrusted]
leads_to:
  - {id: tls-handshake-failed, join: cluster, within: 10m}
  - {id: startup-failed, join: node, within: 2m}
  - {id: controller-unreachable, join: node, within: 5m}
  - {id: controller-request-failed, join: node, within: 5m}
examples:
  - name: the outer text says PKIX too
    want: [tls-cert-expired, tls-handshake-failed]
    input: |
      javax.net.ssl.SSLHandshakeException: PKIX path validation failed: java.security.cert.CertPathValidatorException: validity check failed
      Caused by: java.security.cert.CertificateExpiredException: NotAfter: Sun Mar 01 00:00:00 UTC 2026
  - name: an unknown CA
    want: [tls-untrusted, tls-handshake-failed]
    input: "javax.net.ssl.SSLHandshakeException: PKIX path building failed: unable to find valid certification path to requested target"
  - name: only the date is left
    want: [tls-cert-expired]
    input: "Caused by: NotAfter: Sun Mar 01 00:00:00 UTC 2026"
