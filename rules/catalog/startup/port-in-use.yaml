id: port-in-use
kind: cause
title: a port that Kafka needs is taken
summary:
  - "port {port} {is|was} taken by another process"
  - "a port that Kafka needs {is|was} taken"
impact: node-down
does: finds-rival
start_only: true
explain: Another process, often an earlier broker, listens on the port. From the JMX agent it concerns JMX_PORT, which Kafka's command-line tools inherit too.
confirm: ["ss -ltnp sport = :{port}"]
fix:
  - Stop the process that holds the port, or change the port in listeners (or JMX_PORT). Then start the broker.
capture: ['bind to \S*:(?P<port>\d+)', 'already in use: (?P<port>\d+)']
signals:
  - {id: bind, any: [Address already in use, port is already allocated, Only one usage of each socket address, Adresse déjà utilisée, Endereço já em uso,
      address already in use, Port already in use, Address in use, 地址已在使用, Die Adresse wird bereits verwendet, La dirección ya se está usando], none: ["in use: connect"]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
  - {id: segment-corrupt, join: node, within: 10s} # The second copy has opened the files of the first.
cleared_by: [broker-started]
examples:
  - name: the listener's port
    want: [port-in-use]
    input: "org.apache.kafka.common.KafkaException: Socket server failed to bind to 0.0.0.0:9092: Address already in use."
  - name: an address that the host does not have
    want: [listener-misconfigured]
    input: "org.apache.kafka.common.KafkaException: Socket server failed to bind to 192.0.2.7:9092: Cannot assign requested address."
