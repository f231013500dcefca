id: listener-misconfigured
kind: cause
title: the listener settings are wrong
summary:
  - {when: [controller-port], text: "{who} {connects|connected} to a controller's listener, not a broker's"}
  - {when: [self-accuser], text: "{who} {cannot|could not} connect to its own advertised address"}
  - {when: [advertises-localhost], text: "{who} {advertises|advertised} localhost to a client on another host"}
  - {when: [container-id], text: "a broker {advertises|advertised} its container's id, which {who} {cannot|could not} resolve"}
  - {when: [wildcard], text: "{who} {advertises|advertised} 0.0.0.0, to which nobody can connect"}
  - {when: [bind], text: "{who} {may not|could not} bind to the address in listeners"}
  - "the listener settings {are|were} wrong"
impact: unavailable
start_only: true
explain: listeners says where the broker binds, and advertised.listeners where others must connect. Each name needs a security protocol, and each address must be usable by its side.
notes:
  - {when: [self-accuser], text: "A broker that fails to reach itself points at advertised.listeners or a firewall, not at stopped peers."}
confirm:
  - grep -E 'listener|security.protocol' server.properties
  - {when: [not startup-failed, not wildcard, not bind, not names], text: "kafka-broker-api-versions.sh --bootstrap-server {bootstrap} | grep 'id: '"}
fix:
  - {when: [controller-port], text: "Give the client a broker's port, not that of a listener in controller.listener.names. If it has one, check what advertised.listeners sends it to."}
  - {when: [wildcard, not recovered], text: "Give each listener a real name in advertised.listeners, or leave the host out in listeners, as in CONTROLLER://:9093. A listener that is not advertised is advertised as it is bound."}
  - {when: [bind, not recovered], text: "In listeners, leave the host out (PLAINTEXT://:9092) and use a port above 1023. A public or NAT address belongs in advertised.listeners only."}
  - {when: [not wildcard, not bind, not names, not controller-port], text: "In advertised.listeners, give a name that clients and peers can reach. Clients inside and outside a container network need one listener each."}
  - {when: [not wildcard, not bind, not container-id, not advertises-localhost, not self-accuser, not controller-port, not recovered], text: "Use each listener's name alike in listeners, advertised.listeners, listener.security.protocol.map, inter.broker.listener.name and controller.listener.names."}
  - {when: [not startup-failed, not recovered, not controller-port], text: "Restart the broker."}
settings: [listeners, advertised.listeners, inter.broker.listener.name]
signals:
  - {id: wildcard, any: [cannot use the nonroutable meta-address]}
  - id: refused-at-start
    facts: [names]
    any: [must be a listener name defined in, listener names must be equal to or a subset of,
      No security protocol defined for listener, Each listener must have a different, Error creating broker listeners from, to a broker endpoint,
      must be a protocol in the configured set of advertised.listeners, Only one of inter.broker.listener.name and, controller.listener.names must,
      advertised.listeners config must not contain, config must only contain KRaft controller listeners, There must be at least one advertised listener,
      must be at least one broker advertised listener, defined in inter.broker.listener.name not found,
      in advertised listeners are already registered by broker, Invalid security protocol, Unable to parse PLAINTEXT, must contain at least one value appearing in the]
  - id: refused-by-others
    facts: [names]
    source: the JDK and the images' scripts
    any: [No enum constant org.apache.kafka.common.security.auth.SecurityProtocol, KAFKA_ADVERTISED_LISTENERS is not supported on a KRaft controller,
      There are listeners bound to the same port]
  - id: about-listeners
    facts: [names]
    any: [requirement failed, "ConfigException: "]
    with: [advertised.listeners, listener.names, listener.name must, "configuration listeners", listener.security.protocol.map]
  - id: bind
    any: [Socket server failed to bind]
    with: [Cannot assign requested address, Can't assign requested address, Address not available, Permission denied, Protocol family unavailable, Unresolved address,
      angeforderte Adresse kann nicht, No se puede asignar la direcci, Ne peut attribuer l'adresse, Impossibile assegnare l'indirizzo, acessar o endereço requisitado,
      назначить запрошенный адрес, 要求アドレスに割り当てられません, 요청한 주소를 배정할 수 없습니다, 无法指定被请求的地址, 無法指定所需的位址]
  - {id: bind-trace, facts: [bind], source: the JDK, any: ["BindException: Cannot assign requested address", "BindException: Address not available"], not_frames: [.connect]}
  # A container's host name is its id, and a broker that is given no other advertises that.
  - id: container-id
    confidence: likely
    source: the JDK and other clients
    any: [UnknownHostException, "Can't resolve address", Failed to resolve, no such host, getaddrinfo, DNS lookup failed for]
    match: '(?:[ '']|lookup )[0-9a-f]{12}(?::\d{4,5}\b|: (?:Name|nodename|Temporary)| on |$)'
    not_frames: [getLocalHost]
  - {id: peer-lacks-listener, any: [BrokerEndPointNotAvailableException, partitions have leader brokers without a matching listener], confidence: possible}
  - {id: controller-port, confidence: likely, any: [The node does not support METADATA, The broker does not support METADATA]}
