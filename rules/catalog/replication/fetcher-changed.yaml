id: fetcher-changed
kind: state
title: a broker changed what its fetchers copy
signals:
  - {id: manager, any: [Removed fetcher for partitions, Added fetcher to broker], none: [ReplicaAlterLogDirsManager]}
examples:
  - name: a new leader is followed
    want: [fetcher-changed]
    input: INFO [ReplicaFetcherManager on broker 1] Added fetcher to broker 3 for partitions Map(clicks-0 -> InitialFetchState)
