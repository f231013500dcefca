id: mmap-limit
kind: cause
title: the process ran out of memory mappings
impact: unavailable
explain: Each segment maps two index files, and Linux allows about 65530 mappings by default. The OutOfMemoryError is about neither the heap nor the disk.
confirm:
  - sysctl vm.max_map_count
  - "find {dir} -name '*index' | wc -l"
  - java -version
fix:
  - Check that `java -version` says 64-Bit. A 32-bit JVM runs out of addresses with only a few partitions, and must be replaced.
  - {when: [not windows], text: "On Linux, raise the limit on the host (`sysctl -w vm.max_map_count=262144`, and in /etc/sysctl.d). A larger heap does not help."}
  - Against a repeat, keep fewer segments, with a larger segment.bytes or segment.ms.
source: the JDK
signals:
  - {id: map-failed, any: ["IOException: Map failed", "OutOfMemoryError: Map failed"]}
  - {id: guard-pages, confidence: likely, any: [Attempt to protect stack guard pages failed, Attempt to deallocate stack guard pages failed]}
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: host-memory-short, join: node, within: 10m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: an append that cannot map an index
    want: [mmap-limit, log-dir-failed]
    input: |
      ERROR Error while appending records to a-0 in dir /data
      java.io.IOException: Map failed
      Caused by: java.lang.OutOfMemoryError: Map failed
  - name: the heap
    want: [heap-exhausted]
    input: "java.lang.OutOfMemoryError: Java heap space"
  - name: a new thread's stack cannot be mapped
    want: [mmap-limit]
    input: "OpenJDK 64-Bit Server VM warning: Attempt to protect stack guard pages failed."
  - name: Windows has no such limit
    want: [mmap-limit]
    omits: [sysctl]
    input: |
      ERROR Error while loading C:\kafka\data\clicks-0
      java.io.IOException: Map failed
      Caused by: java.lang.OutOfMemoryError: Map failed