overrides: [dns-failure, version-mismatch]
leads_to:
  - {id: startup-failed, join: node, within: 2m}
  - {id: peer-unreachable, join: cluster, within: 1h}
  - {id: client-cannot-connect, join: cluster, within: 1h}
  - {id: client-request-failed, join: cluster, within: 1h}
cleared_by: [broker-started]
examples:
  - name: a wildcard is advertised
    want: [listener-misconfigured]
    input: "java.lang.IllegalArgumentException: requirement failed: advertised.listeners cannot use the nonroutable meta-address 0.0.0.0. Use a routable IP address."
  - name: a client is sent to localhost by a remote broker
    want: [listener-misconfigured, client-cannot-connect]
    input: |
      INFO ProducerConfig values:
        bootstrap.servers = [kafka.example.com:9092]
      WARN [Producer clientId=p] Connection to node 1 (localhost/127.0.0.1:9092) could not be established. Broker may not be available.
  - name: a local broker that is simply not running
    want: [client-cannot-connect]
    input: WARN [Producer clientId=p] Connection to node -1 (localhost/127.0.0.1:9092) could not be established. Broker may not be available.
  - name: a lone broker cannot reach itself
    want: [listener-misconfigured, peer-connection-failed]
    input: |
      WARN [Controller id=0, targetBrokerId=0] Connection to node 0 (kafka/192.0.2.4:9092) could not be established. Broker may not be available.
  - name: a name without a protocol
    want: [listener-misconfigured]
    input: "java.lang.IllegalArgumentException: No security protocol defined for listener INSIDE"
  - name: the image refuses to advertise a controller
    want: [listener-misconfigured]
    input: KAFKA_ADVERTISED_LISTENERS is not supported on a KRaft controller.
  - name: an empty value
    want: [listener-misconfigured]
    input: "org.apache.kafka.common.config.ConfigException: Invalid value [] for configuration listeners: must not be empty"
  - name: a bind without Kafka's own line
    want: [listener-misconfigured]
    input: "java.net.BindException: Cannot assign requested address"
  - name: one broker lacks the listener
    want: [listener-misconfigured]
    input: "kafka.common.BrokerEndPointNotAvailableException: End point with listener name INSIDE not found for broker 2"
  - name: a container's id is advertised
    want: [listener-misconfigured]
    input: "java.net.UnknownHostException: 3fa9c1d07b2e: Name or service not known"
  - name: a client at the controller's port
    want: [listener-misconfigured]
    says: [broker's port]
    input: "org.apache.kafka.common.errors.UnsupportedVersionException: The node does not support METADATA"
