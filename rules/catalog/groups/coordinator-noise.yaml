id: coordinator-noise
kind: harmless
title: a warning that a healthy group coordinator prints
roles: [server]
harmless_for: 10m
signals:
  - id: members
    any: [Sending empty assignment to member, Setting empty assignments for members, Received unexpected notification of sync expiration,
      Group not found during initial rebalance, Failed to write empty metadata for group]
  - id: loading
    any: [with buffer larger, It could be a left over from an aborted upgrade, The effective value will be capped to]
    with: [Loaded metadata from, Loaded offsets and group metadata from, Loaded transaction metadata from, Unknown record type, allowed m]
  - {id: stopping, any: [Coordinator loader is already shutting down, Coordinator runtime is already shutting down, oordinator is already shutting down]}
examples:
  - name: a member gets no partition
    want: [coordinator-noise]
    input: WARN [GroupCoordinator 2] Setting empty assignments for members Set(c-1) of billing for generation 4
  - name: a large batch is loaded
    want: [coordinator-noise]
    input: WARN Loaded metadata from __consumer_offsets-7 with buffer larger (6291456 bytes) than configured buffer size (5242880 bytes).
  - name: it is stopped twice
    want: [coordinator-noise]
    input: WARN Group coordinator is already shutting down.
