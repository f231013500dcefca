id: election-started
kind: state
title: a voter stood for election
signals:
  - {id: candidate, source: Kafka and its values, any: [Completed transition to CandidateState, Completed transition to Prospective, Re-elect as candidate]}
examples:
  - name: the state from 4.0
    want: [election-started]
    input: INFO [RaftManager id=2] Completed transition to ProspectiveState(epoch=4, leaderId=OptionalInt.empty)
