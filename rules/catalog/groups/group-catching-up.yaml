id: group-catching-up
kind: state
title: a group is catching up
summary:
  - "{who} is catching up: its lag fell from {lag_before} to {lag_now} in {between}. At that pace the lag is gone in about {drain}"
  - "{who} is catching up: its lag fell from {lag_before} to {lag_now} between the snapshots"
subject: group
notes:
  - "It reads {read_rate} records a second, and producers write {write_rate}."
  - "It committed nothing on {still}. If that partition stands still in a later snapshot too, look at the member that owns it."
examples:
  - name: the lag falls
    want: [group-catching-up]
    verdict: none
    input: |
      GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID
      billing clicks 0 1000 9000 8000 c-1 /192.0.2.4 c
      GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID
      billing clicks 0 6000 9500 3500 c-1 /192.0.2.4 c
