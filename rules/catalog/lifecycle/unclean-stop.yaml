id: unclean-stop
kind: effect
title: the broker started again after an unclean stop
summary:
  - {when: [sigkill], text: "{who} was killed with SIGKILL"}
  - {when: [last-line-known], text: "{who} stopped without shutting down, between its last line at {last_line} and its next start at {next_start}"}
  - "{who} stopped without shutting down"
impact: node-down
does: reveals-kill
explain: No shutdown is logged before this start. A kill by the kernel, kill -9, a container limit and a power loss all leave nothing in server.log.
collect:
  - "`dmesg -T` and `journalctl -u kafka` from that host, or `kubectl describe pod`, which show an OOM kill or a failed probe."
  - The end of the previous run's server.log and kafkaServer.out (`kubectl logs --previous`), and any hs_err_pid file.
signals:
  - {id: recovering, any: [since no clean shutdown file was found], match: 'Recovering [1-9]'}
  # Kafka recovers its metadata log at every start.
  - {id: unflushed, supporting: true, any: [Recovering unflushed segment], none: [__cluster_metadata]}
  - {id: torn-tail, any: [Corruption found in segment], none: [__cluster_metadata]}
  - {id: index-rebuilt, supporting: true, any: [Found a corrupted index file, Found an corrupted index file], none: [__cluster_metadata]}
  - {id: zero-tail, supporting: true, any: [Found invalid messages in log segment], with: [Found record size 0 smaller]}
cleared_by: [broker-started]
examples:
  - name: a start after a start
    want: [unclean-stop]
    input: |
      [2026-03-02 04:00:00,000] INFO [KafkaServer id=1] started (kafka.server.KafkaServer)
      [2026-03-02 04:20:00,000] INFO Registered kafka:type=kafka.Log4jController MBean (kafka.utils.Log4jControllerRegistration$)
  - name: a very first start
    want: []
    input: |
      [2026-03-02 04:00:00,000] INFO Attempting recovery for all logs in /data since no clean shutdown file was found (kafka.log.LogManager)
      [2026-03-02 04:00:01,000] INFO [KafkaServer id=1] started (kafka.server.KafkaServer)
  - name: an excerpt in which an index is rebuilt
    want: []
    input: |
      WARN Found a corrupted index file corresponding to log file /data/clicks-0/00000000000000000000.log, recovering segment and rebuilding index files... (kafka.log.Log)
  - name: the start script's shell sees the kill
    want: [unclean-stop]
    says: [SIGKILL]
    input: "/opt/kafka/bin/start.sh: line 12:    41 Killed                  kafka-server-start.sh server.properties"
  - name: a start recovers a segment that ends in zeros
    want: [unclean-stop]
    input: |
      [2026-03-02 04:20:00,000] INFO Registered kafka:type=kafka.Log4jController MBean (kafka.utils.Log4jControllerRegistration$)
      [2026-03-02 04:20:02,000] INFO [LogLoader partition=clicks-3, dir=/data] Recovering unflushed segment 0. 0/1 recovered for clicks-3. (kafka.log.LogLoader)
      [2026-03-02 04:20:02,100] WARN Found invalid messages in log segment /data/clicks-3/00000000000000000000.log at byte offset 4096: Found record size 0 smaller than minimum record overhead (14)
