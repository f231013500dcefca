id: stopped-externally
kind: cause
title: something outside Kafka stopped the process
summary:
  - {when: [evicted], text: "Kubernetes evicted pod {pod}"}
  - {when: [probe-failed], text: "Kubernetes killed {who} after a failed probe"}
  - {when: [start-timeout], text: "systemd stopped {who}, as its start took too long"}
  - {when: [stop-timeout], text: "systemd killed {who}, as its shutdown took too long"}
  - {when: [while-starting], text: "a signal stopped {who} {length} into its start"}
  - {when: [while-starting], text: "a signal stopped {who} while it was starting"}
  - "something outside Kafka stopped {who}"
impact: node-down
does: takes-down
explain: Kafka did not fail. A probe, an eviction, a service manager or a person ended it. A start that has logs to recover can take far longer than a probe allows, and each kill makes it begin again.
notes:
  - "Kubernetes says: {message}."
confirm:
  - {when: [not systemd], text: "kubectl get events --field-selector involvedObject.name={pod}"}
  - {when: [not kubernetes, not evicted, not probe-failed], text: "journalctl -u kafka -n 50"}
fix:
  - {when: [evicted], text: "Read why in `kubectl describe pod {pod}`. For memory, set the pod's requests equal to its limits. For ephemeral storage, put the data and logs on a volume."}
  - {when: [evicted], text: "Give the brokers a high priority class, so that other pods go first."}
  - {when: [probe-failed], text: "Read the probe's own output in `kubectl describe pod {pod}`. If its command or port is wrong, correct that."}
  - {when: [probe-failed], text: "Otherwise give the pod a startup probe that allows for log recovery, and a liveness probe with more time. If it had started, read `kubectl logs --previous {pod}` for why it did not answer."}
  - {when: [start-timeout], text: "Use Type=simple, or Type=forking with -daemon. If the start is just slow, raise TimeoutStartSec."}
  - {when: [stop-timeout], text: "Raise TimeoutStopSec above the time that a shutdown takes. A killed broker must recover its logs at the next start."}
  - {when: [while-starting, not probe-failed, not systemd, not evicted], text: "Find who sent the signal: a liveness probe, a start timeout, or a shell that closed. Give the start more time, or run it detached (-daemon)."}
  - {when: [not recovered], text: "Let the next start finish."}
source: systemd and Kubernetes
signals:
  - {id: start-timeout, facts: [systemd], any: [start operation timed out. Terminating, Start operation timed out. Terminating]}
  - {id: stop-timeout, facts: [systemd], any: ["State 'stop-sigterm' timed out. Killing", stop-sigterm timed out. Killing, "State 'final-sigterm' timed out. Killing", stop-final-sigterm timed out. Killing]}
  - {id: probe, facts: [probe-failed], any: ["probe, will be restarted"]}
  # The shutdown hook says this in ZooKeeper mode, whoever asked the JVM to exit.
  - {id: hook, facts: [while-starting], confidence: likely, fallback: true, source: Kafka, any: ["still starting up, cannot shut down"]}
leads_to:
  - {id: broker-exited, join: node, within: 1s}
  - {id: startup-failed, join: node, within: 2m}
  - {id: broker-down, join: node, within: 10m}
  - {id: broker-fenced, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 24h}
  - {id: duplicate-broker-id, join: node, within: 5m}
  - {id: service-failing, join: cluster, within: 1h}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
follows:
  - {id: zookeeper-unreachable, join: node, within: 1m}
  - {id: zookeeper-session-expired, join: node, within: 1m}
preceded_by:
  - {id: service-failing, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: systemd waits for a fork that never comes
    want: [stopped-externally]
    says: [Type=simple]
    input: "Mar  2 04:11:00 kafka-1 systemd[1]: kafka.service: start operation timed out. Terminating."
  - name: systemd does not wait for the shutdown
    want: [stopped-externally]
    says: [TimeoutStopSec]
    input: "Mar  2 04:11:00 kafka-1 systemd[1]: kafka.service: State 'stop-sigterm' timed out. Killing."
  - name: a probe
    want: [stopped-externally]
    input: Container kafka failed liveness probe, will be restarted
  - name: a planned stop
    want: []
    input: |
      [2026-03-02 04:00:00,000] INFO [KafkaServer id=1] started (kafka.server.KafkaServer)
      [2026-03-02 05:00:00,000] INFO Terminating process due to signal SIGTERM (org.apache.kafka.common.utils.LoggingSignalHandler)
  - name: a signal during a long start
    want: [stopped-externally, startup-failed]
    says: [while it was starting]
    input: |
      ERROR [KafkaServer id=2] Fatal error during KafkaServer shutdown. (kafka.server.KafkaServer)
      java.lang.IllegalStateException: Kafka server is still starting up, cannot shut down!
  - name: the signal and the hook's complaint are one stop
    want: [stopped-externally, startup-failed]
    says: [30 s into its start]
    omits: [twice]
    input: |
      [2026-03-02 04:00:00,000] INFO Registered kafka:type=kafka.Log4jController MBean (kafka.utils.Log4jControllerRegistration$)
      [2026-03-02 04:00:30,000] INFO Terminating process due to signal SIGTERM (org.apache.kafka.common.utils.LoggingSignalHandler)
      [2026-03-02 04:00:30,010] ERROR Fatal error during KafkaServer shutdown. (kafka.server.KafkaServer)
      java.lang.IllegalStateException: Kafka server is still starting up, cannot shut down!
  - name: systemd 219 kills what is left
    want: [stopped-externally]
    input: "Mar  2 04:11:00 kafka-1 systemd[1]: kafka.service stop-final-sigterm timed out. Killing."
