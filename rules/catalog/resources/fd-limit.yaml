id: fd-limit
kind: cause
title: the process ran out of file descriptors
impact: unavailable
explain: Each segment and each connection takes a descriptor. At the limit Kafka cannot accept clients or open files, and a failed open takes a log directory offline.
confirm: ["grep 'open files' /proc/$(pgrep -f kafka.Kafka)/limits", "ls /proc/$(pgrep -f kafka.Kafka)/fd | wc -l"]
fix:
  - Raise the service's limit to 100000 or more (LimitNOFILE in systemd; a shell's ulimit does not reach a service), and restart.
  - If most descriptors are sockets, find the client that leaks connections, and set max.connections.per.ip.
signals:
  - {id: emfile, any: [Too many open files, too many open files, No file descriptors available, 打开的文件过多, Zu viele offene Dateien, Demasiados archivos abiertos, Trop de fichiers ouverts]}
overrides: [dns-failure, class-missing, tls-keystore-unreadable]
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
  - {id: peer-unreachable, join: node, within: 10m}
  - {id: zookeeper-unreachable, join: node, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: the acceptor fails and the broker lives on
    want: [fd-limit]
    input: |
      ERROR Error while accepting connection (kafka.network.Acceptor)
      java.io.IOException: Too many open files
  - name: out of threads, not of files
    want: [thread-limit]
    input: "java.lang.OutOfMemoryError: unable to create new native thread"
