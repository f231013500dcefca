id: controller-request-failed
kind: effect
title: a node's requests to the controller failed
summary:
  - {when: [isr-update], text: "{who} could not change an ISR, as the controller answered {error}"}
  - "the controller answered {who} with {error}"
  - "the requests of {who} to the controller failed"
routine: true
explain: The node retries. Until the controller accepts, it cannot register, change an ISR or hand out producer ids. The controller's log has the reason.
collect:
  - controller.log and server.log of the active controller for {period}.
capture: ['(?:due to unexpected|received error|returned error|global error:|error code|Unexpected error) (?P<error>[A-Z_]{6,})']
signals:
  - id: isr-update
    fallback: true
    at_least: 2
    any: [Failed to update ISR to, Controller returned an unexpected top-level error when handling Alter]
    with: [unexpected]
  - id: refused
    fallback: true
    at_least: 2
    any: [sent a heartbeat request but received error, "assignments failed; global error", Unable to allocate producer id,
      Timed out when requesting AllocateProducerIds, channel manager timed out before sending the request, because of an authentication exception,
      failed due to authentication error with controller, Broker had a stale broker epoch, "was stale, trying again"]
    none: [NOT_CONTROLLER]
  - {id: not-registered, fallback: true, any: [because the controller returned error], none: [NOT_CONTROLLER, DUPLICATE_BROKER_REGISTRATION]}
follows:
  - {id: controller-unreachable, join: cluster, within: 10m}
  - {id: broker-down, join: cluster, within: 2m}
  - {id: broker-fenced, join: node, within: 5m}
  - {id: network-partition, join: node, within: 5m}
examples:
  - name: the ISR cannot change
    want: [controller-request-failed]
    says: [UNKNOWN_SERVER_ERROR]
    input: |
      [2026-03-02 04:11:00,000] WARN [Partition clicks-0 broker=1] Failed to update ISR to PendingShrinkIsr(outOfSyncReplicaIds=Set(2)) due to unexpected UNKNOWN_SERVER_ERROR. Retrying.
      [2026-03-02 04:13:00,000] WARN [Partition clicks-0 broker=1] Failed to update ISR to PendingShrinkIsr(outOfSyncReplicaIds=Set(2)) due to unexpected UNKNOWN_SERVER_ERROR. Retrying.
  - name: the controller has forgotten the broker
    want: [controller-request-failed]
    says: [STALE_BROKER_EPOCH]
    input: |
      [2026-03-02 04:11:00,000] WARN [BrokerLifecycleManager id=4] Broker 4 sent a heartbeat request but received error STALE_BROKER_EPOCH.
      [2026-03-02 04:11:02,000] WARN [BrokerLifecycleManager id=4] Broker 4 sent a heartbeat request but received error STALE_BROKER_EPOCH.
  - name: a registration is refused
    want: [controller-request-failed]
    says: [INVALID_REGISTRATION]
    input: INFO [BrokerLifecycleManager id=4] Unable to register broker 4 because the controller returned error INVALID_REGISTRATION
