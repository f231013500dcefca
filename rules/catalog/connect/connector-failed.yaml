id: connector-failed
kind: effect
title: a connector failed
summary:
  - {when: [not-started], text: "{who} failed to start"}
  - "{who} failed"
subject: connector
roles: [connect]
impact: client-failing
does: fails-start
explain: A connector that has failed makes no tasks, and Connect does not start it again by itself. The reason is the deepest "Caused by".
confirm: ["curl -s http://{worker}/connectors/{connector}/status"]
fix:
  - {when: [not explained, not recovered], text: "Read the last \"Caused by\" of the stack trace in the worker's log, and mend what it names. A restart alone usually meets the same error."}
  - when: [not recovered]
    text: "Once the reason is mended, restart the connector, unless a new configuration has done so: `curl -X POST http://{worker}/connectors/{connector}/restart`."
collect:
  - The worker's log for {period}, with the whole stack trace, and the connector's configuration.
capture: ['Connector\{id=(?P<connector>[^}]+)\}', 'start connector:? ''?(?P<connector>[^\s'']+)']
signals:
  - id: not-started
    any: [Error while starting connector, Error initializing connector, Failed to start connector, Unexpected error while trying to start connector]
    mentions: [kafka.connect., "Connector{id=", "|worker]"]
  - {id: raised, any: [Connector raised an error, Connector has failed], with: ["Connector{id="]}
examples:
  - name: it throws as it starts
    want: [connector-failed]
    verdict: undetermined
    says: [Connector archive failed to start, the ledger is sealed, /connectors/archive/restart]
    input: |
      ERROR WorkerConnector{id=archive} Error while starting connector
      com.example.LedgerException: the ledger is sealed
  - name: it gives up later
    want: [connector-failed]
    input: |
      ERROR WorkerConnector{id=archive} Connector raised an error
