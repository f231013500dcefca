id: zookeeper-data-corrupt
kind: cause
title: ZooKeeper cannot load its database
summary:
  - {when: [forgot], text: "ZooKeeper {has|had} less data than its clients have seen"}
  - {when: [no-snapshot], text: "ZooKeeper {has|had} transaction logs and no snapshot"}
  - {when: [epoch], text: "ZooKeeper's epoch files {do|did} not fit its data"}
  - "ZooKeeper {cannot|could not} load its database"
impact: node-down
explain: A crash or a full disk left a file in version-2 empty or cut short, or files were removed. ZooKeeper 3.4 could also run without a snapshot, which later versions refuse.
confirm: ["ls -l DATA_DIR/version-2 DATA_LOG_DIR/version-2", "df -h DATA_DIR"]
warn:
  - Never empty the data of a lone ZooKeeper, or of a majority. It holds Kafka's topics, ACLs and cluster id, and the brokers will not join a new one.
fix:
  - {when: [not recovered], text: "Copy the version-2 folders of dataDir and dataLogDir to a safe place."}
  - {when: [no-snapshot, not recovered], text: "If this is an upgrade from ZooKeeper 3.4 (Kafka before 2.4), set snapshot.trust.empty=true until a snapshot exists. That is all that it needs."}
  - {when: [forgot, not recovered], text: "Check that dataDir is the folder that it had, and is on a volume. Restore the data before you restart the brokers, as ZooKeeper refuses them until then."}
  - {when: [not forgot, not recovered], text: "If the other servers have a quorum, move this one's version-2 folders aside, and keep myid. At its next start it copies the data from the leader."}
  - {when: [not no-snapshot, not epoch, not forgot, not recovered], text: "On a lone server, move aside only the newest log.* file, and only if it is empty. Otherwise restore a backup."}
  - {when: [recovered], text: "If files were removed to get past it, check that `kafka-topics.sh --bootstrap-server {bootstrap} --list` has every topic, and that the ACLs and configs are there."}
signals:
  - {id: no-snapshot, any: ["No snapshot found, but there are log entries"], none: [only be allowed during upgrading]}
  - {id: epoch, any: [is older than the last zxid, is less than the current epoch, is less than accepted epoch]}
  - {id: damaged, any: [has invalid magic number, Not able to find valid snapshots in, Failed to process transaction type]}
  - id: cut-short
    source: ZooKeeper and the JDK
    any: [EOFException, CRC check failed, "Unreasonable length = ", NumberFormatException]
    frames: [FileTxnSnapLog.restore, ZKDatabase.loadDataBase, QuorumPeer.loadDataBase, FileTxnLog$FileTxnIterator]
  - {id: unloadable, confidence: likely, fallback: true, any: [Unable to load database on disk]}
  # After a crash ZooKeeper drops a half-written last transaction, and goes on.
  - {id: partial, confidence: possible, any: [Last transaction was partial], unless: service-started, within: 5m}
  # A follower that is a moment behind logs this too, and the client tries the next.
  - {id: forgot, confidence: likely, lasts: 1m, any: [client must try another server]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
  - {id: zookeeper-peer-lost, join: cluster, within: 1h}
  - {id: zookeeper-unreachable, join: cluster, within: 1h}
follows:
  - {id: disk-full, join: node, within: 24h}
cleared_by: [service-started]
examples:
  - name: an upgrade from 3.4
    want: [zookeeper-data-corrupt]
    says: [snapshot.trust.empty]
    input: "java.io.IOException: No snapshot found, but there are log entries. Something is broken!"
  - name: an old epoch
    want: [zookeeper-data-corrupt]
    input: "java.io.IOException: The current epoch, 7, is older than the last zxid, 34359738370"
  - name: a log full of zeros
    want: [zookeeper-data-corrupt]
    input: "java.io.IOException: Transaction log: /zk/version-2/log.1a has invalid magic number 0 != 1514884167"
  - name: an empty log
    want: [zookeeper-data-corrupt]
    input: |
      [2026-03-02 04:00:00,000] ERROR Last transaction was partial. (org.apache.zookeeper.server.persistence.Util)
      [2026-03-02 04:00:00,010] ERROR Unable to load database on disk (org.apache.zookeeper.server.quorum.QuorumPeer)
      java.io.EOFException
        at org.apache.zookeeper.server.ZKDatabase.loadDataBase(ZKDatabase.java:223)
  - name: no reason is given
    want: [zookeeper-data-corrupt]
    input: ERROR Unable to load database on disk (org.apache.zookeeper.server.quorum.QuorumPeer)
  - name: the disk is the reason
    want: [disk-full]
    input: |
      ERROR Unable to load database on disk (org.apache.zookeeper.server.quorum.QuorumPeer)
      java.io.IOException: No space left on device
  - name: ZooKeeper comes back empty
    want: [zookeeper-data-corrupt]
    says: [dataDir]
    input: |
      [2026-03-02 04:00:00,000] INFO Refusing session request for client /192.0.2.3:4412 as it has seen zxid 0x5f our last zxid is 0x0 client must try another server
      [2026-03-02 04:00:25,000] INFO Refusing session request for client /192.0.2.3:4412 as it has seen zxid 0x5f our last zxid is 0x0 client must try another server
      [2026-03-02 04:00:50,000] INFO Refusing session request for client /192.0.2.3:4412 as it has seen zxid 0x5f our last zxid is 0x0 client must try another server
      [2026-03-02 04:01:15,000] INFO Refusing session request for client /192.0.2.3:4412 as it has seen zxid 0x5f our last zxid is 0x0 client must try another server
