id: broker-down
kind: cause
title: a broker stopped, and no log here says why
summary:
  - {when: [described], text: "{who} {is|was} down or cut off"}
  - {when: [measured], text: "a broker {is|was} down or cut off ({metric} is {reading})"}
  - {when: [log-shows-stop], text: "{who} was stopped on request, and stayed away"}
  - "{who} went down"
subject: peer
impact: node-down
does: takes-down
routine: true
explain: Its peers or a dump show that the broker is gone. Their errors only accuse it; the reason is in its own log or on its host.
notes:
  - {when: [log-missing], text: "The log of {who} is not in the input."}
  - {when: [log-begins-later], text: "The log of {who} in the input begins only after this."}
  - {when: [log-shows-stop], text: "The log of {who} shows a requested shutdown at {last_line}."}
  - {when: [log-ends], text: "The log of {who} ends at {last_line} with no shutdown, as after a kill or the loss of its host."}
  - {when: [log-shows-restart], text: "The log of {who} breaks off at {last_line}, and goes on with a new start at {next_line}."}
  - {when: [in-no-isr], text: "In the topic description, {who} leads nothing and is in no ISR."}
  - {when: [voter-behind], text: "In the quorum's description, it is {behind} behind the leader."}
  - {when: [not-listed], text: "The cluster's list of brokers does not have {who}."}
confirm: ["kafka-broker-api-versions.sh --bootstrap-server {bootstrap} | grep 'id: '", "kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions"]
warn:
  - {when: [not recovered], text: "Do not restart other brokers or force an unclean election while it is away; that can take partitions offline or lose records."}
fix:
  - when: [not recovered, not-listed]
    text: If the list has a broker that holds no replica, it may be broker {node} under a new id, after a start with an empty directory. Give it back its old id and, if you have it, its old data.
  - when: [not recovered, outlived]
    text: Start broker {last_down} before this one. It went down later, so it has the newer records, and an unclean election of broker {node} would lose them.
  - {when: [not recovered, not kubernetes], text: "Save the log of broker {node} and check its free disk space, then start it. Wait for full ISRs before any other restart."}
  - {when: [not recovered, kubernetes], text: "Save the output of `kubectl describe pod POD` and `kubectl logs --previous POD`, which say why broker {node} ended. Mend that, and wait for full ISRs before any other restart."}
  - {when: [recovered, not log-shows-stop], text: "Find out why broker {node} stopped, from the end of its log and its host's journal, before they are rotated away."}
  - {when: [recovered], text: "Check that `kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions` prints nothing, and that no broker logged \"below high watermark\", which would mean lost records."}
collect:
  - {when: [not own-log], text: "server.log of broker {node} for {period}."}
  - {when: [not log-shows-stop], text: "kafkaServer.out, `dmesg -T` and `df -h` from the host of broker {node}, or `kubectl describe pod`."}
  - {when: [log-shows-stop], text: "The journal or the pod's events of broker {node}, which say who stopped it."}
factors: [replication-factor-one, min-isr-leaves-no-spare]
signals:
  - {id: zookeeper, confidence: likely, any: [Broker failure callback for], capture: ['callback for (?P<key>[\d,]+)']}
  - {id: zookeeper-list, confidence: likely, any: ["deleted brokers: "], match: 'deleted brokers: \d', capture: ['deleted brokers: (?P<key>[\d,]+)']}
leads_to:
  - {id: peer-connection-failed, join: node, within: 10m}
  - {id: broker-fenced, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 24h}
  - {id: isr-shrunk, join: node, within: 10m}
  - {id: under-replicated, join: node, within: 24h}
  - {id: partition-offline, join: cluster, within: 10m}
  - {id: min-isr-unmet, join: cluster, within: 10m}
  - {id: replication-factor-too-high, join: cluster, within: 10m}
  - {id: heartbeat-failed, join: cluster, within: 1m}
  - {id: coordinator-unavailable, join: cluster, within: 10m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
cleared_by: [broker-started, broker-unfenced, broker-registered]
examples:
  - name: a follower loses its leader
    want: [broker-down, peer-connection-failed]
    input: |
      [2026-03-02 04:11:00,000] WARN [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Connection to node 3 (kafka-3/192.0.2.3:9092) could not be established. Broker may not be available.
      [2026-03-02 04:11:08,000] WARN [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Connection to node 3 (kafka-3/192.0.2.3:9092) could not be established. Broker may not be available.
  - name: the broker asked to leave, and came back
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [Controller id=1] Shutting down broker 3 (kafka.controller.KafkaController)
      [2026-03-02 04:11:03,000] INFO [Controller id=1] Broker failure callback for 3 (kafka.controller.KafkaController)
      [2026-03-02 04:11:40,000] INFO [Controller id=1] New broker startup callback for 3 (kafka.controller.KafkaController)
  - name: a whole description shows a broker in no ISR
    want: [broker-down, under-replicated]
    input: |
      Topic: clicks  PartitionCount: 2  ReplicationFactor: 2  Configs:
        Topic: clicks  Partition: 0  Leader: 1  Replicas: 3,1  Isr: 1
        Topic: clicks  Partition: 1  Leader: 2  Replicas: 2,3  Isr: 2
  - name: a filtered one cannot show that
    want: [under-replicated]
    input: |
      Topic: clicks  Partition: 0  Leader: 1  Replicas: 3,1  Isr: 1
      Topic: clicks  Partition: 1  Leader: 2  Replicas: 2,3  Isr: 2
  - name: ZooKeeper's controller misses a broker
    want: [broker-down]
    node: "3"
    input: "INFO [Controller id=1] Newly added brokers: , deleted brokers: 3, bounced brokers: , all live brokers: 1,2"
