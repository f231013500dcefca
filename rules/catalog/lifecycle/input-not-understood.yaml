id: input-not-understood
kind: effect
title: the input is a log, but nothing in it comes from Kafka
impact: none
explain: No record names a broker, a client or a partition, so nothing can be said about Kafka's health.
collect:
  - A broker's server.log, a Kafka client's log, or the output of `kafka-consumer-groups.sh --describe`.
examples:
  - name: a web server's log
    want: [input-not-understood]
    input: 2026-03-02 04:00:00 INFO GET /index.html 200
  - name: its error is quoted all the same
    want: [input-not-understood]
    says: ['"Dispatch gave up"']
    input: |
      Mar  2 04:00:00 web-1 shop[7]: 2026-03-02 04:00:00 ERROR Dispatch gave up
