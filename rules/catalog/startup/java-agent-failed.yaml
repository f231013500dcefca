id: java-agent-failed
kind: cause
title: a Java agent fails
summary:
  - {when: [no-jar], text: "the Java agent {path} {is|was} missing or unreadable"}
  - {when: [scrape], text: "the JMX exporter {fails|failed} to serve its metrics"}
  - "a Java agent {fails|failed} to start"
impact: node-down
explain: A -javaagent, such as the JMX exporter, runs before Kafka does, and the JVM ends if it fails. Every Kafka script reads KAFKA_OPTS, so the command-line tools load the agent too.
notes:
  - "The deepest exception is {thrown}."
confirm: ["env | grep javaagent"]
fix:
  - {when: [no-jar, not recovered], text: "Put the jar at the path that -javaagent gives, readable by the process's user, or take the option out. Docker makes a folder of a mounted file that is not there."}
  - {when: [not no-jar, not scrape, not recovered], text: "Correct the agent's arguments and its configuration file, or take -javaagent out to start without it."}
  - {when: [not no-jar, not scrape, not recovered], text: "If its port is taken and this is a tool beside a running broker, clear KAFKA_OPTS for that command."}
  - {when: [scrape], text: "Upgrade the exporter, and give scrapes more time or fewer beans. Kafka itself is not at fault."}
source: the JDK and the JMX exporter
signals:
  - {id: no-jar, any: [JAR manifest missing, Failed to find Premain-Class, Could not find agent library], capture: ['manifest missing ?: (?P<path>\S+)']}
  - {id: aborted, any: [processing of -javaagent failed, agent library failed to init, agent library failed Agent_OnLoad, Failed to start Prometheus JMX Exporter]}
  - {id: premain, any: [InvocationTargetException, "Exception: "], frames: [loadClassAndStartAgent, .premain(], none: [already in use, Address in use]}
  - {id: scrape, confidence: likely, any: [JMX scrape failed]}
overrides: [class-missing, log-files-deleted, log-dir-permission-denied]
leads_to:
  - {id: startup-failed, join: node, within: 1m}
  - {id: service-failing, join: cluster, within: 1h}
follows:
  - {id: port-in-use, join: node, within: 10s}
cleared_by: [broker-started, service-started]
examples:
  - name: the jar is not there
    want: [java-agent-failed, startup-failed]
    says: [/opt/agents/jmx.jar]
    input: |
      Error opening zip file or JAR manifest missing : /opt/agents/jmx.jar
      Error occurred during initialization of VM
      agent library failed to init: instrument
  - name: its configuration is not there
    want: [java-agent-failed]
    input: |
      java.io.FileNotFoundException: /opt/agents/rules.yml (No such file or directory)
        at io.prometheus.jmx.JavaAgent.premain(JavaAgent.java:30)
  - name: a scrape fails
    want: [java-agent-failed]
    input: "SEVERE: JMX scrape failed: java.lang.IllegalArgumentException: Not an Attribute"
  - name: JMX_PORT is taken
    want: [port-in-use]
    input: "Error: Exception thrown by the agent : java.rmi.server.ExportException: Port already in use: 9999"
