id: controller-elected
kind: state
title: a controller became active
signals:
  - {id: active, source: Kafka and its values, any: [Becoming the active controller, successfully elected as the controller, Completed transition to Leader], capture: ['active controller at epoch (?P<epoch>\d+)']}
  - {id: elected, source: Kafka and its values, any: [Completed transition to FollowerState, finished catching up to the current high water mark]}
  # A standby's controller.log has no line of the quorum's own.
  - {id: standby, any: [In the new epoch], with: [", the leader is "], none: ["(none)"]}
examples:
  - name: a standby names the leader
    want: [controller-elected]
    input: INFO [QuorumController id=3] In the new epoch 8, the leader is 2.
  - name: KRaft
    want: [controller-elected]
    input: INFO [QuorumController id=2] Becoming the active controller at epoch 8, next write offset 512.
  - name: a voter follows the winner
    want: [controller-elected]
    input: INFO [RaftManager id=3] Completed transition to FollowerState(fetchTimeoutMs=2000, epoch=8, leader=2)
