# Every key of the first rule format. It must load and pass in every later release.
id: proxy-reset
kind: cause
title: the proxy resets connections
summary: ["the proxy resets connections to {backend}"]
subject: cluster
impact: client-failing
routine: false
explain: The proxy's idle timeout is shorter than Kafka's.
confirm: ["proxyctl show {backend}"]
warn: [Reloading the proxy drops every connection.]
fix: [Raise the proxy's idle timeout.]
collect: ["The proxy's log for {period}."]
settings: [connections.max.idle.ms]
capture: ['backend (?P<backend>\S+)']
signals:
  - id: reset
    confidence: likely
    any: [upstream reset by proxy]
    with: [backend]
    none: [during drain]
    frames: [ProxyChannel]
    not_frames: [HealthCheck]
    match: 'after \d+ ms'
    capture: ['after (?P<millis>\d+)']
    fallback: false
    supporting: false
    at_least: 1
    lasts: 0s
overrides: [client-cannot-connect]
leads_to:
  - {id: client-request-failed, join: cluster, within: 5m}
follows:
  - {id: dns-failure, join: cluster, within: 5m}
cleared_by: [broker-started]
examples:
  - name: a reset
    want: [proxy-reset]
    input: |
      java.io.IOException: upstream reset by proxy, backend kafka-1 after 60000 ms
        at com.example.ProxyChannel.read(ProxyChannel.java:10)
