id: zookeeper-noise
kind: harmless
title: a warning that ZooKeeper prints when a server of its ensemble starts or stops
roles: [zookeeper]
harmless_for: 10m
signals:
  - id: election
    any: [Connection broken for id, Interrupting SendWorker, Interrupted while waiting for message on queue, Send worker leaving thread, "******* GOODBYE",
      PeerState set to LOOKING, Restarting Leader Election, Exception when using channel, Truncating log to get in sync with the leader,
      Exception reading or writing challenge, "Unexpected exception, tries=", Exception while shutting down acceptor, CancelledKeyException causing close of session]
  - {id: new-epoch, any: [" expected 0x"], with: [Got zxid]}
  - id: start
    any: [No server failure will be tolerated, "Non-optimal configuration, consider", "Non-optimial configuration, consider", This should only be allowed during upgrading,
      Unable to register log4j JMX control, Unable to load jetty]
examples:
  - name: a peer restarts
    want: [zookeeper-noise]
    input: |
      [2026-03-02 04:00:00,000] WARN No server failure will be tolerated. You need at least 3 servers. (org.apache.zookeeper.server.quorum.QuorumPeerConfig)
      [2026-03-02 04:10:00,000] WARN Send worker leaving thread id 2 my id = 1 (org.apache.zookeeper.server.quorum.QuorumCnxManager)
      [2026-03-02 04:10:09,000] WARN Got zxid 0x300000001 expected 0x1 (org.apache.zookeeper.server.quorum.Learner)
