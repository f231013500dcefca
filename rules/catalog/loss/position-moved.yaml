id: position-moved
kind: state
title: a consumer gave up its position in a partition, or took a new one
signals:
  - id: given-up
    any: [is out of range for partition]
    none: [ReplicaFetcher]
    capture: ['for partition (?P<key>[\w.-]+)', '(?:Fetch offset |FetchPosition\{offset=)(?P<position>\d+)']
  - id: taken
    any: [Resetting offset for partition]
    none: ["{offset=0,", "to offset 0."]
    capture: ['for partition (?P<key>[\w.-]+)', '(?:to offset |FetchPosition\{offset=)(?P<offset>\d+)']
  - id: to-log-start
    source: librdkafka
    any: [to cached BEGINNING offset]
    capture: ['(?P<key>[\w.-]+ \[\d+\]): offset reset \(at (?:offset )?(?P<position>\d+)', 'BEGINNING offset (?:offset )?(?P<offset>\d+)']
examples:
  - name: the Java client finds its position gone
    want: [position-moved, offset-out-of-range]
    input: INFO [Consumer clientId=c, groupId=billing] Fetch offset 20 is out of range for partition clicks-0, resetting offset
  - name: the Java client takes another
    want: [position-moved]
    input: INFO [Consumer clientId=c, groupId=billing] Resetting offset for partition clicks-0 to position FetchPosition{offset=90, offsetEpoch=Optional.empty}.
  - name: librdkafka tells both at once
    want: [position-moved, offset-out-of-range, records-skipped]
    input: "%4|1772424669.120|OFFSET|rdkafka#consumer-1| [thrd:main]: clicks [0]: offset reset (at offset 20 (leader epoch 0), broker 1) to cached BEGINNING offset offset 90 (leader epoch -1): fetch failed due to requested offset not available on the broker: Broker: Offset out of range"
