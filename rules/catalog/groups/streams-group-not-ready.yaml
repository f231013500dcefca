id: streams-group-not-ready
kind: effect
title: a streams group is not ready
summary:
  - "{who} {is|was} in the state NotReady, so it {processes|processed} nothing"
subject: group
impact: client-failing
explain: The coordinator assigns no task until every source topic exists, topics that are joined have as many partitions each, and the internal topics are created.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --list"]
collect:
  - The application's log, which names the topics that are missing or wrongly partitioned.
examples:
  - name: members, and no assignment
    want: [streams-group-not-ready]
    verdict: undetermined
    input: |
      GROUP  COORDINATOR (ID) STATE    #MEMBERS
      totals kafka-1:9092 (1) NotReady 2
