id: streams-running
kind: state
title: a Streams application runs
summary:
  - "{who} was running"
subject: application
does: completes-start
capture:
  - '(?:stream-client \[|stream-thread \[|in thread ")(?P<application>[^\s\]"]+?)(?:-[0-9a-f]{8}-[0-9a-f-]{27})?(?:-StreamThread-\d+|-GlobalStreamThread|\])'
signals:
  - {id: running, any: [from REBALANCING to RUNNING], with: ["stream-client ["]}
examples:
  - name: after a start or a rebalance
    want: [streams-running]
    input: |
      INFO stream-client [totals-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] State transition from REBALANCING to RUNNING
