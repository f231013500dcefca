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
confirm:
  - {when: [not windows], text: "ss -ltnp sport = :{port}"}
  - {when: [windows], text: "netstat -ano | findstr :{port}"}
fix:
  - {when: [jmx], text: "If this is a tool beside a running broker, unset JMX_PORT for that command. Otherwise give each JVM a JMX_PORT of its own."}
  - {when: [admin-server, not recovered], text: "Set admin.enableServer=false, or another admin.serverPort. ZooKeeper's admin server takes 8080 by default."}
  - {when: [not jmx, not admin-server, not recovered], text: "Find the process that holds the port. If it is an earlier copy that you want, nothing more is needed."}
  - {when: [not jmx, not admin-server, not recovered], text: "Otherwise stop it, or use another port: in listeners, or for ZooKeeper in clientPort."}
  - {when: [recovered, second-start], text: "Nothing needs repair, as the first copy went on running. Stop it, and wait until it has exited, before you start another."}
capture: ['bind to \S*:(?P<port>\d+)', 'already in use: (?P<port>\d+)', 'port (?P<port>\d+) and command URL']
source: glibc, Windows, Docker and the JDK
signals:
  - {id: jmx, any: [Port already in use]}
  - {id: admin-server, any: [Problem starting AdminServer], with: [already in use, Address in use]}
  - {id: admin-server-alone, facts: [admin-server], confidence: likely, fallback: true, any: [Problem starting AdminServer], none: [Caused by]}
  - id: bind
    any: [Address already in use, address already in use, Address in use, Die Adresse wird bereits verwendet, La dirección ya se está usando, Adresse déjà utilisée,
      Indirizzo già in uso, Endereço já em uso, Адрес уже используется, アドレスは既に使用中です, 주소가 이미 사용 중입니다, 地址已在使用, 位址已經有在使用,
      port is already allocated, Only one usage of each socket address]
    none: ["in use: connect"]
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
  - name: a tool inherits the broker's JMX_PORT
    want: [port-in-use]
    says: [unset JMX_PORT]
    input: "Error: Exception thrown by the agent : java.rmi.server.ExportException: Port already in use: 9999; nested exception is:"
  - name: ZooKeeper's admin server
    want: [port-in-use]
    says: [admin.serverPort]
    input: |
      org.apache.zookeeper.server.admin.AdminServer$AdminServerException: Problem starting AdminServer on address 0.0.0.0, port 8080 and command URL /commands
      Caused by: java.net.BindException: Address already in use
  - name: the same, cut before its reason
    want: [port-in-use]
    says: [8080 is taken]
    input: "org.apache.zookeeper.server.admin.AdminServer$AdminServerException: Problem starting AdminServer on address 0.0.0.0, port 8080 and command URL /commands"
