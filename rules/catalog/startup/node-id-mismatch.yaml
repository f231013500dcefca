id: node-id-mismatch
kind: cause
title: the configured node id is not the one stored with the data
summary:
  - "the configured node id {is|was} not the one stored with the data"
impact: node-down
start_only: true
explain: The id in the configuration changed, or the node was given another node's volume.
confirm: ["grep -E '(node|broker).id' {dir}/meta.properties server.properties"]
warn:
  - The message suggests removing the data. That is for a new broker only, and loses every partition whose only copy is here.
fix:
  - {when: [not recovered], text: "Set node.id (or broker.id) back to the stored value, or attach the volume that belongs to this id."}
signals:
  - id: stored-id
    any: [match stored broker.id, match stored brokerId, match stored node.id, match previous node id, InconsistentBrokerIdException, InconsistentNodeIdException,
      Failed to match broker.id across log.dirs, Failed to match brokerId across logDirs]
  - {id: between-directories, confidence: likely, any: [BrokerMetadata is not consistent across log.dirs]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
cleared_by: [broker-started]
examples:
  - name: the wording from 3.7
    want: [node-id-mismatch]
    input: "java.lang.RuntimeException: Stored node id 1 doesn't match previous node id 2 in /data/meta.properties."
  - name: the id is in use, not wrong
    want: [duplicate-broker-id]
    input: "java.lang.RuntimeException: A broker is already registered on the path /brokers/ids/1."
  - name: directories of two brokers
    want: [node-id-mismatch]
    input: "kafka.common.KafkaException: BrokerMetadata is not consistent across log.dirs. This could happen if multiple brokers shared a log directory"
