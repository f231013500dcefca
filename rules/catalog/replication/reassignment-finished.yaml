id: reassignment-finished
kind: state
title: a partition's new replicas caught up
signals:
  - {id: zookeeper, any: [Resuming partition reassignment]}
examples:
  - name: before 2.4
    want: [reassignment-finished]
    input: INFO [Controller id=1] 2/2 replicas have caught up with the leader for partition clicks-0 being reassigned. Resuming partition reassignment
