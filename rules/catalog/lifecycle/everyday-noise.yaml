id: everyday-noise
kind: harmless
title: a warning that a healthy cluster prints at any time
signals:
  - id: any-time
    any: [Attempting to send response via channel for which there is no open connection, Resetting first dirty offset, Failed to flush dir, Failed atomic move]
  - {id: client-went-away, source: the JDK, any: [Connection reset by peer, "IOException: Broken pipe", "Connection reset"], with: [closing connection, Closing socket for, Failed to send SSL Close]}
  - {id: zookeeper-server, any: [likely client has closed socket, Got user-level KeeperException, it probably closed the socket]}
  - {id: idle-connection, source: Kafka and librdkafka, any: [Failed to send SSL Close message, "Receive failed: Disconnected"], none: ["/bootstrap: Receive failed"]}
  # A connection that ends within a second was not idle.
  - {id: idle-for-long, source: librdkafka, any: ["ms in state UP"], none: [timed out], match: 'after \d{4,}ms in state UP'}
  - id: zookeeper-start
    source: ZooKeeper and Jetty
    roles: [zookeeper]
    any: [is relative. Prepend, Either no config or no quorum defined, maxCnxns is not configured, only one server specified, contextPath ends with, Empty contextPath,
      Exiting JVM with code, Connection request from old client]
  - {id: zookeeper-client-left, source: ZooKeeper and Windows, roles: [zookeeper], any: [Close of session, forcibly closed by the remote host]}
  - id: storage
    any: [This is ok if the topic/partition is being deleted, will not be persisted to the partition metadata file, caused truncation of conflicting entries,
      Newly rolled segment file, already exists and is active with size 0, Empty active segment at, The last checkpoint dirty offset for partition,
      Clearing leader epoch cache after unexpected append, Unexpected processor with processorId, Unable to update IO metrics]
  - {id: operator, any: [Updated the log level of, Unset the log level of, Unsupported metadata.version downgrade]}
  - {id: share-delivery, any: [is on last delivery attempt in share partition]}
examples:
  - name: a client goes away before its answer
    want: [everyday-noise]
    input: WARN Attempting to send response via channel for which there is no open connection, connection id 10.0.0.1:9092-10.0.0.9:50122-7 (kafka.network.Processor)
  - name: a client resets its connection
    want: [everyday-noise]
    input: |
      WARN Unexpected error from /192.0.2.9; closing connection (org.apache.kafka.common.network.Selector)
      java.io.IOException: Connection reset by peer
  - name: a TLS client is gone first
    want: [everyday-noise]
    input: WARN Failed to send SSL Close message (org.apache.kafka.common.network.SslTransportLayer)
  - name: a lone ZooKeeper and its clients
    want: [everyday-noise]
    input: |
      [2026-03-02 04:00:00,000] WARN Either no config or no quorum defined in config, running in standalone mode (org.apache.zookeeper.server.quorum.QuorumPeerMain)
      [2026-03-02 04:10:00,000] WARN Unable to read additional data from client sessionid 0x1a, likely client has closed socket (org.apache.zookeeper.server.NIOServerCnxn)
      [2026-03-02 04:20:00,000] WARN Close of session 0x1b (org.apache.zookeeper.server.NIOServerCnxn)
  - name: a topic is deleted during a write
    want: [everyday-noise]
    input: WARN Failed to write to checkpoint file /data/old-0/leader-epoch-checkpoint. This is ok if the topic/partition is being deleted
  - name: a downgrade is refused, and nothing changes
    want: [everyday-noise]
    input: WARN [QuorumController id=1] Unsupported metadata.version downgrade from 4.1-IV1 to 3.9-IV0.
  - name: a broker closes an idle connection
    want: [everyday-noise]
    input: "%3|1772424660.120|FAIL|rdkafka#producer-1| [thrd:kafka:9092/1]: kafka:9092/1: Disconnected (after 600012ms in state UP)"
  - name: or a new one
    want: [unknown-error]
    says: [Client rdkafka#producer-1 logged]
    input: "%3|1772424660.120|FAIL|rdkafka#producer-1| [thrd:kafka:9092/1]: kafka:9092/1: Disconnected (after 4ms in state UP)"
  - name: a share group's record gets its last try
    want: [everyday-noise]
    input: "WARN The offset 90 is on last delivery attempt in share partition: jobs-clicks-0, should be delivered alone in next fetch"
