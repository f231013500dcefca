id: shutdown-uncontrolled
kind: effect
title: the broker stopped without handing over its partitions
summary:
  - "{who} stopped without handing over its partitions"
roles: [server]
explain: A broker asks the controller to move its leaders before it stops, and goes without an answer in the end. Its partitions then have no leader until its session expires. The last broker of a cluster can log this too.
collect:
  - The controller's log for {period}. Check that the controllers or ZooKeeper are well before you stop another broker.
signals:
  - {id: gave-up, any: [Proceeding to do an unclean shutdown, Timed out waiting for the controller to approve controlled shutdown]}
follows:
  - {id: zookeeper-unreachable, join: cluster, within: 10m}
  - {id: zookeeper-session-expired, join: cluster, within: 10m}
  - {id: controller-unreachable, join: cluster, within: 10m}
  - {id: peer-unreachable, join: cluster, within: 10m}
  - {id: broker-down, join: cluster, within: 10m}
  - {id: listener-misconfigured, join: node, within: 10m}
  - {id: log-dir-failed, join: node, within: 1h}
  - {id: startup-failed, join: node, within: 10m}
examples:
  - name: no controller answers
    want: [shutdown-uncontrolled]
    input: ERROR [BrokerServer id=2] Timed out waiting for the controller to approve controlled shutdown (kafka.server.BrokerServer)
  - name: the controller answers, and no other replica is left
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [KafkaServer id=0] Starting controlled shutdown (kafka.server.KafkaServer)
      [2026-03-02 04:11:10,000] INFO [KafkaServer id=0] Remaining partitions to move: clicks-1 (kafka.server.KafkaServer)
      [2026-03-02 04:11:15,000] WARN [KafkaServer id=0] Proceeding to do an unclean shutdown as all the controlled shutdown attempts failed (kafka.server.KafkaServer)
