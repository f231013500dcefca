id: quota-throttled
kind: cause
title: a quota slows a client
summary:
  - {when: [only-set], text: "{client} has the quota {quota}, which may be what slows it"}
  - "the quota {quota} {slows|slowed} {client}: its {requests} {are|were} held back by {delay} on average"
  - "a quota {slows|slowed} {client}: its {requests} {are|were} held back by {delay} on average"
  - "a quota {slows|slowed} a client"
subject: cluster
impact: degraded
routine: true
explain: A broker delays a client that passes its quota, and logs nothing. Clients with the same user or client id share one quota on each broker, so more of them do not help.
confirm:
  - kafka-configs.sh --bootstrap-server {bootstrap} --describe --entity-type clients
  - kafka-configs.sh --bootstrap-server {bootstrap} --describe --entity-type users
fix:
  - when: [not mutations]
    text: Ask whoever set the quota whether the brokers have room for more. A new one needs no restart.
  - when: [not mutations, by-client-id, not by-user]
    text: "If so, run `kafka-configs.sh --bootstrap-server {bootstrap} --alter --entity-type clients --entity-name {client_id} --add-config {limit}=RATE`."
  - when: [not mutations, by-user, not by-client-id]
    text: "If so, run `kafka-configs.sh --bootstrap-server {bootstrap} --alter --entity-type users --entity-name {user} --add-config {limit}=RATE`."
  - when: [not mutations, by-user, by-client-id]
    text: "If so, run `kafka-configs.sh --bootstrap-server {bootstrap} --alter --entity-type users --entity-name {user} --entity-type clients --entity-name {client_id} --add-config {limit}=RATE`."
  - {when: [not mutations, not by-user, not by-client-id], text: "If so, give this client a higher one of its own with kafka-configs.sh. Raising a default raises it for all."}
  - {when: [not mutations], text: "If not, make the client need less, as with compression or larger batches."}
  - {when: [mutations], text: "Create or delete fewer partitions at once and retry, or raise the client's controller_mutation_rate."}
signals:
  - {id: mutations, any: [ThrottlingQuotaExceededException, THROTTLING_QUOTA_EXCEEDED, The throttling quota has been exceeded]}
  # Only DEBUG and TRACE show these.
  - {id: broker, confidence: likely, any: [Quota violated for sensor], with: [Delay time], at_least: 3}
  - {id: java, confidence: likely, any: [ms until timestamp], with: [is throttled for], at_least: 3}
examples:
  - name: a broker's throttle time
    want: [quota-throttled]
    says: [client id billing]
    input: |
      kafka.server:type=Fetch,client-id=billing:throttle-time=1411.0
  - name: the quota is in the input
    want: [quota-throttled]
    says: ["--entity-type clients --entity-name billing --add-config consumer_byte_rate=RATE"]
    input: |
      kafka.server:type=Fetch,client-id=billing:throttle-time=1411.0
      Quota configs for client-id 'billing' are consumer_byte_rate=2048.0
  - name: it was never throttled
    want: []
    input: |
      kafka.server:type=Fetch,client-id=billing:byte-rate=900.0
      kafka.server:type=Fetch,client-id=billing:throttle-time=0.0
  - name: too many topics at once
    want: [quota-throttled]
    says: [controller_mutation_rate]
    input: |
      org.apache.kafka.common.errors.ThrottlingQuotaExceededException: The throttling quota has been exceeded.
  - name: a broker's DEBUG log
    want: [quota-throttled]
    input: |
      DEBUG Quota violated for sensor (Fetch-:billing). Delay time: (912)
      DEBUG Quota violated for sensor (Fetch-:billing). Delay time: (912)
      DEBUG Quota violated for sensor (Fetch-:billing). Delay time: (912)
  - name: a client's TRACE log
    want: [quota-throttled]
    input: |
      TRACE [Producer clientId=p] Connection to node 1 is throttled for 912 ms until timestamp 1772424000912
      TRACE [Producer clientId=p] Connection to node 1 is throttled for 912 ms until timestamp 1772424000912
      TRACE [Producer clientId=p] Connection to node 1 is throttled for 912 ms until timestamp 1772424000912
