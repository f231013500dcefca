id: controller-unreachable
kind: cause
title: no active KRaft controller can be reached
summary:
  - {when: [own-view], text: "{who} {has|had} lost touch with the quorum, which {has|had} a leader"}
  - {when: [majority-down], text: "the KRaft quorum was lost, with {down} of {voters} down ({lost})"}
  - {when: [observer-behind], text: "the metadata of {who} {is|was} {behind} behind the quorum's leader"}
  - {when: [voter-behind], text: "{who} {is|was} {behind} behind the quorum's leader, and {has|had} not fetched for {unheard_for}"}
  - {when: [voter-behind], text: "{who} {is|was} {behind} behind the quorum's leader"}
  - {when: [voter-behind], text: "a voter {is|was} {behind} behind the quorum's leader"}
  - {when: [vote-refused], text: "no KRaft controller {can|could} be elected, as a voter {answers|answered} the call for votes with {vote_error}"}
  - "no active KRaft controller {can|could} be reached"
subject: cluster
impact: unavailable
routine: true
explain: Without a majority of voters there is no controller. Existing leaders go on serving, but no broker can start, no leader or ISR can change, and no topic can be created.
notes:
  - {when: [own-view], text: "Node {leader} became the active controller at that time, so this is one node's view."}
  - {when: [vain-elections], text: "Voter {candidate} stood for election {elections}, and did not win."}
  - when: [voter-behind, not majority-down]
    text: "The quorum still has a leader, or the dump would have timed out, but it is nearer to losing its majority."
  - {when: [observer-behind], text: "It is an observer, so the majority is not at risk. It serves clients from metadata that is out of date."}
confirm:
  - {when: [not before 3.3], text: "kafka-metadata-quorum.sh --bootstrap-server {bootstrap} describe --replication"}
  - "grep -E '^(node.id|listeners|controller\\.)' server.properties"
warn:
  - Do not delete __cluster_metadata-0 or format a controller; it holds the topics, ACLs and configs.
fix:
  - when: [not recovered, vote-refused]
    text: Read the exception in the log of the voter that answered. If an authorizer was just turned on, check that super.users has the principal of every controller.
  - {when: [not recovered, majority-down], text: "Start the voters that are down, with their data, until a majority runs. If they are brokers too, begin with the one that stopped last, which has the newest records."}
  - {when: [not recovered, voter-behind, not majority-down], text: "Read the log of the voter that is behind. Start it if it is down; if it runs, check its metadata disk and its way to the leader. Stop no other voter meanwhile."}
  - {when: [not recovered, observer-behind], text: "Run the describe again. If the lag does not fall, read the log of broker {node} for raft and metadata errors."}
  - when: [not recovered, not majority-down, not voter-behind, not observer-behind, not single-node]
    text: Check that a majority of the voters runs, and start those that do not, with their data. They must be up at the same time; none finishes its start alone.
  - when: [not recovered, not majority-down]
    text: From the node that complains, connect to each host and port in controller.quorum.voters (or controller.quorum.bootstrap.servers). Each must be the controller listener of that node.id, and not its client port.
  - when: [not recovered, no-high-watermark, not before 3.9]
    text: In a new cluster without controller.quorum.voters, check that it was formatted with --standalone or --initial-controllers. If every node had --no-initial-controllers, there is no voter.
  - {when: [recovered, not majority-down], text: "Read the voters' logs for {period}, and look for a restart, a pause or a break in the network."}
  - {when: [recovered, majority-down], text: "Find out why the voters were away together. Run three or five on separate hosts, and restart the next only when the last has no lag."}
collect:
  - server.log and controller.log of each voter for {period}.
settings: [controller.quorum.voters, controller.quorum.bootstrap.servers]
signals:
  - {id: no-majority, any: [Did not receive fetch request from the majority]}
  - {id: not-registered, confidence: likely, any: [because we were unable to register with the controller quorum, Unable to register the broker because the RPC got timed out]}
  - {id: waited-in-vain, confidence: likely, any: [Received a fatal error while waiting for], with: [the controller to acknowledge, the broker to be unfenced, initial broker metadata]}
  - {id: no-high-watermark, confidence: likely, lasts: 20s, any: [know the high water mark yet]}
  - {id: no-leader, confidence: likely, lasts: 15s, at_least: 3, any: [No controller appears to be active]}
  - {id: election-lost, confidence: likely, lasts: 15s, any: [Election has timed out, Election was not granted, Insufficient remaining votes to become leader]}
  - {id: no-controller-known, confidence: likely, lasts: 15s, any: [No controller defined in metadata cache, No controller provided]}
  # A voter that does not stand itself sees only one new epoch after another.
  - {id: epochs-pass, source: Kafka and its values, confidence: likely, at_least: 4, lasts: 15s, unless: controller-elected, within: 10s, any: [Completed transition to Unattached, Completed transition to Voted]}
  - {id: none-elected, source: Kafka and its values, confidence: likely, at_least: 2, lasts: 15s, unless: controller-elected, within: 10s, any: [the leader is (none)], none: ["epoch 0,"]}
  - id: vote-refused
    source: Kafka and its values
    confidence: possible
    fallback: true
    any: [in VOTE response]
    with: [Unexpected error]
    capture: ['Unexpected error (?P<vote_error>[A-Z_]+) in']
