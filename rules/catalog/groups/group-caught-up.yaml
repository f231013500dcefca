id: group-caught-up
kind: cause
title: a group has read all that there is
summary:
  - {when: [all-empty], text: "{who} has nothing to read: its partitions are empty"}
  - {when: [lag-zero], text: "{who} is caught up: the lag of 0 on {partitions} is real"}
  - {when: [most-of-log], text: "{who} has a lag of only {lag} on {partitions}, but that is most of the log. Describe it again to see that it reads"}
  - "{who} is keeping up, with a lag of {lag} on {partitions}"
  - "{who} is keeping up, with a lag of {lag}"
subject: group
impact: none
explain: Its stored offsets are at or near the log end, so a lag of 0 is true. The same shows when producers have stopped, or after a skip to latest.
notes:
  - when: [lag-zero, one-snapshot]
    text: "Stopped producers, or a skip to latest, also give a lag of 0. If you expect traffic, check that LOG-END-OFFSET moves between two runs."
confirm:
  - "date; {groups_tool} --bootstrap-server {bootstrap} --describe --group {group}"
fix:
  - Nothing needs fixing. If you expected traffic, check that the log end moves between two runs.
examples:
  - name: a small lag under live members
    want: []
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         895            900            5   c-1         /192.0.2.9 c
  - name: the same lag with nobody reading
    want: [group-no-members]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID
      billing clicks 0         895            900            5   -           -    -
