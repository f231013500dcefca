id: worker-exited
kind: effect
title: a Connect worker stopped on an error
summary:
  - "{who} stopped"
roles: [connect]
impact: client-failing
does: ends-run
explain: A distributed worker exits when the thread that reads its three internal topics and joins its group throws. That is most often as it starts.
notes:
  - {when: [not-compacted], text: "The topic {topic}, which {property} names, is not compacted. A broker most likely created it with its defaults."}
  - {when: [partitioned], text: "The topic {topic}, which {property} names, has more than one partition."}
fix:
  - when: [not-compacted, not recovered]
    text: "Keep the topic and compact it: `kafka-configs.sh --bootstrap-server {bootstrap} --alter --entity-type topics --entity-name {topic} --add-config cleanup.policy=compact`."
  - when: [partitioned, not recovered]
    text: "Create a compacted topic with one partition, and name it in {property} on every worker. The connectors must then be created again."
  - {when: [not recovered], text: "Start the worker again."}
collect:
  - The worker's log from its start, with every stack trace whole, and its properties file.
capture: ["Topic '(?P<topic>[^']+)' supplied via the '(?P<property>[^']+)'"]
signals:
  - {id: not-compacted, any: ["is required to have 'cleanup.policy"]}
  - {id: partitioned, any: [is required to have a single partition]}
  - {id: herder, any: [Uncaught exception in herder work thread]}
  - {id: no-cluster, any: [Failed to connect to and describe Kafka cluster], none: [Stopping due to error]}
follows:
  - {id: client-cannot-connect, join: cluster, within: 2m}
cleared_by: [service-started]
examples:
  - name: an internal topic that is not compacted
    want: [config-invalid, worker-exited]
    says: [--entity-name etl-offsets --add-config cleanup.policy=compact]
    input: |
      ERROR [Worker clientId=connect-1, groupId=etl] Uncaught exception in herder work thread, exiting:
      org.apache.kafka.common.config.ConfigException: Topic 'etl-offsets' supplied via the 'offset.storage.topic' property is required to have 'cleanup.policy=compact' to guarantee consistency
  - name: a config topic with several partitions
    want: [config-invalid, worker-exited]
    says: [with one partition]
    input: |
      org.apache.kafka.common.config.ConfigException: Topic 'etl-configs' supplied via the 'config.storage.topic' property is required to have a single partition in order to guarantee consistency
  - name: the herder throws
    want: [worker-exited]
    says: [The Connect worker stopped, the ledger is sealed]
    input: |
      ERROR Uncaught exception in herder work thread, exiting:
      com.example.LedgerException: the ledger is sealed
  - name: no broker answers
    want: [worker-exited]
    input: |
      org.apache.kafka.connect.errors.ConnectException: Failed to connect to and describe Kafka cluster. Check worker's broker connection and security properties.
