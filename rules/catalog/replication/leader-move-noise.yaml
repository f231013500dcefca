id: leader-move-noise
kind: harmless
title: a warning that leader moves and topic changes print
harmless_for: 10m
signals:
  - id: fetcher
    any: [from the leader for partition, marked as failed, Error for partition, has an older epoch, FENCED_LEADER_EPOCH, UNKNOWN_LEADER_EPOCH, FETCH_SESSION_ID_NOT_FOUND,
      INVALID_FETCH_SESSION_EPOCH, Reset fetch offset for partition, "Based on follower's leader epoch", "Based on replica's leader epoch", Retrying leaderEpoch request,
      Non-monotonic update of high watermark, "failed to record follower", is not recognized to be one of the assigned replicas, New leader epoch entry, New epoch entry]
  - id: controller
    any: [Ignoring LeaderAndIsr request, Ignoring stop replica, Ignoring StopReplica request, failed to complete preferred replica leader election, Renouncing the leadership,
      ControlledShutdownPartitionLeaderElectionStrategy, PreferredReplicaPartitionLeaderElectionStrategy, but cannot become follower since the new leader,
      NotControllerException, ControllerMovedException, TopicExistsException, Controller moved to another broker, Error completing replica leader election,
      Error completing preferred replica leader election, "is not in the isr", "from OnlinePartition to OnlinePartition", Failed to alter partition, Failed to update ISR to,
      aborted the become-follower state change, Not sending request, StaleBrokerEpochException, "Cannot remove replica "]
examples:
  - name: a topic is being created
    want: [leader-move-noise]
    input: WARN [ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] Received UNKNOWN_TOPIC_ID from the leader for partition clicks-0.
