id: thread-limit
kind: cause
title: the process may not create more threads
summary:
  - "the process {may not|could not} create more threads"
impact: unavailable
explain: The user's process limit or the container's pid limit is reached. The error says OutOfMemoryError, but a larger heap does not help.
confirm: ["grep 'Max processes' /proc/PID/limits", "cat /sys/fs/cgroup/pids.max /sys/fs/cgroup/pids.current"]
fix:
  - Raise the limit (TasksMax and LimitNPROC in systemd, or the container's pid limit), and restart.
  - If the thread count keeps growing, take a thread dump; clients that are never closed are the usual leak.
source: the JDK
signals:
  - {id: no-thread, any: [unable to create new native thread, unable to create native thread, pthread_create failed (EAGAIN), Failed to create a thread]}
  - {id: no-gc-thread, confidence: likely, any: [Cannot create GC thread, Cannot create worker GC thread]}
  - {id: no-fork, confidence: likely, source: the shell, any: ["fork: retry: ", "fork: Resource temporarily unavailable"]}
leads_to:
  - {id: host-memory-short, join: node, within: 1m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
  - {id: broker-down, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: the limit is reached
    want: [thread-limit]
    input: "java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached"
  - name: the call is forbidden
    want: [syscall-blocked]
    input: '[0.004s][warning][os,thread] Failed to start thread "GC Thread#0" - pthread_create failed (EPERM) for attributes: stacksize: 1024k'
  - name: the JVM cannot even start its collector
    want: [thread-limit]
    input: "# Cannot create GC thread. Out of system resources."
  - name: the start script cannot fork
    want: [thread-limit]
    input: "/opt/kafka/bin/kafka-run-class.sh: fork: retry: Resource temporarily unavailable"
