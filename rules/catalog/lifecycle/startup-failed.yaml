id: startup-failed
kind: effect
title: the broker failed to start
summary:
  - "{who} failed to start"
impact: node-down
does: fails-start
explain: The start ended in a fatal error that no rule explains. The reason is usually the deepest "Caused by".
warn:
  - Do not clear the log directory to get past this; it may hold the only copy of some partitions.
fix:
  - {when: [explained, not recovered, not second-start], text: "Then start {who} again."}
collect:
  - All of server.log and kafkaServer.out from this start, with every stack trace whole, and server.properties.
signals:
  - id: fatal
    roles: [server]
    any: [Fatal error during KafkaServer startup, Fatal error during KafkaServerSta, Fatal error during broker startup, Fatal error during controller startup,
      Exiting Kafka., Exiting Kafka due to fatal exception, Got exception while starting SharedServer, There was an error in one of the threads during logs loading,
      Received a fatal error while waiting for, because we were unable to register with the controller quorum, because none of the specified log dirs,
      "still starting up, cannot shut down"]
  - {id: fault, roles: [server], source: Kafka at run time, any: ["Encountered fatal fault: caught exception", "Encountered fatal fault: Error starting"]}
  - {id: confluent, roles: [server], source: Confluent Platform, any: [Fatal error during SupportedServerStartable]}
  - {id: jvm, source: the JDK, any: [Could not create the Java Virtual Machine, Error occurred during initialization of VM]}
  - {id: zookeeper, roles: [zookeeper], any: [", exiting abnormally"]}
  - {id: connect, roles: [connect], any: [Stopping due to error, Stopping after connector error]}
  - {id: image, source: Confluent's images, any: ["Command [/usr/"], with: ["] FAILED !"]}
overrides: [broker-exited]
leads_to:
  - {id: broker-down, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 24h}
  - {id: client-cannot-connect, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: an exception that no rule knows
    want: [startup-failed]
    input: |
      ERROR Exiting Kafka due to fatal exception during startup. (kafka.Kafka$)
      java.lang.RuntimeException: plug-in failed
      Caused by: java.lang.IllegalStateException: licence expired
  - name: a Connect worker
    want: [startup-failed]
    input: ERROR Stopping due to error (org.apache.kafka.connect.cli.ConnectDistributed:86)
  - name: the fault handler ends a start
    want: [startup-failed]
    input: "ERROR Encountered fatal fault: Error starting LogManager (org.apache.kafka.server.fault.ProcessTerminatingFaultHandler)"
  - name: Confluent's wrapper
    want: [startup-failed]
    input: "FATAL Fatal error during SupportedServerStartable startup. Prepare to shutdown (io.confluent.support.metrics.SupportedKafka)"
