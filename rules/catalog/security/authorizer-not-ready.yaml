id: authorizer-not-ready
kind: cause
title: controllers refuse each other, because the ACLs cannot load before there is a quorum
summary: ["{who} {refuses|refused} requests, as its authorizer {has|had} not loaded the ACLs"]
impact: unavailable
start_only: true
explain: StandardAuthorizer keeps its ACLs in the metadata log, and until it has read them it admits only super.users. If the nodes' own principals are not there, no quorum forms and the ACLs never load.
confirm: ["grep -E '^(super.users|authorizer.class.name|listener.security.protocol.map|early.start.listeners)' server.properties"]
warn:
  - User:ANONYMOUS in super.users gives every client of a listener without authentication all rights.
fix:
  - On every controller, put the principal of each controller and broker in super.users, with semicolons between them, and restart it. Neither an ACL nor allow.everyone.if.no.acl.found can do this.
  - On a PLAINTEXT controller listener that principal is User:ANONYMOUS, so give the listener SASL or mutual TLS first.
settings: [super.users, authorizer.class.name, listener.security.protocol.map]
signals:
  - {id: thrown, any: [AuthorizerNotReadyException]}
leads_to:
  - {id: controller-unreachable, join: cluster, within: 10m}
  - {id: controller-request-failed, join: cluster, within: 10m}
  - {id: heartbeat-failed, join: cluster, within: 10m}
  - {id: startup-failed, join: cluster, within: 5m}
  - {id: unknown-error, join: cluster, within: 1m}
cleared_by: [broker-started]
examples:
  - name: a vote is refused
    want: [authorizer-not-ready]
    says: [super.users]
    input: |
      ERROR [ControllerApis nodeId=1] Unexpected error handling request RequestHeader(apiKey=VOTE, apiVersion=0, clientId=raft-client-2)
      org.apache.kafka.common.errors.AuthorizerNotReadyException
  - name: a request comes a moment early
    want: []
    input: |
      [2026-03-02 04:11:00,000] ERROR [ControllerApis nodeId=1] Unexpected error handling request RequestHeader(apiKey=FETCH, apiVersion=15, clientId=raft-client-4)
      org.apache.kafka.common.errors.AuthorizerNotReadyException
      [2026-03-02 04:11:02,000] INFO [KafkaRaftServer nodeId=1] Kafka Server started (kafka.server.KafkaRaftServer)
