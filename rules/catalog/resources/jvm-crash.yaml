id: jvm-crash
kind: cause
title: the JVM crashed
summary:
  - "the JVM of {who} crashed with {signal}"
  - "the JVM of {who} crashed"
impact: node-down
does: takes-down
explain: Native code or the JVM itself failed, so Kafka could log nothing. The problematic frame in hs_err_pid*.log says whose code it was.
notes:
  - "The problematic frame is {frame}."
confirm: ["grep -A2 'Problematic frame' hs_err_pid*.log", "java -version"]
fix:
  - Keep hs_err_pid*.log, which is in the process's working directory.
  - If the frame is in a library (zstd, snappy, RocksDB, an agent), use a build of it for this processor and C library. If it is in Kafka, upgrade that. Otherwise update the JDK to its latest patch.
  - If it is SIGILL, or the image is for another processor, run an image that is built for this one.
  - {when: [not recovered], text: "Start {who} again."}
source: Docker, systemd and QEMU
signals:
  - {id: exit-code, confidence: likely, any: [exited with code 139, Exited (139), exited (139), status=11/SEGV, status=6/ABRT, "qemu: uncaught target signal"]}
leads_to:
  - {id: broker-down, join: node, within: 10m}
  - {id: broker-fenced, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 24h}
  - {id: duplicate-broker-id, join: node, within: 5m}
  - {id: service-failing, join: cluster, within: 1h}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: a crash in a compression library
    want: [jvm-crash]
    says: [SIGSEGV, libzstd-jni]
    input: |
      # A fatal error has been detected by the Java Runtime Environment:
      #
      #  SIGSEGV (0xb) at pc=0x00007f1c2a1b3c4d, pid=7, tid=91
      #
      # Problematic frame:
      # C  [libzstd-jni-1.5.5-1.so+0x8c4d]  ZSTD_decompressStream+0x2d
  - name: the JVM gave up for lack of memory
    want: [host-memory-short]
    input: "# There is insufficient memory for the Java Runtime Environment to continue."
  - name: only the container's exit code
    want: [jvm-crash]
    input: "kafka-1 exited with code 139"
