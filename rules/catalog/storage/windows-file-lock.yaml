id: windows-file-lock
kind: cause
title: Windows will not rename or delete a file that is open
summary:
  - "Windows {will|would} not rename or delete a file that is open"
impact: unavailable
explain: Retention, compaction and topic deletion rename files that Kafka still has mapped, which Windows refuses. It returns at each start, and is no permission problem.
confirm: ["handle.exe {dir}"]
warn:
  - Clearing the log directory is often advised. It loses every record and committed offset that has no other replica.
fix:
  - Run the broker on Linux, or in WSL2 or a container with its data on a Linux file system.
  - Until then, exclude the directory from virus scans and delete no topics. log.retention.ms=-1 with log.cleaner.enable=false (deprecated in Kafka 4) stops the other renames, but lets the disk fill.
source: Windows and the JDK
signals:
  - id: sharing-violation
    any: [being used by another process, user-mapped section open, 另一个程序正在使用此文件, Der Prozess kann nicht auf die Datei zugreifen,
      El proceso no tiene acceso al archivo, Le processus ne peut pas acc, sendo usado por outro processo, Процесс не может получить доступ к файлу,
      プロセスはファイルにアクセスできません, 다른 프로세스가 파일을 사용]
  - id: rename-refused
    confidence: likely
    any: [AccessDeniedException, FileSystemException]
    match: '(?:[A-Za-z]:\\|\\\w+\\|/mnt/[a-z]/).* -> '
  # Windows words the reason in the user's language.
  - {id: any-language, confidence: possible, fallback: true, any: [nio.file.FileSystemException], match: '[A-Za-z]:\\.*\d{20}\.'}
overrides: [log-dir-permission-denied]
leads_to:
  - {id: log-dir-failed, join: node, within: 10m}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
cleared_by: [broker-started]
examples:
  - name: deleting a topic
    want: [windows-file-lock, log-dir-failed]
    input: |
      ERROR Error while renaming dir for clicks-0 in log dir D:\kafka\data
      java.nio.file.AccessDeniedException: D:\kafka\data\clicks-0 -> D:\kafka\data\clicks-0.5f1c-delete
  - name: the same rename on Linux
    want: [log-dir-permission-denied, log-dir-failed]
    input: |
      ERROR Error while renaming dir for clicks-0 in log dir /data/kafka
      java.nio.file.AccessDeniedException: /data/kafka/clicks-0 -> /data/kafka/clicks-0.5f1c-delete
  - name: a segment is still mapped
    want: [windows-file-lock]
    input: "java.io.IOException: The requested operation cannot be performed on a file with a user-mapped section open"
  - name: a language that no signal has
    want: [windows-file-lock]
    input: 'java.nio.file.FileSystemException: C:\kafka\data\clicks-0\00000000000000000000.timeindex: Prosessen har ikke tilgang til filen'
