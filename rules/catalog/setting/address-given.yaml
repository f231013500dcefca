id: address-given
kind: state
title: a broker gave the address that it advertises
roles: [server]
signals:
  - id: registered
    any: [" with addresses: "]
    with: [Registered broker]
    match: 'with addresses: (?:\w+://|.*EndPoint\()'
    capture:
      - 'with addresses: (?P<protocol>\w+)://(?P<host>[^\s,]+):(?P<port>\d+)'
      - 'EndPoint\((?P<host>[\w.-]+),(?P<port>\d+),(?:ListenerName\(\w+\),)?(?P<protocol>\w+)\)'
examples:
  - name: a registration in ZooKeeper
    want: [address-given]
    input: "INFO Registered broker 2 at path /brokers/ids/2 with addresses: SSL://kafka-2:9093, czxid (broker epoch): 25"
