id: tls-hostname-mismatch
kind: cause
title: a TLS certificate does not name the host that was dialled
summary:
  - "a TLS certificate {does|did} not name {host}, the host that was dialled"
  - "a TLS certificate {does|did} not name the host that was dialled"
subject: client
impact: client-failing
explain: From Kafka 2.0 the address in bootstrap.servers or advertised.listeners must be among the certificate's subject alternative names.
confirm: ["openssl s_client -connect {bootstrap} </dev/null | openssl x509 -noout -ext subjectAltName"]
fix:
  - Reissue the certificate with every advertised name among its subject alternative names, or connect by a name that it has. Turning the check off lets anyone pose as the broker.
capture: ['matching (?:IP address )?(?P<host>[\w.:-]+) found']
signals:
  - {id: name, source: the JDK and other TLS libraries, any: [No subject alternative names, No subject alternative DNS name matching, No name matching, certificate is valid for, Hostname mismatch, hostname mismatch, IP address mismatch, certificate is not valid for any names,
      contain any IP SANs, relies on legacy Common Name field, does not match certificate's altnames]}
  - {id: python, source: Python, any: ["CertificateError: hostname"]}
overrides: [tls-untrusted]
leads_to:
  - {id: tls-handshake-failed, join: cluster, within: 10m}
  - {id: startup-failed, join: node, within: 2m}
  - {id: controller-unreachable, join: node, within: 5m}
  - {id: controller-request-failed, join: node, within: 5m}
examples:
  - name: a name that is not in the certificate
    want: [tls-hostname-mismatch, tls-handshake-failed]
    input: "javax.net.ssl.SSLHandshakeException: No subject alternative DNS name matching kafka-1 found."
  - name: a name that is not in DNS
    want: [dns-failure]
    input: "java.net.UnknownHostException: kafka-1"
  - name: Python
    want: [tls-hostname-mismatch]
    input: "ssl.CertificateError: hostname 'kafka-1' doesn't match 'kafka'"
