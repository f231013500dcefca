id: under-replicated
kind: cause
title: partitions have fewer in-sync replicas than they should
summary:
  - {when: [measured], text: "partitions {have|had} fewer in-sync replicas than they should ({metric} is {reading})"}
  - {when: [described], text: "{who} {is|was} out of sync on {partitions}"}
  - {when: [stayed-out, dropped-all], text: "{who} dropped all its followers from the ISR, and they stayed out"}
  - {when: [stayed-out], text: "{who} fell out of the ISR, and stayed out"}
  - "partitions {have|had} fewer in-sync replicas than they should"
explain: A follower is behind or has stopped fetching, so one more failure can take these partitions offline. A fetcher that marked a partition as failed retries only after a leader change or a restart.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --under-replicated-partitions"]
warn:
  - Do not restart the brokers that are still in sync until the ISR is full.
fix:
  - {when: [not recovered], text: "Check that the broker which is missing from the Isr runs. Look in its log for \"marked as failed\" and fetch errors, and at its disks. If its fetcher has stopped, restart that broker alone."}
  - {when: [recovered], text: "Find out what held up broker {node}, from its log, disks and GC log of that time."}
collect:
  - {when: [not own-log], text: "server.log of broker {node}."}
factors: [min-isr-leaves-no-spare]
signals:
  - {id: fetcher-gave-up, confidence: likely, fallback: true, any: [Unexpected error occurred while processing data for partition, Unexpected error occurred during truncation for]}
  - {id: fetcher-died, confidence: likely, fallback: true, any: [Error due to], with: [ReplicaFetcher]}
  # The operator will not restart a broker while that would take an ISR below its minimum.
  - {id: roll-held, source: Strimzi, any: [will be under-replicated (ISR=], none: [but there are only], capture: ['(?P<topic>[\w.-]+)/\d+ will be']}
leads_to:
  - {id: isr-shrunk, join: node, within: 10m}
examples:
  - name: the missing broker still leads elsewhere
    want: [under-replicated]
    input: |
      Topic: clicks  Partition: 0  Leader: 1  Replicas: 1,2,3  Isr: 1,2
      Topic: clicks  Partition: 1  Leader: 3  Replicas: 3,1,2  Isr: 3,1,2
  - name: a reassignment under way
    want: []
    input: "Topic: clicks  Partition: 0  Leader: 1  Replicas: 1,2,4,3  Isr: 1,2,3  Adding Replicas: 4  Removing Replicas: 3"
  - name: only the replica that is being added is excused
    want: [under-replicated]
    input: "Topic: clicks  Partition: 0  Leader: 1  Replicas: 1,2,4,3  Isr: 1,3  Adding Replicas: 4  Removing Replicas: 3"
  - name: an operator holds a restart back
    want: [under-replicated]
    input: "2026-03-02 04:11:00 INFO  KafkaAvailability:135 - Reconciliation #4(timer) Kafka(shop/main): clicks/0 will be under-replicated (ISR={1,2}, replicas=[1,2,3], min.insync.replicas=2) if broker 1 is restarted."
