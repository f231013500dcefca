id: zookeeper-auth-failed
kind: cause
title: ZooKeeper refuses the broker's identity
summary:
  - "ZooKeeper {refuses|refused} the broker's identity"
subject: cluster
impact: unavailable
explain: The JAAS Client section has wrong credentials, or the znodes' ACLs belong to another principal.
confirm: ["zookeeper-shell.sh {zookeeper} getAcl /brokers"]
fix:
  - Correct the Client section of the JAAS file, and pass that file with -Djava.security.auth.login.config, to tools as well. All brokers must use the principal that owns the znodes.
  - If ZooKeeper is not meant to use SASL, remove the Client section or set -Dzookeeper.sasl.client=false, and leave zookeeper.set.acl=false.
settings: [zookeeper.set.acl]
signals:
  - id: refused
    source: ZooKeeper and its clients
    any: [Auth failed either before or while waiting, NoAuthException, KeeperErrorCode = NoAuth, KeeperErrorCode = AuthFailed, KeeperErrorCode = InvalidACL,
      "ZkAuthFailedException", SASL authentication with Zookeeper Quorum member failed, SASL authentication failed using login context]
  # One of these follows the warning that the client goes on without SASL.
  - {id: auth-failed, confidence: likely, at_least: 2, any: ["] Auth failed", "Auth failed. (kafka.zookeeper"]}
  - {id: other-tools, confidence: likely, any: [Zookeeper server, ZooKeeper server, zkclient.exception, zookeeper-shell], with: [Authentication failed, Authentication failure, Authentication is not valid]}
overrides: [sasl-auth-failed]
leads_to:
  - {id: startup-failed, join: node, within: 5m}
examples:
  - name: a znode of another principal
    want: [zookeeper-auth-failed]
    input: "org.apache.zookeeper.KeeperException$NoAuthException: KeeperErrorCode = NoAuth for /brokers/ids"
  - name: no Client section, and none needed
    want: []
    input: |
      WARN SASL configuration failed: javax.security.auth.login.LoginException: No JAAS configuration section named 'Client' was found. Will continue connection to Zookeeper server without SASL authentication, if Zookeeper server allows it.
      ERROR [ZooKeeperClient Kafka server] Auth failed. (kafka.zookeeper.ZooKeeperClient)
  - name: the login keeps failing
    want: [zookeeper-auth-failed]
    input: |
      ERROR [ZooKeeperClient Kafka server] Auth failed. (kafka.zookeeper.ZooKeeperClient)
      ERROR [ZooKeeperClient Kafka server] Auth failed. (kafka.zookeeper.ZooKeeperClient)
  - name: an old client library
    want: [zookeeper-auth-failed]
    input: "org.I0Itec.zkclient.exception.ZkException: Authentication failure"
