id: dns-failure
kind: cause
title: a host name does not resolve
summary:
  - "the host name {host} {does|did} not resolve"
  - "a host name {does|did} not resolve"
subject: peer
impact: client-failing
routine: true
explain: The name comes from a bootstrap list, zookeeper.connect, the voters or a broker's advertised.listeners. On Kubernetes a stopped pod's name stops resolving too.
confirm: ["getent hosts {host}"]
fix:
  - {when: [docker], text: "Put both containers on one network. A container's name resolves only there, so a client on the host needs a second listener that advertises localhost."}
  - {when: [kubernetes], text: "Check that the pod behind the name runs, and that its headless service has publishNotReadyAddresses. From another namespace use the full name; from outside the cluster, an external listener."}
  - Make the name resolve on the machine that logs the error, or correct the setting that gives it. If it is not in that program's own settings, a broker advertises it, so fix advertised.listeners there.
  - {when: [not kubernetes], text: "If it resolved before and is a container's name, start that container; its name resolves only while it runs."}
settings: [advertised.listeners]
capture: ['UnknownHostException: (?P<host>[\w.-]+)(?::| *$)', '(?:resolve server|resolve host|resolve address:|Failed to resolve|bind to|lookup) ''?(?P<host>[\w.-]+)', '\(id: (?P<peer>\d+) rack']
signals:
  - id: unknown-host
    source: resolvers and clients
    any: [UnknownHostException, No resolvable bootstrap urls, "resolve server ", Unable to resolve address, Unresolved address, UnresolvedAddressException,
      "Can't resolve address", Name or service not known, Temporary failure in name resolution, Failed to resolve ', ": no such host", getaddrinfo ENOTFOUND,
      Unable to canonicalize address, nodename nor servname provided, DNS lookup failed for, DNS resolution failed for, Host resolution failure, Name does not resolve,
      No such host is known, getaddrinfo EAI_AGAIN, getaddrinfo failed, No address associated with hostname]
  - {id: bootstrap, source: Kafka 4.4, any: [Failed to resolve bootstrap servers, BootstrapResolutionException]}
overrides: [zookeeper-unreachable]
leads_to:
  - {id: startup-failed, join: cluster, within: 5m}
  - {id: zookeeper-unreachable, join: cluster, within: 5m}
  - {id: controller-unreachable, join: cluster, within: 5m}
  - {id: peer-unreachable, join: node, within: 5m}
  - {id: peer-connection-failed, join: node, within: 5m}
  - {id: isr-shrunk, join: node, within: 5m}
  - {id: under-replicated, join: node, within: 1h}
  - {id: heartbeat-failed, join: cluster, within: 5m}
  - {id: coordinator-unavailable, join: cluster, within: 5m}
  - {id: client-cannot-connect, join: cluster, within: 5m}
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: a bootstrap name
    want: [dns-failure]
    input: "org.apache.kafka.common.config.ConfigException: No resolvable bootstrap urls given in bootstrap.servers"
  - name: the name resolves, and nothing listens
    want: [client-cannot-connect]
    input: WARN [Consumer clientId=c, groupId=g] Connection to node -1 (kafka/192.0.2.4:9092) could not be established. Broker may not be available.
  - name: a client from 4.4
    want: [dns-failure]
    input: "org.apache.kafka.common.errors.BootstrapResolutionException: Failed to resolve bootstrap servers after 30000ms."
