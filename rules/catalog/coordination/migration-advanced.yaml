id: migration-advanced
kind: state
title: the migration to KRaft advanced
signals:
  - {id: copied, any: [Starting ZK migration, Completed migration of metadata from ZooKeeper to KRaft]}
examples:
  - name: the copying is done
    want: [migration-advanced]
    input: INFO [KRaftMigrationDriver id=3000] Completed migration of metadata from ZooKeeper to KRaft. 40 records were generated in 90 ms.
