id: log-cut
kind: state
title: a broker cut off the end of its copy of a partition
roles: [server]
capture: ['partition=(?P<key>[\w.-]+)']
signals:
  - id: to-follow
    any: ["] Truncating to offset "]
    none: [__cluster_metadata]
    capture: ['to offset (?P<offset>\d+)']
  - id: in-recovery
    any: [Corruption found in segment]
    none: [__cluster_metadata]
    capture: ['truncating to offset (?P<offset>\d+)']
examples:
  - name: a follower drops what its leader lacks
    want: [log-cut]
    input: INFO [UnifiedLog partition=clicks-0, dir=/data] Truncating to offset 40
  - name: recovery drops a torn end
    want: [log-cut, unclean-stop]
    input: WARN [LogLoader partition=clicks-0, dir=/data] Corruption found in segment 0, truncating to offset 40
  - name: there was nothing to cut
    want: []
    input: INFO [UnifiedLog partition=clicks-0, dir=/data] Truncating to 40 has no effect as the largest offset in the log is 39
