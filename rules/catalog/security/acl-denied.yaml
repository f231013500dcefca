id: acl-denied
kind: cause
title: an ACL is missing
summary:
  - {when: [broker-principal], text: "the brokers' own principal {principal} {is|was} not allowed to act for the cluster"}
  - {when: [broker-principal], text: "the brokers' own principal {is|was} not allowed to act for the cluster"}
  - "{principal} {has|had} no ACL for {operation} on {resource}"
  - "no ACL {allows|allowed} access to {denied}"
  - "an ACL {is|was} missing"
subject: client
impact: client-failing
explain: The connection was accepted, but its principal may not do this. User:ANONYMOUS is whoever comes through a listener without authentication.
confirm: ["kafka-acls.sh --bootstrap-server {bootstrap} --list --principal {principal}", "grep 'is Denied' kafka-authorizer.log | tail"]
warn:
  - {when: [broker-principal], text: "Do not put User:ANONYMOUS in super.users: it gives every client of a listener without authentication all rights."}
fix:
  - when: [broker-principal, anonymous]
    text: The nodes talk through a listener without authentication. Move them to one with SASL, or with TLS and ssl.client.auth=required, so that they have a principal.
  - when: [broker-principal, anonymous]
    text: Add that principal of every broker and controller to super.users on all nodes, with semicolons between them, and restart them one at a time.
  - when: [broker-principal, not anonymous]
    text: Add {principal} to super.users on all nodes, with that of every other broker and controller and semicolons between them. Restart the nodes one at a time.
  - when: [not broker-principal, on-topic]
    text: If the access to the topic is intended, grant it with `kafka-acls.sh --bootstrap-server {bootstrap} --add --allow-principal {topic_user} --operation {topic_operation} --topic {denied_topic}`.
  - when: [not broker-principal, on-group]
    text: If the access to the group is intended, grant it with `kafka-acls.sh --bootstrap-server {bootstrap} --add --allow-principal {group_user} --operation {group_operation} --group {denied_group}`.
  - when: [not broker-principal, not on-topic, not on-group]
    text: If the access is intended, grant that one operation on that one resource with kafka-acls.sh. The broker's kafka-authorizer.log names the principal, which must match to the letter.
  - when: [not broker-principal]
    text: A consumer needs Read on its group as well as on its topics. A producer needs Write on its topics, and on its transactional id if it has one.
  - when: [idempotent-write]
    text: A Java producer is idempotent by default from 3.0, and a broker before 2.8 wants IdempotentWrite on the cluster for that. Grant it, or set enable.idempotence=false.
capture:
  - 'Principal = (?P<principal>.+?) is Denied [Oo]peration = (?P<operation>\w+) from host = \S+ on resource = (?P<resource>\S+)'
  - 'Not authorized to access (?P<denied>(?:group|topics): \S+)'
  - 'session=Session\((?P<principal>User:.+?),[\w.-]*/'
