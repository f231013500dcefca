id: config-invalid
kind: cause
title: a setting is missing or has a value that Kafka rejects
summary:
  - "the setting {setting} {is|was} missing or {has|had} a value that Kafka rejects"
  - "a setting {is|was} missing or {has|had} a value that Kafka rejects"
impact: unavailable
start_only: true
explain: Kafka checks its configuration before anything else, and stops at the first mistake.
confirm: ["grep -n {setting} server.properties", "env | grep ^KAFKA_"]
fix:
  - Correct the setting that the message names. Look for trailing spaces, quotes, unit suffixes and variables that were not expanded.
capture: ['for configuration (?P<setting>[\w.]*\w)', 'required configuration .(?P<setting>[\w.]+)', 'requirement failed: (?P<setting>[a-z]+(?:\.[a-z]+)+)']
signals:
  - id: rejected
    fallback: true
    any: ["ConfigException: ", Missing required configuration, Duplicate log directory found, "InvalidConfigurationException: "]
  - {id: invalid-value, fallback: true, any: [for configuration], with: [Invalid value]}
  - {id: requirement, fallback: true, any: [requirement failed], match: 'requirement failed: .*\b[a-z]+\.[a-z]+(\.[a-z]+|\b.* must)'}
  - {id: config-code, fallback: true, any: [requirement failed, IllegalArgumentException, NumberFormatException], frames: [KafkaConfig, AbstractConfig, PathUtils.validatePath, ConnectStringParser]}
  - {id: image, confidence: likely, any: [environment variable is not set, "is required.", "dub ensure "], with: [KAFKA_]}
  - {id: image-script, confidence: likely, fallback: true, any: [been configured to work in either, "==> Raft mode requires", "==> Zookeeper mode requires", missing mandatory config, No listener or advertised hostname]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
cleared_by: [broker-started]
examples:
  - name: a unit suffix
    want: [config-invalid]
    input: "org.apache.kafka.common.config.ConfigException: Invalid value 1GB for configuration log.segment.bytes: Not a number of type INT"
  - name: a ConfigException about a class
    want: [class-missing]
    input: "org.apache.kafka.common.config.ConfigException: Invalid value a.B for configuration principal.builder.class: Class a.B could not be found."
