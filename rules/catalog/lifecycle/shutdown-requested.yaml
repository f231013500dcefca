id: shutdown-requested
kind: state
title: a shutdown began
summary:
  - "{who} began to shut down"
roles: [server]
does: asks-stop
signals:
  - {id: signal, any: [Terminating process due to signal]}
  - {id: server, any: ["] shutting down", "], shutting down"], with: [KafkaServer, Kafka Server, BrokerServer, ControllerServer]}
  - {id: controlled, any: [Starting controlled shutdown, Beginning controlled shutdown, Transition from STARTED to SHUTTING_DOWN]}
  # An excerpt can begin after those.
  - {id: coordinator, any: ["]: Shutting down.", "] Shutting down."], with: ["[GroupCoordinator ", "[TransactionCoordinator "]}
examples:
  - name: SIGTERM
    want: [shutdown-requested]
    input: INFO Terminating process due to signal SIGTERM (org.apache.kafka.common.utils.LoggingSignalHandler)
  - name: the middle of a shutdown
    want: [shutdown-requested]
    input: "INFO [GroupCoordinator 1]: Shutting down. (kafka.coordinator.group.GroupCoordinator)"
