id: client-noise
kind: harmless
title: a warning that a healthy client prints
signals:
  - id: settings
    any: [Disabling exponential reconnect backoff, Overriding the default value for, contains duplicate values. Duplicates will be removed]
  - {id: other-role, source: librdkafka, any: [property and will be ignored by this]}
  - {id: first-join, errors: [MEMBER_ID_REQUIRED]}
  - {id: nothing-to-commit, source: librdkafka, any: ["Local: No offset stored"]}
  - id: rebalance
    any: [as it is no longer assigned, "won't send leave group request because it is already out of the group"]
examples:
  - name: a setting that turns another off
    want: [client-noise]
    input: "WARN [Producer clientId=p] Disabling exponential reconnect backoff because reconnect.backoff.ms is set, but reconnect.backoff.max.ms is not."
  - name: a consumer's setting for a producer of librdkafka
    want: [client-noise]
    input: "%4|1772424660.120|CONFWARN|rdkafka#producer-1| [thrd:app]: Configuration property group.id is a consumer property and will be ignored by this producer instance"
  - name: an answer for a partition that was just revoked
    want: [client-noise]
    input: WARN [Consumer clientId=c, groupId=billing] Not updating high watermark for partition clicks-0 as it is no longer assigned
  - name: every first join is answered so
    want: [client-noise]
    input: "INFO [Consumer clientId=c, groupId=billing] Request joining group due to: rebalance failed due to MemberIdRequiredException"
  - name: a commit with nothing new
    want: [client-noise]
    input: "ERROR rdkafka: commit failed: Local: No offset stored"
