# The lines that tell a partition's or a group's story. Most are no fault, so no rule keeps them; they are
# looked for only among the records that name the subject of a question.
#
# of       partition (which serves its topic too) or group
# counts   the noun under which an account counts them; none to leave them out of it
# last     an account repeats the latest one
# resumes  it shows that the subject was there before
# lines    the first that fits is used
#   has    a text that the message must hold, and unless, one that it must not
#   match  a regexp whose named groups fill says; {subject} and {writer} are always there
#   listed the line lists all partitions as "name -> value", and match reads from this one's value on
#   same   lines that fill this alike within minutes are one event, told by the one that is listed first
- id: replica-created
  of: partition
  lines:
    - {has: Created log for partition, says: "a replica of {subject} was created", same: created}
- id: leader-changed
  of: partition
  counts: leader election
  last: true
  lines:
    - has: UNCLEAN partition change for
      match: 'leader: \S+ -> (?P<leader>\d+).*leaderEpoch: \d+ -> (?P<epoch>\d+)'
      says: "broker {leader} was elected leader of {subject} from outside the ISR, at epoch {epoch}"
      same: "{epoch}"
    - has: "] Leader "
      match: 'starts at leader epoch (?P<epoch>\d+) from offset (?P<offset>\d+).* ISR \[(?P<isr>[\d, ]*)\]'
      says: "{writer} became leader of {subject} at epoch {epoch} and offset {offset}, with ISR {isr}"
      same: "{epoch}"
    - has: " starts at "
      unless: "Follower "
      match: 'starts at [Ll]eader [Ee]poch (?P<epoch>\d+) from offset (?P<offset>\d+)'
      says: "{writer} became leader of {subject} at epoch {epoch} and offset {offset}"
      same: "{epoch}"
    - has: to OnlinePartition with state
      match: 'leader=(?P<leader>\d+), leaderEpoch=(?P<epoch>\d+), isr\w*=List\((?P<isr>[\d, ]*)\)'
      says: "broker {leader} was elected leader of {subject} at epoch {epoch}, with ISR {isr}"
      same: "{epoch}"
    - has: "Current leader is "
      match: 'starts at leader epoch (?P<epoch>\d+).*Current leader is (?P<leader>\d+)'
      says: "broker {leader} was leader of {subject} at epoch {epoch}, and {writer} followed it"
      same: "{epoch}"
- id: leader-lost
  of: partition
  last: true
  lines:
    - {has: "All leaders = ", listed: true, match: '^\(Leader:-1,ISR:(?P<isr>[\d,]*\d)', says: "{subject} had no leader, and its ISR was {isr}", same: none}
    - {has: Started partition state machine, listed: true, match: ^OfflinePartition, says: "{subject} had no leader", same: none}
    - {has: "Current leader is -1", says: "{subject} had no leader", same: none}
    - {has: "the new leader -1 is unavailable", says: "{subject} had no leader", same: none}
    - {has: "state changed to (Leader:-1,", says: "{subject} had no leader", same: none}
- id: isr-shrunk
  of: partition
  lines:
    - has: Shrinking ISR
      match: 'from (?P<from>[\d,]+) to (?P<to>[\d,]*\d)'
      says: "{writer} moved to shrink the ISR of {subject} from {from} to {to}"
- id: isr-changed
  of: partition
  counts: ISR change
  last: true
  lines:
    - {has: ISR updated to, match: 'ISR updated to \[?(?P<isr>[\d, ]*\d)', says: "the ISR of {subject} became {isr}"}
    - has: after removing replica
      match: 'ISR:(?P<isr>[\d,]*\d),LeaderEpoch.*after removing replica (?P<replica>\d+)'
      says: "the controller took broker {replica} out of the ISR of {subject}, which became {isr}"
- id: replicas-moving
  of: partition
  last: true
  lines:
    - has: Skipped the become-leader
      match: 'adding replicas \[?(?P<adding>\d[\d,]*)\]? and removing replicas \[?(?P<removing>\d[\d,]*)'
      says: "{subject} was being moved from {removing} to {adding}"
      same: "{removing} {adding}"
- id: isr-seen
  of: partition
  last: true
  lines:
    - has: Skipped the become-
      match: 'isr=\[(?P<isr>[\d, ]*)\].* leader=(?P<leader>\d+),.*partitionEpoch=(?P<epoch>\d+)'
      says: "{subject} had ISR {isr}, with broker {leader} still its leader"
      same: "{epoch}"
- id: log-truncated
  of: partition
  counts: truncation
  last: true
  lines:
    - has: Truncating to offset
      match: 'Truncating to offset (?P<offset>\d+)'
      says: "{writer} truncated its replica of {subject} to offset {offset}"
    - has: Corruption found in segment
      match: 'truncating to offset (?P<offset>\d+)'
      says: "{writer} found its replica of {subject} corrupt, and truncated it to offset {offset}"
- id: segment-deleted
  of: partition
  counts: deletion
  last: true
  lines:
    - has: "Deleting segment "
      match: 'baseOffset=(?P<offset>\d+).* due to (?P<limit>[a-z ]*retention (?:time|size) \w+) breach'
      says: "{writer} deleted the segment of {subject} that began at offset {offset}, by {limit}"
    - has: Found deletable segments
      match: 'base offsets \[(?P<offset>[\d,]+)\] due to (?P<limit>.*?) breach'
      says: "{writer} deleted the segments of {subject} that began at {offset}, by {limit}"
