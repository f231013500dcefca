id: connect-request-failed
kind: effect
title: a request to Connect's REST API failed
summary:
  - {when: [forwarded], text: "a Connect worker {cannot|could not} forward a request to the leader of its cluster"}
  - {when: [rebalancing], text: "Connect {refuses|refused} a request because its workers {are|were} rebalancing"}
  - {when: [invalid], text: "Connect {refuses|refused} a connector's configuration"}
  - "a REST request {fails|failed} with status {code}"
subject: client
roles: [connect]
impact: client-failing
routine: true
explain: Only the leader of a Connect cluster can change a connector, and only while no rebalance is under way. The other workers forward to its advertised address.
fix:
  - {when: [forwarded], text: "Give each worker a rest.advertised.host.name and a rest.advertised.port that the other workers can reach."}
  - when: [rebalancing]
    text: "Try again in a minute. If it lasts, check that the workers of one group.id have the same three internal topics, and that no other cluster shares them."
  - {when: [invalid], text: "Correct what the message lists, and send the configuration again."}
collect:
  - The log of the worker that got the request, and of the leader, for {period}.
signals:
  - id: forwarded
    any: [trying to forward REST request, rror forwarding REST request, Request to leader to reconfigure connector tasks failed,
      find the target Connect worker within two hops]
  - id: rebalancing
    any: [Cannot complete request momentarily, Cannot complete request because of a conflicting operation, cannot be completed because a rebalance is expected]
  - {id: invalid, any: [Connector configuration is invalid, contains no connector type]}
  - id: other
    any: [Uncaught exception in REST call, "Failed to reconfigure connector's tasks", Unexpected error during connector task reconfiguration,
      this connector will not be properly reconfigured]
overrides: [dns-failure]
examples:
  - name: the leader cannot be reached
    want: [connect-request-failed]
    says: [rest.advertised.host.name]
    input: |
      ERROR IO error forwarding REST request: (org.apache.kafka.connect.runtime.rest.RestClient:143)
      java.net.UnknownHostException: worker-2
  - name: the workers are rebalancing
    want: [connect-request-failed]
    says: [are rebalancing]
    input: |
      {"error_code":409,"message":"Cannot complete request because of a conflicting operation (e.g. worker rebalance)"}
  - name: a plug-in refuses its settings
    want: [config-invalid, connect-request-failed]
    says: [No shelf was chosen]
    input: |
      {"error_code":400,"message":"Connector configuration is invalid and contains the following 1 error(s):\nNo shelf was chosen"}
  - name: anything else
    want: [connect-request-failed]
    input: |
      ERROR Uncaught exception in REST call to /connectors (org.apache.kafka.connect.runtime.rest.errors.ConnectExceptionMapper:61)
