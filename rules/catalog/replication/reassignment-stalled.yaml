id: reassignment-stalled
kind: cause
title: a reassignment does not finish
summary:
  - {when: [abandoned], text: "the move of {partitions} ended without the planned replicas"}
  - {when: [losing-ground], text: "the move of {partitions} {is|was} not catching up"}
  - {when: [low-throttle], text: "the move of {partitions} {is|was} held to {throttle} bytes a second"}
  - "the move of {partitions} {has|had} not finished"
  - "a reassignment {has|had} not finished"
subject: cluster
explain: A move ends when every new replica has joined the ISR. It never does while a target broker is down, or while producers write faster than the throttle lets the replica copy.
notes:
  - {when: [losing-ground], text: "The new replica of {partition} was {gap_before} bytes behind, and later {gap_after}."}
  - {when: [losing-ground], text: "The throttle is {throttle} bytes a second."}
  - {when: [one-look], text: "The input does not show whether the new replicas gain ground. A large move takes hours."}
confirm: ["kafka-reassign-partitions.sh --bootstrap-server {bootstrap} --list", "kafka-log-dirs.sh --bootstrap-server {bootstrap} --describe --topic-list {topic}"]
warn:
  - Do not stop the brokers that hold the old replicas; they have the only whole copies.
fix:
  - {when: [abandoned], text: "Check that the plan names only brokers that are up and partitions that exist, and that no one cancelled it. Then execute it again."}
  - {when: [not losing-ground, not low-throttle, not abandoned], text: "Check that every target broker is up. Run kafka-log-dirs.sh twice, some minutes apart, and compare the new replica's size with the leader's."}
  - when: [not before 2.6]
    text: Raise any throttle above the rate at which the topics are written, with `kafka-reassign-partitions.sh --bootstrap-server {bootstrap} --reassignment-json-file PLAN.json --execute --additional --throttle BYTES_PER_SECOND`.
  - {when: [before 2.6], text: "If a throttle is set, run the same --execute again with a --throttle above the rate at which the topics are written."}
  - {when: [not before 2.6], text: "If a target is gone for good, run the tool with --cancel and the same plan, which keeps the old replicas."}
  - When the move is done, run the tool with --verify, which removes the throttle.
settings: [leader.replication.throttled.rate, follower.replication.throttled.rate]
signals:
  - {id: waiting, facts: [one-look], confidence: possible, unless: reassignment-finished, within: 24h, any: [still need to catch up], with: [being reassigned]}
  - {id: blocks-the-next, facts: [one-look], confidence: possible, any: [There is an existing assignment running, Cannot execute because there is an existing partition assignment]}
follows:
  - {id: broker-down, join: cluster, within: 1h}
  - {id: peer-unreachable, join: cluster, within: 1h}
examples:
  - name: an old controller waits for the new replicas
    want: [reassignment-stalled]
    input: INFO [Controller id=1] 1/2 replicas have caught up with the leader for partition clicks-0 being reassigned. Replica(s) 4 still need to catch up
  - name: the next plan is refused
    want: [reassignment-stalled]
    input: "ERROR Cannot execute because there is an existing partition assignment.  Use --additional to override this and create a new partition assignment in addition to the existing one."
  - name: they catch up
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [Controller id=1] 1/2 replicas have caught up with the leader for partition clicks-0 being reassigned. Replica(s) 4 still need to catch up
      [2026-03-02 04:19:00,000] INFO [Controller id=1] 2/2 replicas have caught up with the leader for partition clicks-0 being reassigned. Resuming partition reassignment
