id: process-began
kind: state
title: the process began
summary:
  - "the process of {who} began"
roles: [server]
does: begins-run
signals:
  - {id: jvm, any: [kafka.Log4jController], with: [Registered]}
  - {id: zookeeper-mode, any: [starting (kafka.server.KafkaServer), Connecting to zookeeper on]}
  - {id: broker, any: ["] Starting broker"], with: [BrokerServer]}
  - {id: controller, any: ["] Starting controller"], with: [ControllerServer]}
examples:
  - name: the first line of a run
    want: [process-began]
    input: INFO Registered `kafka:type=kafka.Log4jController` MBean
  - name: an excerpt in ZooKeeper mode
    want: [process-began]
    input: "INFO Connecting to zookeeper on zk-1:2181 (kafka.server.KafkaServer)"
  - name: a controller
    want: [process-began]
    input: "INFO [ControllerServer id=1] Starting controller (kafka.server.ControllerServer)"
