id: group-created
kind: state
title: a group of the consumer protocol began
subject: group
signals:
  - {id: first-epoch, any: ["Bumped group epoch to 1.", "Bumped group epoch to 1 ", "Bumped group epoch to 2 "], none: [metadata hash 0.], capture: ['\[GroupId (?P<group>[^\]]+)\]']}
examples:
  - name: Kafka 4.3 starts at epoch 2
    want: [group-created]
    input: INFO [GroupCoordinator id=1 topic=__consumer_offsets partition=2] [GroupId billing] Bumped group epoch to 2 with metadata hash 59.
