id: address-given
kind: state
title: a broker gave the address that it advertises
roles: [server]
signals:
  - id: registered
    any: [" with addresses: "]
    with: [Registered broker]
    match: 'with addresses: \w+://'
    capture: ['with addresses: (?P<key>[^\s,]+)']
examples:
  - name: a registration in ZooKeeper
    want: [address-given]
    input: "INFO Registered broker 2 at path /brokers/ids/2 with addresses: SSL://kafka-2:9093, czxid (broker epoch): 25"
