id: migration-stalled
kind: cause
title: a migration from ZooKeeper to KRaft does not advance
summary:
  - {when: [controllers-not-ready], text: "the migration to KRaft {waits|waited} for a controller that is not ready"}
  - {when: [brokers-missing], text: "the migration to KRaft {waits|waited} until brokers {brokers} have all registered"}
  - {when: [aborted], text: "the copying of metadata from ZooKeeper to KRaft failed"}
  - "the migration from ZooKeeper to KRaft {does|did} not advance"
subject: cluster
explain: The copying begins only when every controller has the migration enabled, and every broker that ZooKeeper knows, even by a replica's assignment alone, has registered with the quorum.
confirm: ["grep -E 'transitioning from|Still waiting|migration' controller.log | tail -20", "zookeeper-shell.sh {zookeeper} get /migration"]
warn:
  - Do not turn off zookeeper.metadata.migration.enable on the controllers, or take the brokers out of ZooKeeper mode, before the log says "Completed migration of metadata".
fix:
  - when: [aborted, not recovered]
    text: Read the exception beside that line, and correct the znode or setting that it names. Then restart the active controller.
  - when: [not-enabled, not recovered]
    text: Check whether this quorum was first started without zookeeper.metadata.migration.enable=true. It is then a cluster of its own, and the migration needs new controllers, formatted with ZooKeeper's cluster id.
  - when: [controllers-not-ready, not recovered]
    text: Start every voter, each with zookeeper.metadata.migration.enable=true and zookeeper.connect.
  - when: [not aborted, not recovered]
    text: Give every broker zookeeper.metadata.migration.enable=true, the controllers' addresses, controller.listener.names and an inter.broker.protocol.version that is the controllers' metadata.version. Restart them one at a time.
  - when: [brokers-missing, not recovered]
    text: If a listed broker no longer exists, reassign its replicas to live brokers.
collect:
  - controller.log of the active controller, and the server.log of a broker that has not registered.
settings: [zookeeper.metadata.migration.enable, inter.broker.protocol.version]
signals:
  - {id: aborted, any: [Aborting the metadata migration from ZooKeeper to KRaft, Could not start the migration]}
  - {id: not-enabled, any: [Will not proceed with a migration, Should not have ZK migrations enabled on a cluster, Controller does not support registering ZK brokers]}
  - {id: controllers-not-ready, confidence: likely, unless: migration-advanced, within: 24h, any: [Still waiting for all controller nodes ready to begin the migration]}
  - id: brokers-missing
    confidence: likely
    unless: migration-advanced
    within: 24h
    any: [Still waiting for ZK brokers, waiting for brokers to register]
    capture: ['ZK brokers \[(?P<brokers>[\d, ]+)\]']
  - {id: too-early, confidence: likely, unless: migration-advanced, within: 24h, any: [pre-migration mode and cannot register KRaft brokers, The controller is in pre-migration mode]}
  - {id: no-claim, confidence: likely, at_least: 3, any: ["Unable to claim leadership, will retry"]}
leads_to:
  - {id: controller-request-failed, join: cluster, within: 10m}
  - {id: startup-failed, join: cluster, within: 2m}
cleared_by: [migration-advanced]
examples:
  - name: a broker has not registered
    want: [migration-stalled]
    says: ["brokers 1, 2, 7"]
    input: INFO [KRaftMigrationDriver id=3000] Still waiting for ZK brokers [1, 2, 7] found in metadata to register with KRaft.
  - name: a controller lacks the setting
    want: [migration-stalled]
    input: "WARN [KRaftMigrationDriver id=3000] Still waiting for all controller nodes ready to begin the migration. Not ready due to:Controller 3001 has not enabled zookeeper.metadata.migration.enable"
  - name: the copying fails
    want: [migration-stalled]
    input: ERROR [KRaftMigrationDriver id=3000] Aborting the metadata migration from ZooKeeper to KRaft. 40 records were generated.
  - name: the quorum began as a cluster of its own
    want: [migration-stalled]
    input: "java.lang.RuntimeException: Should not have ZK migrations enabled on a cluster that was created in KRaft mode."
  - name: a broker was switched to KRaft too early
    want: [migration-stalled]
    input: "org.apache.kafka.common.errors.BrokerIdNotRegisteredException: Controller is in pre-migration mode and cannot register KRaft brokers until the metadata migration is complete."
  - name: ZooKeeper's controller cannot be replaced
    want: [migration-stalled]
    input: |
      INFO [KRaftMigrationDriver id=3000] Unable to claim leadership, will retry until we learn of a different KRaft leader
      INFO [KRaftMigrationDriver id=3000] Unable to claim leadership, will retry until we learn of a different KRaft leader
      INFO [KRaftMigrationDriver id=3000] Unable to claim leadership, will retry until we learn of a different KRaft leader
  - name: it waits while the brokers are restarted
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [KRaftMigrationDriver id=3000] Still waiting for ZK brokers [1, 2, 3] to register with KRaft.
      [2026-03-02 04:40:00,000] INFO [KRaftMigrationDriver id=3000] Starting ZK migration
