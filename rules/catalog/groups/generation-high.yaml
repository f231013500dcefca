id: generation-high
kind: state
title: a group has been through a hundred thousand generations
subject: group
capture: ['Stabilized group (?P<group>.+?) generation', 'for group (?P<group>.+?) for generation']
signals:
  - {id: coordinator, any: [Stabilized group, Assignment received from leader], match: 'generation \d{6}'}
examples:
  - name: one line of a storm
    want: [generation-high, rebalance-storm]
    says: ["412,907"]
    input: "INFO [GroupCoordinator 1]: Stabilized group billing generation 412907 (__consumer_offsets-7) with 3 members"
  - name: a young group
    want: []
    input: "INFO [GroupCoordinator 1]: Stabilized group billing generation 41 (__consumer_offsets-7) with 3 members"
