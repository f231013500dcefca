id: zookeeper-packet-too-large
kind: cause
title: a request to ZooKeeper, or its answer, is larger than jute.maxbuffer
summary:
  - "a packet of {bytes} bytes to or from ZooKeeper {is|was} larger than jute.maxbuffer"
impact: unavailable
explain: The side that reads it closes the connection, and the same call is tried again for ever. A node with very many children, or a very large reassignment, is the usual reason.
confirm: ["zookeeper-shell.sh {zookeeper} stat /admin/reassign_partitions", "zookeeper-shell.sh {zookeeper} stat /config/changes"]
fix:
  - Set -Djute.maxbuffer above that size on every ZooKeeper server and every broker, and restart them one at a time.
  - Find the node that grew. Reassign fewer partitions at once.
capture: ['(?:Packet len ?|Len error )(?P<bytes>\d+)']
signals:
  # Text that is sent to the port, such as "GET ", reads as a length of nine or ten digits.
  - {id: length, confidence: likely, any: [is out of range!, "IOException: Len error "], match: '(Packet len ?|Len error )\d{7,8}\b'}
leads_to:
  - {id: zookeeper-unreachable, join: cluster, within: 10m}
  - {id: zookeeper-session-expired, join: cluster, within: 10m}
  - {id: startup-failed, join: node, within: 2m}
examples:
  - name: an answer is too large for the broker
    want: [zookeeper-packet-too-large]
    says: [5242880 bytes]
    input: "java.io.IOException: Packet len 5242880 is out of range!"
  - name: the port answers in HTTP
    want: [unknown-error]
    input: "java.io.IOException: Packet len 1213486160 is out of range!"
