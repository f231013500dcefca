id: shutdown-failed
kind: effect
title: the shutdown ended in an error
summary:
  - "the shutdown of {who} ended in an error"
roles: [server]
explain: Logs that were not closed have no marker of a clean stop, so the next start recovers them, and takes longer.
collect:
  - server.log from the start of the shutdown, with every stack trace whole.
signals:
  - id: fatal
    any: [Fatal error during broker shutdown, Fatal error during controller shutdown, Fatal error during KafkaServer shutdown,
      There was an error in one of the threads during LogManager shutdown]
    none: [still starting up]
leads_to:
  - {id: unclean-stop, join: node, within: 24h}
follows:
  - {id: startup-failed, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: log-dir-failed, join: node, within: 24h}
cleared_by: [broker-started]
examples:
  - name: no reason is given
    want: [shutdown-failed]
    input: ERROR [BrokerServer id=2] Fatal error during broker shutdown. (kafka.server.BrokerServer)
