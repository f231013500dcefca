id: connect-noise
kind: harmless
title: a warning that a healthy Connect worker or MirrorMaker prints
roles: [connect]
signals:
  - id: plug-ins
    source: Kafka and Reflections
    any: [ServiceLoader manifests, To silence this warning, Could not get listing for plugin path, Invalid path in plugin path, Plugin path element is empty,
      Plugin path contains both java archives, Resolving symbolic link, Failed to get plugin version for, Failed to determine default plugin version,
      could not get type for name, could not create Vfs.Dir, could not create Dir using, has returned a null ConfigDef]
  - id: settings
    any: ["Variables cannot be used in the 'plugin.path'", one or more internal converter properties, is masked by implicit config, since config topic partitions is always 1,
      since compaction is always used, topic creation group always exists, Internal request verification will be disabled, ConnectorClientConfigOverridePolicy is deprecated,
      Will attempt to create topic, Unable to retrieve connector type]
  # Jersey, which serves the REST API, prints these at each start.
  - {id: rest, source: Jersey, any: [registered in SERVER runtime does not implement any provider interfaces, contains empty path annotation, "The following warnings have been detected"]}
  - id: stopping
    any: [Ignoring stop request for unowned, Ignoring await stop request for non-present, After being scheduled for shutdown, unrecoverable exception during shutdown,
      Offset commit failed during close, attempted to raise error after shutdown, herder should have shut down, "Flush of offsets interrupted, cancelling",
      Interrupted waiting for access to consumer, was interrupted running task, during shutdown of internal scheduler]
  - {id: rebalance, any: [Ignoring invalid task provided offset, Ignoring offset partition key with, Ignoring request by task to abort transaction]}
  - {id: mirror, any: [likely caused by consumers currently using this group, "ms) running task: ", may has been reset to a negative offset]}
examples:
  - name: a folder of plugin.path is not there
    want: [connect-noise]
    input: |
      ERROR Could not get listing for plugin path: /opt/plugins. Ignoring. (org.apache.kafka.connect.runtime.isolation.PluginUtils:240)
  - name: a setting that has no effect
    want: [connect-noise]
    input: |
      WARN Variables cannot be used in the 'plugin.path' property, since the property is used by plugin scanning
  - name: the REST server starts
    want: [connect-noise]
    input: |
      WARNING: The following warnings have been detected: WARNING: The (sub)resource method listConnectors contains empty path annotation.
  - name: a task had already stopped
    want: [connect-noise]
    input: |
      WARN Ignoring stop request for unowned task archive-0 (org.apache.kafka.connect.runtime.Worker:1063)
  - name: a partition has moved to another task
    want: [connect-noise]
    input: |
      WARN WorkerSinkTask{id=archive-0} Ignoring invalid task provided offset clicks-0/12 -- partition not assigned
  - name: a group is already in use on the target
    want: [connect-noise]
    input: |
      WARN Unable to sync offsets for consumer group billing. This is likely caused by consumers currently using this group in the target cluster.
