id: voter-directory-mismatch
kind: cause
title: a voter came back with a new disk, and its votes no longer count
summary: ["{who} came back with a new metadata directory, and its votes no longer {count|counted}"]
subject: peer
explain: A dynamic quorum knows a voter by its node id and its directory id. Formatting gives a new directory id, so the node only observes, and the quorum has one vote fewer than it seems to have.
notes:
  - "The quorum knows directory {old_directory}, and the node has {new_directory}."
confirm: ["kafka-metadata-quorum.sh --bootstrap-server {bootstrap} describe --replication"]
warn:
  - Do not stop another voter until this one is a Follower again; that can end the majority.
fix:
  - {when: [controller-unreachable], text: "Start the other voters first. The voters can only be changed while the quorum has a leader."}
  - Remove the old voter with `kafka-metadata-quorum.sh --bootstrap-server {bootstrap} remove-controller --controller-id {node} --controller-directory-id {old_directory}`.
  - On broker {node}, once its Observer row has no lag, run `kafka-metadata-quorum.sh --bootstrap-server {bootstrap} --command-config controller.properties add-controller` with its own properties file.
settings: [metadata.log.dir, controller.quorum.bootstrap.servers]
signals:
  - id: own-key
    any: [match the local key]
    capture:
      - 'ReplicaKey\(id=(?P<peer>\d+),'
      - 'directoryId=(?:Optional\[)?(?P<old_directory>[\w-]+)'
      - 'local key \([^,]*, (?P<new_directory>[\w-]+)\)'
  - {id: refused, source: Kafka and other clients, confidence: likely, errors: [INVALID_VOTER_KEY]}
leads_to:
  - {id: controller-unreachable, join: cluster, within: 24h}
examples:
  - name: the leader still knows the old disk
    want: [voter-directory-mismatch]
    node: "2"
    says: [--controller-id 2 --controller-directory-id Aq3x]
    input: "INFO [RaftManager id=2] Leader sent a voter key (Optional[ReplicaKey(id=2, directoryId=Aq3x)]) in the BEGIN_QUORUM_EPOCH request that doesn't match the local key (OptionalInt[2], NQ9z); returning INVALID_VOTER_KEY"
  - name: the leader's side
    want: [voter-directory-mismatch]
    input: "ERROR [RaftManager id=1] Unexpected error INVALID_VOTER_KEY in VOTE response: InboundResponse(correlationId=4)"
  - name: a broker is an observer
    want: []
    input: |
      NodeId DirectoryId            LogEndOffset Lag LastFetchTimestamp LastCaughtUpTimestamp Status
      1      Bz7uKp4nS9eH1vLf6aXt3w 87           0   1772424660000      1772424660000         Leader
      4      NQ9zBtF1iKVahGbdN1YDBg 87           0   1772424659900      1772424659900         Observer
