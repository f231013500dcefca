id: zookeeper-misconfigured
kind: cause
title: ZooKeeper's id, peers or folders are wrong
summary:
  - {when: [own-address], text: "ZooKeeper {cannot|could not} bind to the address in its own server.N line"}
  - {when: [own-id], text: "ZooKeeper's myid {is|was} missing, or {is|was} not one of the configured servers"}
  - {when: [peers], text: "ZooKeeper's servers {do|did} not agree on their ids and addresses"}
  - {when: [folders], text: "ZooKeeper's dataDir and dataLogDir {are|were} mixed up"}
  - "ZooKeeper's settings {are|were} wrong"
impact: node-down
explain: Each server finds its number in the file myid in dataDir, and needs a line server.N=host:2888:3888 for it. All servers must have the same lines.
notes:
  - "The deepest exception is {thrown}."
confirm: ["cat DATA_DIR/myid", "grep -E '^(server|data|.*Limit)' zookeeper.properties"]
fix:
  - {when: [own-address, not recovered], text: "In this server's own line, give an address that its host has, or set quorumListenOnAllIPs=true. Check too that myid names the right line."}
  - {when: [not folders, not setting, not own-address, not recovered], text: "Give each server a myid of its own that has a server.N line, and the same lines on all. In an image, these come from variables such as ZOO_MY_ID and ZOO_SERVERS."}
  - {when: [setting, not recovered], text: "Correct the setting that the exception names. An ensemble needs initLimit and syncLimit too."}
  - {when: [folders, not recovered], text: "With ZooKeeper stopped, copy both folders. Then put the snapshot.* files in dataDir/version-2, and the log.* files in dataLogDir/version-2."}
  - {when: [not recovered, not startup-failed], text: "Start the servers that you changed, one at a time."}
signals:
  - {id: own-id, any: [not in the peer list, myid file is missing]}
  - {id: not-a-number, facts: [own-id], any: [is not a number], with: ["serverid "]}
  - {id: peers, any: [from a server with our own ID, does not have the form, Missing election port for server, Client and election port must be different], mentions: [zookeeper, our own ID, "host:port", server_config, election port]}
  - {id: stranger, confidence: likely, facts: [peers], roles: [zookeeper], any: ["Invalid server id: "], at_least: 3}
  - {id: folders, any: [Check if dataLogDir and dataDir configuration is correct]}
  - {id: setting, any: [dataDir is not set, initLimit is not set, syncLimit is not set, tickTime is not set, clientPort is not set]}
  - {id: rejected, confidence: likely, facts: [setting], any: ["Invalid config, exiting abnormally"], with: ["Caused by"], none: [file is missing]}
  - {id: own-address, any: [Exception while listening, "Couldn't bind to"], with: [assign requested address, Address not available]}
overrides: [config-invalid, listener-misconfigured]
leads_to:
  - {id: startup-failed, join: node, within: 2m}
  - {id: zookeeper-peer-lost, join: cluster, within: 1h}
  - {id: zookeeper-unreachable, join: cluster, within: 1h}
cleared_by: [service-started]
examples:
  - name: an id with no line
    want: [zookeeper-misconfigured]
    input: "java.lang.RuntimeException: My id 4 not in the peer list"
  - name: an empty myid
    want: [zookeeper-misconfigured]
    input: "java.lang.IllegalArgumentException: serverid null is not a number"
  - name: two servers share an id
    want: [zookeeper-misconfigured]
    input: WARN We got a connection request from a server with our own ID. This should be either a configuration error, or a bug.
  - name: a server that the others do not list
    want: [zookeeper-misconfigured]
    input: |
      [2026-03-02 04:00:00,000] WARN Invalid server id: 4 (org.apache.zookeeper.server.quorum.QuorumCnxManager)
      [2026-03-02 04:00:10,000] WARN Invalid server id: 4 (org.apache.zookeeper.server.quorum.QuorumCnxManager)
      [2026-03-02 04:00:20,000] WARN Invalid server id: 4 (org.apache.zookeeper.server.quorum.QuorumCnxManager)
  - name: the folders are swapped
    want: [zookeeper-misconfigured]
    input: "org.apache.zookeeper.server.persistence.FileTxnSnapLog$SnapDirContentCheckException: Snapshot directory has log files. Check if dataLogDir and dataDir configuration is correct."
  - name: an ensemble with the settings of a lone server
    want: [zookeeper-misconfigured]
    input: "java.lang.IllegalArgumentException: initLimit is not set"
  - name: a comment after a value
    want: [zookeeper-misconfigured, startup-failed]
    input: |
      ERROR Invalid config, exiting abnormally (org.apache.zookeeper.server.quorum.QuorumPeerMain)
      org.apache.zookeeper.server.quorum.QuorumPeerConfig$ConfigException: Error processing zoo.cfg
      Caused by: java.lang.NumberFormatException: For input string: "2181 # clients"
  - name: the file itself is missing
    want: [launch-command-invalid]
    input: "java.lang.IllegalArgumentException: zoo.cfg file is missing"
  - name: a public address in its own line
    want: [zookeeper-misconfigured]
    says: [quorumListenOnAllIPs]
    input: |
      ERROR Exception while listening (org.apache.zookeeper.server.quorum.QuorumCnxManager)
      java.net.BindException: Cannot assign requested address
