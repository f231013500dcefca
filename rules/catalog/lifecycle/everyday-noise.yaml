id: everyday-noise
kind: harmless
title: a warning that a healthy cluster prints at any time
signals:
  - id: any-time
    any: [Attempting to send response via channel for which there is no open connection, Resetting first dirty offset, Failed to flush dir, Failed atomic move]
  - {id: client-went-away, any: [Connection reset by peer, "IOException: Broken pipe", "Connection reset"], with: [closing connection, Closing socket for, Failed to send SSL Close]}
  - {id: zookeeper-server, any: [likely client has closed socket, Got user-level KeeperException, it probably closed the socket]}
  - {id: idle-connection, any: [Failed to send SSL Close message, "Receive failed: Disconnected", "ms in state UP"]}
  - id: zookeeper-start
    roles: [zookeeper]
    any: [is relative. Prepend, Either no config or no quorum defined, maxCnxns is not configured, only one server specified, contextPath ends with, Empty contextPath,
      Exiting JVM with code]
  - {id: zookeeper-client-left, roles: [zookeeper], any: [Close of session, forcibly closed by the remote host]}
examples:
  - name: a client goes away before its answer
    want: [everyday-noise]
    input: WARN Attempting to send response via channel for which there is no open connection, connection id 10.0.0.1:9092-10.0.0.9:50122-7 (kafka.network.Processor)
