id: controller-elected
kind: state
title: a controller became active
signals:
  - {id: active, source: Kafka and its values, any: [Becoming the active controller, successfully elected as the controller, Completed transition to Leader], capture: ['active controller at epoch (?P<epoch>\d+)']}
  - {id: elected, source: Kafka and its values, any: [Completed transition to FollowerState, finished catching up to the current high water mark]}
examples:
  - name: KRaft
    want: [controller-elected]
    input: INFO [QuorumController id=2] Becoming the active controller at epoch 8, next write offset 512.
  - name: a voter follows the winner
    want: [controller-elected]
    input: INFO [RaftManager id=3] Completed transition to FollowerState(fetchTimeoutMs=2000, epoch=8, leader=2)
