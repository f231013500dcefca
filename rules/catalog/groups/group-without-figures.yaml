id: group-without-figures
kind: state
title: a group's output shows no lag
summary:
  - "{who} shows nothing wrong, but the input has no lag figures for it"
subject: group
examples:
  - name: only the state
    want: [group-without-figures]
    verdict: none
    input: |
      GROUP COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE #MEMBERS
      billing kafka-1:9092 (1) range Stable 2
