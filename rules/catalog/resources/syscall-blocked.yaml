id: syscall-blocked
kind: cause
title: the container runtime forbids the JVM to create threads
summary:
  - "the container runtime {forbids|forbade} the JVM to create threads"
impact: node-down
explain: An old seccomp profile refuses the clone3 call of newer images. The JVM then blames memory, which is not short.
confirm: ["docker version", "grep Seccomp /proc/self/status"]
fix:
  - Upgrade Docker (20.10.10 or later), runc and libseccomp on the host, or use an image with an older C library until you can.
source: the JDK
signals:
  - {id: eperm, any: [pthread_create failed (EPERM)]}
leads_to:
  - {id: thread-limit, join: node, within: 1m}
  - {id: host-memory-short, join: node, within: 1m}
  - {id: startup-failed, join: node, within: 1m}
examples:
  - name: the JVM blames memory
    want: [syscall-blocked, host-memory-short]
    input: |
      [0.004s][warning][os,thread] Failed to start thread "VM Thread" - pthread_create failed (EPERM) for attributes: stacksize: 1024k, guardsize: 4k, detached.
      # There is insufficient memory for the Java Runtime Environment to continue.
  - name: a limit, not a ban
    want: [thread-limit]
    input: "[9.120s][warning][os,thread] Failed to start thread - pthread_create failed (EAGAIN) for attributes: stacksize: 1024k"
