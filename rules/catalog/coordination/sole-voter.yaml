id: sole-voter
kind: state
title: the quorum has one voter
signals:
  - id: voter-set
    any: [Latest set of voters is, Starting voters are]
    match: 'voters=\{\d+=VoterNode\([^\]]*\]\)\}\)'
    capture: ['voters=\{(?P<key>\d+)=']
examples:
  - name: formatted with --standalone
    want: [sole-voter]
    input: "INFO [RaftManager id=2] Starting voters are VoterSet(voters={2=VoterNode(voterKey=ReplicaKey(id=2), supportedKRaftVersion=SupportedVersionRange[min_version:0, max_version:1])})"
  - name: two voters
    want: []
    input: "INFO [RaftManager id=2] Starting voters are VoterSet(voters={1=VoterNode(supportedKRaftVersion=SupportedVersionRange[min_version:0]), 2=VoterNode(supportedKRaftVersion=SupportedVersionRange[min_version:0])})"
