id: unknown-error
kind: effect
title: an error that no rule knows was logged
summary:
  - {when: [lasting], text: "{who} {keeps|kept} logging a warning that is harmless only when it passes"}
  - "{who} logged an error that no rule knows"
routine: true
explain: The input holds errors, but none that names a known cause. They are listed as leads.
collect:
  - The whole record with its stack trace, and the broker's server.log for {period}.
examples:
  - name: a plug-in's error
    want: [unknown-error]
    input: |
      [2026-03-02 04:00:00,000] ERROR [KafkaApi-1] Quota callback failed (kafka.server.KafkaApis)
      java.lang.IllegalStateException: no tenant
  - name: a tool's complaint
    want: [unknown-error]
    input: |
      Error while executing topic command : Topic 'clicks' does not exist as expected