- id: log-start-moved
  of: partition
  last: true
  lines:
    - has: Incremented log start offset
      match: 'offset to (?P<offset>\d+) due to (?P<reason>[a-zA-Z ]*[a-z])'
      says: "{subject} began at offset {offset} on {writer}, after {reason}"
    - has: Incrementing log start offset
      match: 'to (?P<offset>\d+)'
      says: "{subject} began at offset {offset} on {writer}"
- id: replica-deleted
  of: partition
  counts: deleted replica
  lines:
    - {has: and is scheduled for deletion, says: "{writer} deleted its replica of {subject}"}
- id: topic-configured
  of: partition
  lines:
    - has: Replayed ConfigRecord
      match: 'set configuration (?P<key>\S+) to (?P<value>\S+)'
      says: "the controller applied {key}={value} to {subject}"
      same: "{key}={value}"
- id: offset-reset
  of: any
  counts: offset reset
  lines:
    - has: Resetting offset for partition
      match: 'for partition (?P<partition>\S+) to (?:position FetchPosition\{offset=|offset )(?P<offset>\d+)'
      says: "a consumer reset its position in {partition} to offset {offset}"

- id: member-joined
  of: group
  counts: join
  lines:
    - {has: Replacing previously mapped member, match: 'groupInstanceId=(?P<instance>\S+)', says: "static member {instance} came back"}
    - {has: re-joins the consumer group, match: 'instance id (?P<instance>\S+)', says: "static member {instance} came back"}
    - {has: Created a new member id, match: 'member id (?P<member>\S+) (?:and|for)', says: "member {member} joined", same: "{member}"}
    - {has: joins the consumer group, match: '[Mm]ember (?P<member>\S+) (?:with instance id \S+ )?joins', says: "member {member} joined", same: "{member}"}
- id: member-left
  of: group
  counts: departure
  lines:
    - has: has left group through
      match: '[Mm]ember (?P<member>\S+) .*client reason: (?P<reason>.*)'
      says: "member {member} left: {reason}"
      same: "{member}"
    - has: sending LeaveGroup request
      match: 'Member (?P<member>\S+) sending .* due to (?P<reason>.*?)(?:\. |\.?$)'
      says: "member {member} left: {reason}"
      same: "{member}"
    - has: has left
      match: '(?:member\.id |memberId=|Member )(?P<member>[^\s,\]]+).* has left'
      says: "member {member} left"
      same: "{member}"
    - {has: left the consumer group, match: '[Mm]ember (?P<member>\S+) ', says: "member {member} left"}
- id: member-expelled
  of: group
  counts: expulsion
  last: true
  lines:
    - {has: "has failed, removing it", match: 'Member (?P<member>\S+) in group', says: "member {member} was removed, as its heartbeats had stopped"}
    - {has: fenced from the group because, match: '[Mm]ember (?P<member>\S+) fenced from the group because (?P<reason>.*?)\.?$', says: "member {member} was removed, as {reason}"}
- id: group-rebalanced
  of: group
  counts: rebalance
  last: true
  lines:
    - has: "(reason: Adding new member " # A client's reason for its second try at joining says nothing.
      match: 'old generation (?P<generation>\d+).*Adding new member (?P<member>\S+) with group instance ?id (?:None|null)(?:\)|; client reason: (?:need to re-join with the given|rebalance failed due to .*MemberIdRequired|not provided))'
      says: "a rebalance ended generation {generation}: Adding new member {member}"
    - has: Preparing to rebalance group
      match: 'old generation (?P<generation>\d+).*?\(reason: (?P<reason>.*)\)'
      says: "a rebalance ended generation {generation}: {reason}"
    - {has: Preparing to re, match: 'old generation (?P<generation>\d+)', says: "a rebalance ended generation {generation}; this release gives no reason"}
    - {has: Bumped group epoch, match: 'epoch to (?P<epoch>\d+)', says: "a rebalance began epoch {epoch}"}
- id: rejoin-asked
  of: group
  lines:
    - has: "Request joining group due to: "
      unless: "member"
      match: 'due to: (?P<reason>.*)'
      says: "a consumer asked to join again: {reason}"
- id: group-stable
  of: group
  last: true
  lines:
    - has: Stabilized group
      match: 'generation (?P<generation>\d+).* with (?P<members>\d+) members'
      says: "generation {generation} was stable; members: {members}"
      same: "{generation}"
    - {has: Stabilized group, match: 'generation (?P<generation>\d+)', says: "generation {generation} was stable", same: "{generation}"}
    - has: Successfully joined group
      match: 'generation (?:Generation\{generationId=)?(?P<generation>\d+)'
      says: "a consumer joined generation {generation}"
      same: "{generation}"
    - {has: is now empty, says: "{subject} had no member left"}
    - {has: transitioned to Dead, says: "{subject} was removed, with its offsets"}
- id: partitions-lost
  of: group
  lines:
    - {has: Lost previously assigned partitions, match: 'assigned partitions \[?(?P<partitions>[^\]]*)', says: "a consumer lost {partitions}"}
- id: coordinator-changed
  of: group
  resumes: true
  lines:
    - {has: Loading group metadata for, says: "{writer} took over as coordinator of {subject}"}
    - {has: Loaded classic group, says: "{writer} took over as coordinator of {subject}"}
- id: coordinator-changed
  of: group
  lines:
    - {has: Discovered group coordinator, match: 'coordinator (?P<host>\S+)', says: "a consumer found its coordinator at {host}"}
    - {has: is unavailable or invalid, match: 'Group coordinator (?P<host>\S+)', says: "a consumer lost its coordinator at {host}"}
