id: startup-noise
kind: harmless
title: a warning that a healthy start or stop prints
harmless_for: 10m
signals:
  - id: start
    any: [No meta.properties file under dir, Performing controller activation, "supplied but isn't a known config", were supplied but are not used yet,
      Will continue connection to Zookeeper server without SASL, Could not find offset index file, No checkpointed highwatermark is found,
      Unable to read the broker epoch in, is deprecated and will be removed, has been deprecated, will be removed in a future,
      Corruption found in segment, Error while loading kafka-version.properties, Error registering AppInfo mbean, The broker has been unfenced,
      Found an orphaned index file, Failed to load producer snapshot from, Failed to register optional signal handler, Cannot use more than 2G of cleaner buffer]
  - id: around-kafka
    source: SLF4J, Log4j and Bitnami's image
    any: [Failed to load class "org.slf4j, No appenders could be found for logger, "For safety reasons, do not use this", This is not safe for production environments]
  - id: stop
    any: [Attempting to close NetworkClient that has already been closed, Graceful shutdown timed out, Graceful shutdown of RaftClient failed,
      Retrying controlled shutdown, Broker had a stale broker epoch, Client was shutdown before response was read, InterruptedException,
      Error during controlled shutdown, Shutting down event queue]
  # systemd calls the exit code of a SIGTERM a failure. service-failing reads the line that has the code.
  - {id: systemd, source: systemd, any: ["Failed with result 'exit-code'", "code=exited, status=143", entered failed state, ".service failed"]}
  - {id: tool, any: [No action will be performed as the --execute, Value will be set to, This will have no impact if delete.topic.enable]}
  - id: settings
    any: [is defined in the broker role, It should be defined in the, has multiple entries; only the first will be used, must be less than or equal to half of the,
      "must be >= 1 starting from Kafka 5.0", is not valid (kafka.utils.VerifiableProperties)]
  - {id: rolling-listeners, any: [Listeners are not identical across brokers]}
examples:
  - name: the last voter stops
    want: [startup-noise]
    input: ERROR [RaftManager id=1] Graceful shutdown of RaftClient failed (kafka.raft.KafkaRaftManager$RaftIoThread)
  - name: Bitnami's image warns of plain text
    want: [startup-noise]
    input: "kafka 04:11:00.12 WARN  ==> Client communications are configured using PLAINTEXT listeners. For safety reasons, do not use this in a production environment."
  - name: a reset's dry run
    want: [startup-noise]
    input: "WARN: No action will be performed as the --execute option is missing."
  - name: a setting that this role ignores
    want: [startup-noise]
    input: "WARN num.partitions is defined in the broker role. This configuration will be ignored in 5.0. (kafka.server.KafkaConfig)"
  - name: a listener is added one broker at a time
    want: [startup-noise]
    input: "ERROR [MetadataCache brokerId=1] Listeners are not identical across brokers: LongMap()"
