id: streams-noise
kind: harmless
title: a warning that a healthy Streams application prints
roles: [streams]
signals:
  - id: settings
    any: [Using an OS temp directory in the state.dir, Processing exception handler is not enabled for the GlobalThread, "will be ignored and the Streams default",
      Both the deprecated and new config for, eprecated config cache.max.bytes.buffering, Warmup replicas are not supported yet, Standby replicas are configured broker-side,
      Explicit naming for internal resources is currently disabled, Error while loading kafka-streams-version, Rack aware task assignment optimization,
      by Streams in RocksDB, since store was configured to retain duplicates, Failed to change permissions for the directory, Error changing permissions for the directory]
  # The operators are defined to drop these records, and the metric dropped-records counts them.
  - id: dropped
    any: [Skipping record for expired, Skipping record due to null, Detected out-of-order KTable update, window end time was truncated to Long.MAX, Returning null for expired get,
      Skipping record as partitioner returned empty partitions, Read changelog record with null key]
  - id: assignment
    any: [There is not enough available capacity, Detected unmatched input partitions for task, Since the task is closing dirty, Failed to delete state store directory of,
      Swallowed the following exception during deletion of, "smaller than offsetSum=", Rack aware standby task assignment was not able to assign]
  # Streams subscribes to these topics before it creates them.
  - {id: first-start, source: a client's list of topics and errors, any: [-repartition=UNKNOWN]}
examples:
  - name: a first start
    want: [streams-noise]
    input: |
      WARN Error while fetching metadata with correlation id 2 : {totals-sums-repartition=UNKNOWN_TOPIC_OR_PARTITION}
  - name: state in /tmp
    want: [streams-noise]
    input: |
      WARN Using an OS temp directory in the state.dir property can cause failures with writing the checkpoint file
  - name: a late record
    want: [streams-noise]
    input: |
      WARN Skipping record for expired window. topic=[clicks] partition=[0] offset=[12]
  - name: one instance cannot hold a standby
    want: [streams-noise]
    input: |
      WARN Unable to assign 1 of 1 standby tasks for task [0_0]. There is not enough available capacity.
