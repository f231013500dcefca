id: native-library-failed
kind: cause
title: a native library cannot be unpacked or loaded
summary:
  - {when: [rocksdb], text: "RocksDB's native library {cannot|could not} be loaded"}
  - {when: [codec], text: "the native library of a compression codec {cannot|could not} be loaded"}
  - "a native library {cannot|could not} be loaded"
impact: unavailable
explain: zstd, snappy and RocksDB unpack a library into the temporary folder and load it. That fails if the folder is full, read-only or mounted noexec, or if the library does not fit this processor or C library.
notes:
  - "The deepest exception is {thrown}."
confirm: ["findmnt -T /tmp -o TARGET,OPTIONS,AVAIL", "uname -m; ldd --version"]
fix:
  - {when: [not rocksdb, not wrong-platform], text: "Give the JVM a folder that has room, is writable and allows execution: add -DZstdTempFolder=DIR -Dorg.xerial.snappy.tempdir=DIR to its options (for a server, KAFKA_OPTS)."}
  - {when: [rocksdb, not wrong-platform], text: "Give the JVM a folder that has room, is writable and allows execution, with -Djava.io.tmpdir=DIR."}
  - {when: [not windows], text: "If a shared library or an architecture is missing, use an image with glibc and libstdc++ (Alpine has neither), and a version of the jar that is built for this processor."}
  - {when: [windows], text: "On Windows, use a 64-bit JVM and install the Visual C++ runtime, which the DLL needs."}
  - {when: [not recovered, not startup-failed, not broker-exited, not streams-failed], text: "Restart the process. The JVM does not try a failed class again."}
source: the JDK, zstd-jni, snappy-java and RocksDB
signals:
  - id: wrong-platform
    any: [UnsatisfiedLinkError, FAILED_TO_LOAD_NATIVE_LIBRARY, was not found inside JAR]
    with: [Error loading shared library, cannot open shared object file, Error relocating, find dependent libraries, incompatible architecture, no suitable image,
      wrong ELF class, GLIBC, no native library is found, librocksdbjni]
    none: [failed to map segment, Operation not permitted, hadoop]
  - id: codec
    any: [UnsatisfiedLinkError, Cannot unpack libzstd-jni, Could not initialize class, "SnappyError: "]
    with: [zstd, snappy, Snappy]
    none: [PARSING_ERROR, FAILED_TO_UNCOMPRESS, INVALID_CHUNK_SIZE, EMPTY_INPUT]
  - {id: rocksdb, any: [UnsatisfiedLinkError, Could not initialize class org.rocksdb, Unable to load the RocksDB shared library], with: [rocksdb, RocksDB]}
  - {id: unpacking, facts: [codec], any: [IOException, FileNotFoundException], frames: [SnappyLoader.extractLibraryFile, zstd.util.Native.load]}
  - {id: any-library, confidence: likely, any: ["UnsatisfiedLinkError: "], none: [hadoop]}
overrides: [disk-full, disk-read-only, log-dir-permission-denied, class-missing, filesystem-unsupported]
leads_to:
  - {id: startup-failed, join: node, within: 2m}
  - {id: broker-exited, join: node, within: 2m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: task-failed, join: cluster, within: 1m}
  - {id: client-request-failed, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: /tmp is mounted noexec
    want: [native-library-failed]
    says: [ZstdTempFolder]
    input: "java.lang.UnsatisfiedLinkError: /tmp/snappy-1.1.10-libsnappyjava.so: failed to map segment from shared object"
  - name: /tmp is full, and the log directory is not
    want: [native-library-failed]
    input: |
      java.io.IOException: No space left on device
        at org.xerial.snappy.SnappyLoader.extractLibraryFile(SnappyLoader.java:260)
  - name: an image without libstdc++
    want: [native-library-failed]
    omits: [ZstdTempFolder]
    input: "java.lang.UnsatisfiedLinkError: /tmp/librocksdbjni81.so: Error loading shared library libstdc++.so.6: No such file or directory"
  - name: each later use of RocksDB
    want: [native-library-failed]
    input: "java.lang.NoClassDefFoundError: Could not initialize class org.rocksdb.DBOptions"
  - name: another library
    want: [native-library-failed]
    input: "java.lang.UnsatisfiedLinkError: no netty_tcnative in java.library.path"
  - name: the jar is missing
    want: [class-missing]
    input: "java.lang.ClassNotFoundException: org.xerial.snappy.SnappyOutputStream"
