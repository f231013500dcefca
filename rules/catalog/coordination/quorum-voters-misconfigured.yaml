id: quorum-voters-misconfigured
kind: cause
title: a node's voters are missing, or are not those of the quorum
summary:
  - {when: [lists-differ], text: "the nodes {have|had} different voters in controller.quorum.voters"}
  - {when: [changed], text: "controller.quorum.voters {differs|differed} from the voters that {who} has stored"}
  - {when: [wrong-address], text: "another voter's address {leads|led} to {who}"}
  - {when: [none-given], text: "{who} {is|was} given no voters"}
  - "the voters that {who} {is|was} given {are|were} wrong"
impact: unavailable
start_only: true
explain: Every node needs the same list of voters, as id@host:port with each controller's node.id and controller listener. A controller must be in it, and a plain broker must not.
notes:
  - {when: [lists-differ], text: "Node {one} has voters {one_voters}, and node {other} has {other_voters}."}
confirm: ["grep -E '^(node.id|process.roles|listeners|controller\\.)' server.properties"]
warn:
  - Do not format a controller or remove __cluster_metadata-0 to get past this; it holds the topics, ACLs and configs.
fix:
  - {when: [changed, not recovered], text: "Put back the list that the message gives as read from the state file. A static quorum cannot be resized by editing the setting."}
  - {when: [not changed, not recovered], text: "Give every node the same controller.quorum.voters, with each controller's own node.id, host and controller port. Then restart the nodes that you changed, one at a time."}
  - when: [none-left, not recovered]
    text: A quorum that began with controller.quorum.voters needs it until kraft.version is raised to 1. controller.quorum.bootstrap.servers alone gives it no voter.
  - when: [none-given, not none-left, not before 3.9, not recovered]
    text: For a dynamic quorum, set controller.quorum.bootstrap.servers in its place. Format only the first controller of a new cluster with --standalone, and every other node with --no-initial-controllers.
settings: [controller.quorum.voters, controller.quorum.bootstrap.servers, node.id, process.roles]
signals:
  - {id: changed, any: [is different from the voter set read from the state file]}
  - id: none-given
    any: [must contain a parseable, is not set on this controller]
    with: [controller.quorum.]
  # A new node begins with no voters too, but at epoch 0; and one that finds the leader needs none.
  - id: none-left
    source: Kafka and its values
    facts: [none-given]
    confidence: possible
    unless: controller-elected
    within: 24h
    any: [Completed transition to Unattached]
    with: ["voters=[],"]
    match: 'to UnattachedState\(epoch=[1-9]\d*, leaderId=OptionalInt.empty.* from null'
  - {id: role, any: [must be included in the set of voters, must not be included in the set of voters, must be in the set of voters]}
  - {id: malformed, any: [Failed to parse voter ID as an integer, Each entry should be in the form, is not routeable, for configuration controller.quorum.voters]}
  # A static voter has no directory id, so it is the node id that differs.
  - {id: wrong-address, any: [match the local key], with: ["directoryId=<undefined>", directoryId=Optional.empty]}
  - {id: refused, source: Kafka and other clients, confidence: likely, any: [Received error indicating inconsistent voter sets], errors: [INCONSISTENT_VOTER_SET]}
  - {id: unknown-leader, any: [since it is not one of the voters]}
overrides: [config-invalid, listener-misconfigured, voter-directory-mismatch]
leads_to:
  - {id: startup-failed, join: node, within: 5m}
  - {id: broker-exited, join: node, within: 1m}
  - {id: controller-unreachable, join: cluster, within: 1h}
  - {id: heartbeat-failed, join: cluster, within: 1h}
cleared_by: [broker-started]
examples:
  - name: a voter was added to a static quorum
    want: [quorum-voters-misconfigured]
    says: [cannot be resized]
    input: "java.lang.IllegalStateException: Configured voter set: [1, 2, 3] is different from the voter set read from the state file: [1]. Check if the quorum configuration is up to date"
  - name: no voters
    want: [quorum-voters-misconfigured]
    input: "org.apache.kafka.common.config.ConfigException: If using process.roles, controller.quorum.voters must contain a parseable set of voters."
  - name: a controller that is not in its own list
    want: [quorum-voters-misconfigured]
    input: "java.lang.IllegalArgumentException: requirement failed: If process.roles contains the 'controller' role, the node id 4 must be included in the set of voters controller.quorum.voters=Set(1)"
  - name: an entry without an id
    want: [quorum-voters-misconfigured]
    input: "org.apache.kafka.common.config.ConfigException: Invalid configuration value for controller.quorum.voters. Each entry should be in the form `{id}@{host}:{port}`."
  - name: two voters share an address
    want: [quorum-voters-misconfigured]
    input: "INFO [RaftManager id=1] A replica 3 sent a voter key (Optional[ReplicaKey(id=2, directoryId=<undefined>)]) in the VOTE request that doesn't match the local key (OptionalInt[1], b); rejecting the vote"
  - name: a peer has another list
    want: [quorum-voters-misconfigured]
    input: "ERROR [RaftManager nodeId=2] Unexpected error INCONSISTENT_VOTER_SET in VOTE response: InboundResponse(correlationId=4)"
  - name: a wait at every start
    want: []
    input: INFO [ControllerServer id=2] Waiting for controller quorum voters future
  - name: the leader is not in this node's list
    want: [quorum-voters-misconfigured]
    input: "java.lang.IllegalStateException: Cannot transition to Follower with leaderId=4 and epoch=18 since it is not one of the voters [1, 2, 3]"
  - name: a node that has run before starts with no voters
    want: [quorum-voters-misconfigured]
    omits: [--standalone]
    input: INFO [RaftManager id=2] Completed transition to UnattachedState(epoch=9, leaderId=OptionalInt.empty, voters=[], highWatermark=Optional.empty) from null
  - name: a new node has none yet
    want: []
    input: INFO [RaftManager id=2] Completed transition to UnattachedState(epoch=0, leaderId=OptionalInt.empty, voters=[], highWatermark=Optional.empty) from null
