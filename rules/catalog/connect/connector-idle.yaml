id: connector-idle
kind: effect
title: a connector does no work
summary:
  - {when: [paused], text: "{who} {is|was} {state}"}
  - {when: [unassigned], text: "{who}, or a task of it, {is|was} on no worker"}
  - {when: [no-tasks], text: "{who} {runs|ran}, but {has|had} no tasks"}
subject: connector
roles: [connect]
impact: client-failing
explain: Only tasks move records. A new connector has none for a moment, and those of a worker that has left wait for it for scheduled.rebalance.max.delay.ms (5 minutes by default).
confirm: ["curl -s http://{worker}/connectors/{connector}/status"]
fix:
  - {when: [paused], text: "Ask why it was {state}. If nothing speaks against it, resume it: `curl -X PUT http://{worker}/connectors/{connector}/resume`."}
  - {when: [unassigned], text: "Read the status again in five minutes. If it is the same, check that each worker is up and has joined the group."}
  - when: [no-tasks]
    text: "If it stays so, check that its configuration selects something to read, such as a table or a topic, and that this worker can reach the leader's rest.advertised.host.name."
collect:
  - {when: [not paused], text: "Each worker's log from when the connector was last changed, and the connector's configuration."}
examples:
  - name: a task is on no worker
    want: [connector-idle]
    input: |
      {"name":"archive","connector":{"state":"RUNNING","worker_id":"w1:8083"},"tasks":[{"id":0,"state":"UNASSIGNED","worker_id":"w2:8083"}],"type":"sink"}
  - name: it was paused, and no record is known to wait
    want: []
    input: |
      {"name":"archive","connector":{"state":"PAUSED","worker_id":"w1:8083"},"tasks":[{"id":0,"state":"PAUSED","worker_id":"w2:8083"}],"type":"sink"}
