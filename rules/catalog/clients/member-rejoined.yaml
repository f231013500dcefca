id: member-rejoined
kind: state
title: a consumer joined a new generation of its group
subject: group
signals:
  - {id: client, any: [Successfully joined group], capture: ['groupId=(?P<group>[^\]]+)\]', 'joined group (?P<group>\S+) with generation \d']}
examples:
  - name: the client's view of a rebalance
    want: [member-rejoined]
    input: INFO [Consumer clientId=c, groupId=billing] Successfully joined group with generation 14
