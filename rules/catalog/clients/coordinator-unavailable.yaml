id: coordinator-unavailable
kind: cause
title: consumers cannot find or reach their group coordinator
summary:
  - "consumers of group {group} {cannot|could not} find or reach their coordinator"
  - "consumers {cannot|could not} find or reach their group coordinator"
subject: group
impact: client-failing
routine: true
explain: The coordinator is the leader of the group's __consumer_offsets partition. That topic may be missing, leaderless, under its minimum ISR or still loading. Once for each broker restart is normal.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic __consumer_offsets"]
warn:
  - Do not delete __consumer_offsets; it holds every group's position.
fix:
  - {when: [moved, not not-available, not lost, not refused], text: "See whether a broker stopped or started then. If so, and the errors have stopped, nothing needs mending: the consumer finds the new coordinator, and may process some records twice."}
  - If __consumer_offsets is missing, check offsets.topic.replication.factor against the number of brokers. If a partition has no leader, start its broker.
  - If all is in sync, check that the consumer can reach the coordinator's advertised address.
collect:
  - server.log of the coordinator for {period}.
settings: [offsets.topic.replication.factor]
capture: ['groupId=(?P<group>[^\]]+)\]', 'dead for group (?P<group>\S+)']
signals:
  - {id: lost, confidence: likely, at_least: 2, any: [is unavailable or invalid], none: [session timed out]}
  - {id: marked-dead, confidence: possible, any: [Marking the coordinator], none: [Heartbeat session expired]}
  - {id: no-one-to-ask, source: librdkafka, confidence: possible, at_least: 3, any: [no broker available for coordinator query]}
  # Up to 4.3 a client numbers the coordinator down from the largest int. Later ones log it as they do any broker.
  - {id: refused, confidence: likely, any: [Connection to node 21474]}
  - id: not-available
    source: Kafka, librdkafka and kafkajs
    confidence: likely
    errors: [COORDINATOR_NOT_AVAILABLE]
    any: [coordinator is not available, Coordinator not available, Failed to find group coordinator, Group coordinator not available, "Local: Waiting for coordinator",
      Consumer has been disconnected from the group coordinator for]
  - {id: sarama, source: sarama, confidence: likely, any: [client/coordinator], with: [is not available, is not initialized completely]}
  - {id: loading, confidence: likely, at_least: 3, errors: [COORDINATOR_LOAD_IN_PROGRESS], any: [The coordinator is loading]}
  - {id: moved, confidence: possible, errors: [NOT_COORDINATOR], none: [is unavailable or invalid, GroupCoordinator, GroupMetadataManager, TransactionCoordinator]}
leads_to:
  - {id: commit-failed, join: group, within: 10m}
  - {id: client-cannot-connect, join: cluster, within: 1m}
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: the tool cannot find it
    want: [coordinator-unavailable]
    input: "Error: Executing consumer group command failed due to org.apache.kafka.common.errors.CoordinatorNotAvailableException: The coordinator is not available."
  - name: once, as a broker restarts
    want: []
    input: "INFO [Consumer clientId=c, groupId=billing] Group coordinator kafka-1:9092 (id: 2147483646 rack: null) is unavailable or invalid, will attempt rediscovery"
  - name: again and again
    want: [coordinator-unavailable]
    input: |
      INFO [Consumer clientId=c, groupId=billing] Group coordinator kafka-1:9092 (id: +1 rack: null) is unavailable or invalid, will attempt rediscovery
      INFO [Consumer clientId=c, groupId=billing] Group coordinator kafka-1:9092 (id: +1 rack: null) is unavailable or invalid, will attempt rediscovery
  - name: the wording of 0.10
    want: [coordinator-unavailable]
    input: "INFO Marking the coordinator kafka-1:9092 (id: 2147483646 rack: null) dead for group billing"
  - name: its address refuses
    want: [coordinator-unavailable, client-cannot-connect]
    input: WARN [Consumer clientId=c, groupId=billing] Connection to node 2147483646 (kafka-1/192.0.2.1:9092) could not be established.
  - name: sarama finds none
    want: [coordinator-unavailable]
    input: "[sarama] 2026/03/02 04:11:00 client/coordinator coordinator for billing is not available"
  - name: it has moved
    want: [coordinator-unavailable, commit-failed]
    input: "ERROR [Consumer clientId=c, groupId=billing] Offset commit failed on partition clicks-0 at offset 4: This is not the correct coordinator."
  - name: it keeps loading
    want: [coordinator-unavailable]
    input: |
      INFO [Consumer clientId=c, groupId=billing] JoinGroup failed: COORDINATOR_LOAD_IN_PROGRESS
      INFO [Consumer clientId=c, groupId=billing] JoinGroup failed: COORDINATOR_LOAD_IN_PROGRESS
      INFO [Consumer clientId=c, groupId=billing] JoinGroup failed: COORDINATOR_LOAD_IN_PROGRESS
  - name: librdkafka has no broker to ask
    want: [coordinator-unavailable]
    input: |
      %7|1772424660.120|CGRPQUERY|rdkafka#consumer-1| Group "billing": no broker available for coordinator query: intervaled in state query-coord
      %7|1772424661.120|CGRPQUERY|rdkafka#consumer-1| Group "billing": no broker available for coordinator query: intervaled in state query-coord
      %7|1772424662.120|CGRPQUERY|rdkafka#consumer-1| Group "billing": no broker available for coordinator query: intervaled in state query-coord
