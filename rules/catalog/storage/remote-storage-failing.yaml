id: remote-storage-failing
kind: cause
title: tiered storage cannot copy or read segments
summary:
  - {when: [copy], text: "{who} {cannot|could not} copy segments to tiered storage"}
  - {when: [read], text: "{who} {cannot|could not} read from tiered storage"}
  - {when: [metadata], text: "{who} {cannot|could not} load the metadata of tiered storage"}
  - "{who} {cannot|could not} use its object store"
roles: [server]
explain: A segment is deleted locally only after it has been copied, so failed copies fill the local disk. Failed reads stop consumers of old records, and new replicas.
notes:
  - "The deepest exception is {thrown}."
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --topic __remote_log_metadata", "df -h {dir}"]
warn:
  - Do not delete __remote_log_metadata or objects in the bucket. Records that have left the local disk can be found only through both.
fix:
  - {when: [not metadata], text: "Correct what the plug-in's exception names: the bucket, its credentials or the route to it. Kafka retries by itself."}
  - {when: [metadata], text: "Make __remote_log_metadata available. It needs as many live brokers as remote.log.metadata.topic.replication.factor (3 by default), and a login on remote.log.metadata.manager.listener.name."}
  - {when: [copy, not recovered], text: "Watch the local disk until the copies have caught up."}
  - {when: [not metadata], text: "If the exception is a NullPointerException or the like, and not the store's answer, upgrade Kafka and the plug-in."}
settings: [remote.log.storage.manager.class.name, remote.log.metadata.manager.listener.name]
signals:
  - {id: copy, any: [Error occurred while copying log segments of partition]}
  - id: read
    any: [Error occurred while reading the remote data for, Error occurred while reading the remote log offset for, Error building remote log auxiliary state]
    none: [OffsetOutOfRangeException, InterruptedException]
  - id: metadata
    any: [failed to initialize topic-based RLMM resources, error while initializing topic-based RLMM resources, Timed out to initialize the resources within,
      Timed out in initializing the resources]
  - {id: plug-in, confidence: likely, any: ["RemoteStorageException: ", "RemoteResourceNotFoundException: "]}
  - id: bucket
    confidence: likely
    fallback: true
    source: the SDKs of AWS, Google and Azure
    any: ["S3Exception", cloud.storage.StorageException, BlobStorageException]
    with: [Exiting Kafka, Fatal error during, RemoteLog]
# What the plug-in meets on its way to the bucket is not about Kafka's listeners.
overrides: [dns-failure, tls-untrusted, tls-cert-expired, tls-hostname-mismatch]
leads_to:
  - {id: disk-full, join: node, within: 24h}
  - {id: broker-exited, join: node, within: 1m}
  - {id: startup-failed, join: node, within: 1m}
  - {id: under-replicated, join: node, within: 1h}
examples:
  - name: the bucket refuses a copy
    want: [remote-storage-failing]
    says: [cannot copy segments]
    input: |
      ERROR [RemoteLogManager=1 partition=clicks-0] Error occurred while copying log segments of partition: clicks-0
      org.apache.kafka.server.log.remote.storage.RemoteStorageException: status 403
  - name: a read fails
    want: [remote-storage-failing]
    input: ERROR Error occurred while reading the remote data for clicks-0 (kafka.log.remote.RemoteLogReader)
  - name: the metadata topic cannot be created
    want: [remote-storage-failing]
    says: [remote.log.metadata.topic.replication.factor]
    input: ERROR Stopping the server as it failed to initialize topic-based RLMM resources
  - name: the exception alone
    want: [remote-storage-failing]
    input: "org.apache.kafka.server.log.remote.storage.RemoteResourceNotFoundException: no such key"
  - name: tiered storage is switched off
    want: [config-invalid]
    input: "org.apache.kafka.common.config.ConfigException: Tiered Storage functionality is disabled in the broker. Topic cannot be configured with remote log storage."
  - name: the bucket fails a start
    want: [remote-storage-failing, startup-failed]
    input: |
      ERROR Exiting Kafka due to fatal exception during startup. (kafka.Kafka$)
      software.amazon.awssdk.services.s3.model.S3Exception: Access Denied
