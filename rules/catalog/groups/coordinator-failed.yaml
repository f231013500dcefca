id: coordinator-failed
kind: effect
title: a coordinator cannot load or write its partition
summary:
  - {when: [load], text: "{who} could not load {partition}, which holds the state of some groups or transactions"}
  - {when: [load], text: "{who} could not load the state of some groups or transactions"}
  - {when: [diverged], text: "a coordinator on {who} found its state out of step with its log, and had to load it again"}
  - "a coordinator on {who} {cannot|could not} write to its partition"
roles: [server]
impact: client-failing
explain: Each group and each transactional id belongs to one partition of an internal topic. While its leader cannot load or write that partition, they cannot join or commit, and all others are unharmed.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic __consumer_offsets"]
warn:
  - Do not delete the partition or its topic. It holds the only copy of those groups' offsets.
collect:
  - server.log of {who} from when it became that partition's leader, with the whole stack trace.
capture: ['(?P<partition>__(?:consumer_offsets|transaction_state|share_group_state)-\d+)']
signals:
  - id: load
    any: [Failed to load metadata from, Error loading offsets from, Error loading transactions from transaction log]
    with: [__consumer_offsets, __transaction_state, __share_group_state]
  - {id: diverged, any: [is out of sync with the underlying log]}
  - id: write
    any: [larger than the maximum batch size of, Failed to write the transaction marker to, Appending metadata message for group, Failed to write records to __]
    none: [NotLeaderOrFollowerException, NotCoordinatorException]
leads_to:
  - {id: coordinator-unavailable, join: cluster, within: 1h}
  - {id: commit-failed, join: cluster, within: 10m}
follows:
  - {id: min-isr-unmet, join: cluster, within: 5m}
  - {id: log-dir-failed, join: node, within: 5m}
examples:
  - name: a load throws
    want: [coordinator-failed]
    verdict: undetermined
    says: [could not load __consumer_offsets-7, the ledger is sealed]
    input: |
      ERROR [GroupMetadataManager brokerId=2] Error loading offsets from __consumer_offsets-7
      com.example.LedgerException: the ledger is sealed
  - name: its state and its log differ
    want: [kafka-bug, coordinator-failed]
    input: |
      ERROR [GroupCoordinator id=2] The state machine of the coordinator __consumer_offsets-7 is out of sync with the underlying log.
  - name: a group's state is too large to store
    want: [record-too-large, coordinator-failed]
    verdict: record-too-large
    input: |
      ERROR [GroupMetadataManager brokerId=2] Appending metadata message for group billing generation 9 failed due to org.apache.kafka.common.errors.RecordTooLargeException, returning UNKNOWN error code to the client
  - name: the partition has moved on
    want: []
    input: |
      INFO [GroupCoordinator id=2] Scheduling unloading of metadata for __consumer_offsets-7 with epoch OptionalInt[4]