leads_to:
  - {id: startup-failed, join: node, within: 5m}
  - {id: heartbeat-failed, join: cluster, within: 10m}
  - {id: isr-shrunk, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
cleared_by: [controller-elected]
examples:
  - name: the leader loses its followers
    want: [controller-unreachable]
    input: "[2026-03-02 04:11:00,000] INFO [RaftManager id=2] Did not receive fetch request from the majority of the voters within 3000ms."
  - name: a voter far behind in a quorum dump
    want: [controller-unreachable]
    input: |
      NodeId LogEndOffset Lag   LastFetchTimestamp LastCaughtUpTimestamp Status
      1      90000        0     1772424660000      1772424660000         Leader
      2      90000        0     1772424659900      1772424659900         Follower
      3      1200         88800 1772380000000      1772380000000         Follower
  - name: one election is a failover
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [RaftManager id=2] Become candidate due to fetch timeout
      [2026-03-02 04:11:01,000] INFO [QuorumController id=2] Becoming the active controller at epoch 8, next write offset 512.
  - name: the loader catches up
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [MetadataLoader id=1] the loader is still catching up because we still don't know the high water mark yet.
      [2026-03-02 04:11:00,100] INFO [MetadataLoader id=1] the loader is still catching up because we still don't know the high water mark yet.
      [2026-03-02 04:11:00,200] INFO [MetadataLoader id=1] The loader finished catching up to the current high water mark of 12
  - name: a broker gives up its start
    want: [controller-unreachable, startup-failed]
    input: |
      ERROR [BrokerLifecycleManager id=4] Shutting down because we were unable to register with the controller quorum.
      ERROR [BrokerServer id=4] Fatal error during broker startup. Prepare to shutdown
      java.lang.RuntimeException: Received a fatal error while waiting for the controller to acknowledge that we are caught up
  - name: the log ends on elections that no one wins
    want: [controller-unreachable]
    input: |
      [2026-03-02 04:11:00,000] INFO [RaftManager id=2] Election has timed out, backing off for 1000ms before becoming a candidate again
      [2026-03-02 04:11:02,000] INFO [RaftManager id=2] Election has timed out, backing off for 1000ms before becoming a candidate again
  - name: no one is the leader
    want: [controller-unreachable]
    input: |
      INFO [QuorumController id=2] registerBroker: event failed with NotControllerException in 90 microseconds. Exception message: No controller appears to be active.
      INFO [QuorumController id=2] registerBroker: event failed with NotControllerException in 90 microseconds. Exception message: No controller appears to be active.
      INFO [QuorumController id=2] registerBroker: event failed with NotControllerException in 90 microseconds. Exception message: No controller appears to be active.
  - name: a broker knows of no controller
    want: [controller-unreachable]
    input: |
      DEBUG [broker-4-to-controller-heartbeat-channel-manager]: No controller provided, retrying after backoff
      DEBUG [broker-4-to-controller-heartbeat-channel-manager]: No controller provided, retrying after backoff
  - name: epochs pass, and no one wins
    want: [controller-unreachable]
    input: |
      [2026-03-02 04:11:00,000] INFO [RaftManager id=1] Completed transition to Unattached(epoch=410, voters=[1, 2, 3])
      [2026-03-02 04:11:02,000] INFO [RaftManager id=1] Completed transition to Unattached(epoch=411, voters=[1, 2, 3])
      [2026-03-02 04:11:04,000] INFO [RaftManager id=1] Completed transition to Unattached(epoch=412, voters=[1, 2, 3])
      [2026-03-02 04:11:06,000] INFO [RaftManager id=1] Completed transition to Unattached(epoch=413, voters=[1, 2, 3])
  - name: so the controller's own log shows them
    want: [controller-unreachable]
    input: |
      [2026-03-02 04:11:00,000] INFO [QuorumController id=1] In the new epoch 410, the leader is (none).
      [2026-03-02 04:11:02,000] INFO [QuorumController id=1] In the new epoch 411, the leader is (none).
  - name: the third round is won
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [QuorumController id=1] In the new epoch 410, the leader is (none).
      [2026-03-02 04:11:02,000] INFO [QuorumController id=1] In the new epoch 411, the leader is (none).
      [2026-03-02 04:11:03,000] INFO [QuorumController id=1] In the new epoch 412, the leader is 2.
  - name: a voter fails to answer a call for votes
    want: [controller-unreachable]
    says: [with UNKNOWN_SERVER_ERROR]
    input: "ERROR [RaftManager id=1] Unexpected error UNKNOWN_SERVER_ERROR in VOTE response: InboundResponse(correlationId=4)"
