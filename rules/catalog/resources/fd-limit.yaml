id: fd-limit
kind: cause
title: the process ran out of file descriptors
summary:
  - {when: [limit-too-high], text: "the limit on open files {is|was} so high that the JVM {cannot|could not} start"}
impact: unavailable
explain: Each segment and each connection takes a descriptor. At the limit Kafka cannot accept clients or open files, and a failed open takes a log directory offline.
confirm: ["grep 'open files' /proc/PID/limits", "ls -l /proc/PID/fd | grep -c socket"]
fix:
  - {when: [limit-too-high], text: "Lower the limit, such as with `--ulimit nofile=100000` for a container. This JVM sets memory aside for each descriptor that it may open."}
  - {when: [not client, not limit-too-high], text: "Raise the service's limit to 100000 or more (LimitNOFILE in systemd, nofile for a container; a shell's ulimit does not reach a service). It counts from the next start."}
  - {when: [not client, not limit-too-high], text: "If most descriptors are sockets, find the client that leaks connections, and set max.connections.per.ip. If they are segments, keep fewer."}
  - {when: [client], text: "Look for producers, consumers or admin clients that are created and never closed. Each holds sockets and a selector."}
  - {when: [client], text: "If the count is steady, raise the process's limit (`ulimit -n`), and restart it."}
source: glibc and musl
signals:
  - id: emfile
    any: [Too many open files, too many open files, No file descriptors available, Zu viele offene Dateien, Demasiados archivos abiertos, Demasiados ficheros abiertos,
      Trop de fichiers ouverts, Troppi file aperti, Muitos arquivos abertos, Слишком много открытых файлов, ファイルを開きすぎです, 열린 파일이 너무 많음,
      打开的文件过多, 開啟太多檔案]
  - {id: limit-too-high, source: the JDK, any: [unable to allocate file descriptor table]}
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
  - name: a container without a limit
    want: [fd-limit]
    says: [Lower the limit]
    omits: [Raise]
    input: "library initialization failed - unable to allocate file descriptor table - out of memory"
