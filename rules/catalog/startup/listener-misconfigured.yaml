id: listener-misconfigured
kind: cause
title: the listener settings are wrong
summary:
  - {when: [self-accuser], text: "{who} {cannot|could not} connect to its own advertised address"}
  - {when: [advertises-localhost], text: "{who} {advertises|advertised} localhost to a client on another host"}
  - "the listener settings {are|were} wrong"
impact: unavailable
start_only: true
explain: listeners says where the broker binds, and advertised.listeners where others must connect. Each name needs a security protocol, and each address must be usable by its side.
notes:
  - {when: [self-accuser], text: "A broker that fails to reach itself points at advertised.listeners or a firewall, not at stopped peers."}
confirm: ["grep -E 'listener|security.protocol' server.properties", "kafka-broker-api-versions.sh --bootstrap-server {bootstrap} | grep 'id: '"]
fix:
  - Bind to an address that this host has (or 0.0.0.0), and advertise a name that clients and peers can reach, never 0.0.0.0.
  - Use each listener's name alike in listeners, advertised.listeners, listener.security.protocol.map and inter.broker.listener.name. Then restart.
settings: [listeners, advertised.listeners, inter.broker.listener.name]
signals:
  - id: refused-at-start
    any: [cannot use the nonroutable meta-address, must be a listener name defined in, listener names must be equal to or a subset of,
      No security protocol defined for listener, Each listener must have a different, Error creating broker listeners from, to a broker endpoint,
      must be a protocol in the configured set of advertised.listeners, Only one of inter.broker.listener.name and, controller.listener.names must,
      advertised.listeners config must not contain, listeners config must only contain, There must be at least one advertised listener,
      must be at least one broker advertised listener, is not defined in listener.security.protocol.map, defined in inter.broker.listener.name not found,
      in advertised listeners are already registered by broker, Invalid security protocol, Each listener must have a unique,
      Unable to parse PLAINTEXT, must contain at least one value appearing in the, No enum constant org.apache.kafka.common.security.auth.SecurityProtocol]
  - id: about-listeners
    any: [requirement failed, "ConfigException: "]
    with: [advertised.listeners, listener.names, listener.name must, "configuration listeners", listener.security.protocol.map]
  - {id: bind, any: [Socket server failed to bind], with: [Cannot assign requested address, Can't assign requested address, Address not available, Permission denied, Protocol family unavailable]}
  - {id: bind-trace, any: ["BindException: Cannot assign requested address", "BindException: Address not available"], not_frames: [.connect]}
  - {id: peer-lacks-listener, any: [BrokerEndPointNotAvailableException, partitions have leader brokers without a matching listener], confidence: possible}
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
