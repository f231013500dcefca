id: broker-fenced
kind: cause
title: the controller dropped a broker whose heartbeats had stopped
summary:
  - {when: [all-fenced], text: "a topic could not be created, as no broker {is|was} in service"}
  - "the controller dropped broker {node}, whose heartbeats had stopped"
subject: peer
impact: unavailable
routine: true
persists: true
explain: The controller takes a broker out of service when its session runs out, so its leaders move and it leaves every ISR. The line does not say why. A pause, a stalled disk or the network does this to a broker that keeps running.
notes:
  - when: [log-pauses]
    text: "The log of {who} is silent for {silence} from {last_line}, and goes on without a restart. That fits a frozen JVM, VM or disk."
  - {when: [log-goes-on], text: "The log of {who} goes on meanwhile, so it was running."}
  - {when: [log-coarse], text: "The input is too long to tell whether {who} logged at that moment; run again with --since and --until."}
  - {when: [log-ends], text: "The log of {who} ends at {last_line}, but no connection to it was refused. It may be hung, and not stopped."}
  - {when: [in-no-isr], text: "In the topic description, {who} leads nothing and is in no ISR."}
  - {when: [voter-behind], text: "In the quorum's description, it is {behind} behind the leader."}
confirm:
  - {when: [not zookeeper-mode, not before 3.3], text: "kafka-metadata-quorum.sh --bootstrap-server {bootstrap} describe --replication"}
  - "grep -hE 'Pause|real=' kafkaServer-gc.log* | tail -50"
fix:
  - {when: [all-fenced], text: "Start the brokers, or wait until their logs say that they have started. A broker is fenced until then, whatever the replication factor. From 4.3, check cordoned.log.dirs too."}
  - {when: [not all-fenced], text: "Find what held up broker {node}: its GC log, disk or network. It rejoins by itself once its heartbeats arrive; a longer session timeout only hides the fault."}
  - {when: [recovered], text: "Check that `kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions` prints nothing. Writes with acks=1 that it took just before may be lost; those with acks=all are not."}
collect:
  - {when: [not own-log], text: "server.log of broker {node} for {period}."}
  - The GC log (kafkaServer-gc.log) and `dmesg -T` of broker {node}.
settings: [broker.session.timeout.ms]
signals:
  - {id: kraft, confidence: likely, any: [because its session has timed out], capture: ['Fencing broker (?P<peer>\d+)']}
  - {id: all-fenced, confidence: likely, any: [All brokers are currently fenced]}
leads_to:
  - {id: heartbeat-failed, join: node, within: 5m}
  - {id: peer-connection-failed, join: node, within: 5m}
  - {id: isr-shrunk, join: node, within: 5m}
  - {id: under-replicated, join: node, within: 1h}
  - {id: partition-offline, join: cluster, within: 5m}
  - {id: min-isr-unmet, join: cluster, within: 5m}
  - {id: coordinator-unavailable, join: cluster, within: 5m}
  - {id: client-request-failed, join: cluster, within: 5m}
cleared_by: [broker-unfenced, broker-registered, broker-started]
examples:
  - name: fenced, and back without a restart
    want: [broker-fenced]
    input: |
      [2026-03-02 04:11:00,000] INFO [QuorumController id=1] Fencing broker 3 because its session has timed out.
      [2026-03-02 04:11:20,000] INFO [QuorumController id=1] The request from broker 3 to unfence has been granted because it has caught up with the offset of its register broker record 9.
  - name: fenced after a clean shutdown
    want: []
    input: |
      [2026-03-02 04:10:50,000] INFO [BrokerServer id=3] shutting down
      [2026-03-02 04:10:52,000] INFO [BrokerServer id=3] shut down completed
      [2026-03-02 04:11:00,000] INFO [QuorumController id=1] Fencing broker 3 because its session has timed out.
  - name: the broker runs, and its heartbeats do not arrive
    want: [broker-fenced, heartbeat-failed]
    input: |
      [2026-03-02 04:11:00,000] INFO [BrokerLifecycleManager id=3] Unable to send a heartbeat because the RPC got timed out before it could be sent.
      [2026-03-02 04:11:04,000] INFO [QuorumController id=1] Fencing broker 3 because its session has timed out.
  - name: the factor is not the trouble
    want: [broker-fenced]
    omits: [offsets.topic.replication.factor]
    input: "org.apache.kafka.common.errors.InvalidReplicationFactorException: Unable to replicate the partition 1 time(s): All brokers are currently fenced."
