id: leader-move-noise
kind: harmless
title: a warning that leader moves and topic changes print
harmless_for: 10m
signals:
  - id: fetcher
    source: Kafka and its values
    any: [from the leader for partition, marked as failed, Error for partition, has an older epoch, FENCED_LEADER_EPOCH, UNKNOWN_LEADER_EPOCH, FETCH_SESSION_ID_NOT_FOUND,
      INVALID_FETCH_SESSION_EPOCH, "Based on follower's leader epoch", "Based on replica's leader epoch", Retrying leaderEpoch request,
      Non-monotonic update of high watermark, "failed to record follower", is not recognized to be one of the assigned replicas, New epoch entry,
      where leader epoch is not considered in the OffsetsForLeaderEpoch response, Truncating future, "doesn't exist in the leader node",
      "to exist, but it was missing. Creating", While recording the replica LEO]
  - {id: starts-over, any: [Reset fetch offset for partition, reset fetch offset for partition, reset its fetch offset from], none: [latest offset]}
  - id: controller
    source: Kafka and its values
    any: [Ignoring LeaderAndIsr request, Ignoring stop replica, Ignoring StopReplica request, failed to complete preferred replica leader election, Renouncing the leadership,
      ControlledShutdownPartitionLeaderElectionStrategy, PreferredReplicaPartitionLeaderElectionStrategy, but cannot become follower since the new leader,
      NotControllerException, ControllerMovedException, TopicExistsException, Controller moved to another broker, Error completing replica leader election,
      Error completing preferred replica leader election, "from OnlinePartition to OnlinePartition", Failed to alter partition, Failed to update ISR to,
      Not sending request, StaleBrokerEpochException, "Cannot remove replica ", but received error NOT_CONTROLLER,
      A controller has been elected but just resigned, Controller has already moved when trying to trigger, Ignoring request to delete non-existing topics,
      since the respective topics are being deleted, Skipping unknown imbalanced, AssignReplicasToDirsRequest from broker, "with error 'TOPIC_ALREADY_EXISTS'"]
    none: [offline log directory]
  - id: quorum
    any: [and are still the leader in the new epoch, Detected non-monotonic update of fetch offset, is different from the local replica's high watermark,
      which is smaller than last written epoch, Our broker ID is not yet known by the controller,
      Upgrading metadata.version from, Downgrading metadata.version from]
examples:
  - name: a topic is being created
    want: [leader-move-noise]
    input: WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Received UNKNOWN_TOPIC_ID from the leader for partition clicks-0.
  - name: a follower starts over at the leader's first offset
    want: [leader-move-noise]
    input: WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Reset fetch offset for partition clicks-0 from 120 to current leader's start offset 450
  - name: a request of the old controller
    want: [leader-move-noise]
    input: WARN [Broker id=1] Ignoring LeaderAndIsr request from controller 2 with correlation id 5 since its controller epoch 3 is old.
  - name: a voter fetches from an earlier offset
    want: [leader-move-noise]
    input: "WARN [RaftManager id=1] Detected non-monotonic update of fetch offset from nodeId 4: 90 -> 0"
  - name: a request for a partition whose disk has failed
    want: [log-dir-failed]
    input: WARN [Broker id=1] Ignoring LeaderAndIsr request from controller 2 for partition clicks-0 as the local replica for the partition is in an offline log directory
