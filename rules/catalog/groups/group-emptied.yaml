id: group-emptied
kind: state
title: a group lost its last member
subject: group
capture: ['Group (?P<group>.+?) with generation', '\[GroupId (?P<group>[^\]]+)\]', '__consumer_offsets(?:-| partition=)(?P<shard>\d+)']
signals:
  - {id: classic, any: [is now empty], with: [with generation]}
  - {id: consumer-protocol, any: [with metadata hash 0.]}
examples:
  - name: classic
    want: [group-emptied]
    input: "INFO [GroupCoordinator 1]: Group billing with generation 2 is now empty (__consumer_offsets-7)"
  - name: the consumer protocol
    want: [group-emptied]
    input: INFO [GroupCoordinator id=1 topic=__consumer_offsets partition=2] [GroupId billing] Bumped group epoch to 3 with metadata hash 0.
