id: heartbeat-failed
kind: effect
title: the broker's heartbeats did not reach a controller
summary:
  - "the heartbeats of {who} did not reach a controller"
routine: true
explain: The controller is down, or the network to it is. After about 9 s the controller, if there is one, fences the broker.
collect:
  - controller.log of each voter for {period}.
signals:
  - {id: timed-out, any: [Unable to send a heartbeat because the RPC got timed out], at_least: 2}
examples:
  - name: heartbeats fail again and again
    want: [controller-unreachable, heartbeat-failed]
    input: |
      [2026-03-02 04:11:00,000] INFO [BrokerLifecycleManager id=4] Unable to send a heartbeat because the RPC got timed out before it could be sent.
      [2026-03-02 04:11:05,000] INFO [BrokerLifecycleManager id=4] Unable to send a heartbeat because the RPC got timed out before it could be sent.
