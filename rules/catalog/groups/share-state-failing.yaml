id: share-state-failing
kind: effect
title: the broker cannot load or save the state of a share group
summary:
  - "{who} {cannot|could not} load or save the state of a share group"
roles: [server]
impact: client-failing
routine: true
explain: The state is kept in __share_group_state, which by default needs three live brokers to be created. Without it the group's consumers get no records, or cannot acknowledge them.
collect:
  - "`kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic __share_group_state`, and the server.log of its leaders for {period}."
signals:
  - id: persister
    any: [Failed to initialize the share partition, Failed to write the share group state for share partition, Exhausted max retries to find coordinator,
      Unable to perform initialize state RPC, Unable to perform write state RPC, Unable to perform read state]
follows:
  - {id: replication-factor-too-high, join: cluster, within: 10m}
  - {id: min-isr-unmet, join: cluster, within: 10m}
  - {id: partition-offline, join: cluster, within: 10m}
  - {id: broker-down, join: cluster, within: 10m}
examples:
  - name: no coordinator answers
    want: [share-state-failing]
    input: "ERROR Failed to initialize the share partition: jobs-clicks-0 (kafka.server.share.SharePartition)"