signals:
  - id: between-nodes
    facts: [broker-principal]
    any: [ClusterAuthorizationException, CLUSTER_AUTHORIZATION_FAILED, Broker is not authorized to send Alter]
    with: [UPDATE_METADATA, UpdateMetadata, LEADER_AND_ISR, LeaderAndIsr, STOP_REPLICA, CONTROLLED_SHUTDOWN, BROKER_REGISTRATION, BROKER_HEARTBEAT, CONTROLLER_REGISTRATION,
      apiKey=VOTE, QUORUM_EPOCH, raft-client, RaftManager, CLUSTER_ACTION, to controller, Unable to register]
  - id: idempotent-write
    any: [ClusterAuthorizationException, Cluster authorization failed, The producer is not authorized to do idempotent sends]
    mentions: [InitProducerId, TransactionManager, idempotent]
  # Each has names of its own, so that a command's values all come from one line. There is none for
  # ANONYMOUS, who is everyone; for an operation that the tool spells otherwise; or against a Deny rule.
  - id: on-topic
    source: Kafka and its values
    any: [is Denied Operation, is Denied operation]
    with: ["resource = Topic:LITERAL:"]
    none: ["User:ANONYMOUS", _CONFIGS from host, rule MatchingAcl]
    capture: ['Principal = (?P<topic_user>.+?) is Denied \w+ = (?P<topic_operation>\w+) .*= Topic:LITERAL:(?P<denied_topic>\S+)']
  - id: on-group
    source: Kafka and its values
    any: [is Denied Operation, is Denied operation]
    with: ["resource = Group:LITERAL:"]
    none: ["User:ANONYMOUS", _CONFIGS from host, rule MatchingAcl]
    capture: ['Principal = (?P<group_user>.+?) is Denied \w+ = (?P<group_operation>\w+) .*= Group:LITERAL:(?P<denied_group>.+?)(?: for request| \(kafka|$)']
  - {id: authorizer, source: Kafka and its values, any: [is Denied Operation, is Denied operation]}
  - id: client
    source: Kafka and other clients
    any: [Not authorized to access, authorization failed, not authorized to access this, AuthorizationFailedError, needs ALTER permission, needs DESCRIBE permission,
      needs CLUSTER_ACTION permission, is not authorized for this client, Not authorized to read from topic, Not authorized to commit, was not authorized to access group]
    errors: [TOPIC_AUTHORIZATION_FAILED, GROUP_AUTHORIZATION_FAILED, CLUSTER_AUTHORIZATION_FAILED, TRANSACTIONAL_ID_AUTHORIZATION_FAILED, DELEGATION_TOKEN_AUTHORIZATION_FAILED]
leads_to:
  - {id: controller-unreachable, join: node, within: 2m}
  - {id: startup-failed, join: node, within: 2m}
  - {id: client-request-failed, join: cluster, within: 5m}
  - {id: controller-request-failed, join: cluster, within: 5m}
examples:
  - name: a write to a topic
    want: [acl-denied]
    says: ["--allow-principal User:app --operation WRITE --topic clicks"]
    input: INFO Principal = User:app is Denied operation = WRITE from host = 192.0.2.9 on resource = Topic:LITERAL:clicks for request = Produce
  - name: no command opens a topic to everyone
    want: [acl-denied]
    omits: [--allow-principal]
    input: INFO Principal = User:ANONYMOUS is Denied operation = WRITE from host = 192.0.2.9 on resource = Topic:LITERAL:clicks for request = Produce
  - name: the authorizer's log
    want: [acl-denied]
    says: ["--allow-principal User:app --operation Read --group billing"]
    input: INFO Principal = User:app is Denied Operation = Read from host = 192.0.2.9 on resource = Group:LITERAL:billing (kafka.authorizer.logger)
  - name: access is granted
    want: []
    input: DEBUG Principal = User:app is Allowed Operation = Read from host = 192.0.2.9 on resource = Group:LITERAL:billing (kafka.authorizer.logger)
  - name: the controller may not update a broker
    want: [acl-denied]
    says: [super.users, "User:CN=kafka,O=x"]
    input: |
      ERROR [KafkaApi-1] Error when handling request: clientId=1, correlationId=2, api=UPDATE_METADATA, version=6
      org.apache.kafka.common.errors.ClusterAuthorizationException: Request Request(processor=0, session=Session(User:CN=kafka,O=x,/192.0.2.1), listenerName=ListenerName(SSL)) is not authorized.
  - name: a producer may not be idempotent
    want: [acl-denied]
    says: [IdempotentWrite]
    omits: [super.users]
    input: |
      org.apache.kafka.common.KafkaException: Cannot execute transactional method because we are in an error state
        at org.apache.kafka.clients.producer.internals.TransactionManager.maybeFailWithError(TransactionManager.java:1125)
      Caused by: org.apache.kafka.common.errors.ClusterAuthorizationException: Cluster authorization failed.
  - name: a consumer may not use its group
    want: [acl-denied]
    omits: [super.users]
    input: "org.apache.kafka.common.errors.GroupAuthorizationException: Not authorized to access group: billing"
  - name: the nodes have no login
    want: [acl-denied]
    says: [Move them to one with SASL]
    omits: ["Add User:ANONYMOUS"]
    input: "INFO Principal = User:ANONYMOUS is Denied operation = CLUSTER_ACTION from host = 192.0.2.9 on resource = Cluster:LITERAL:kafka-cluster (kafka.authorizer.logger)"
