id: offsets-reset-to-zero
kind: cause
title: a group's offsets were reset to 0
summary:
  - {when: [by-monitor], text: "{who} went back to offset 0 on {some}, as Burrow saw, so it reads everything there again"}
  - {when: [after-reset], text: "{who} was reset to offset 0 on {some}, and now has a lag of {lag}"}
  - {when: [after-reset], text: "{who} was reset to offset 0, and will read everything again"}
  - "{who} is at offset 0 on {some}, with a lag of {lag}. Most likely its offsets were reset"
subject: group
explain: After a reset the lag is the whole log, and the group reads everything again. One snapshot cannot prove it, as a consumer stuck on the first record also stores 0. The broker logs nothing about a reset.
notes:
  - "Before the reset, {partition} was at offset {earlier}."
  - {when: [maybe-dry-run], text: "A dry run prints the same table, and the command line is not in the input."}
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group}"
warn:
  - Another reset overwrites the position. Moving forward skips records, so save a describe and use --dry-run first.
fix:
  - If the replay is intended, let the consumers run; the lag falls as they commit.
  - when: [earlier-offsets, not windows]
    text: >-
      If not, stop them, and save the offsets of the table from before the reset:
      `echo {earlier_offsets} | tr ' ' '\n' > offsets.csv`.
  - {when: [earlier-offsets, windows], text: "If not, stop them, and write these to offsets.csv, one on each line: {earlier_offsets}"}
  - when: [earlier-offsets]
    text: "Preview with `{groups_tool} --bootstrap-server {bootstrap} --group {group} --reset-offsets --from-file offsets.csv --dry-run`, then run it with --execute."
  - {when: [not earlier-offsets], text: "If not, stop them, and reset to the earlier offsets with --to-offset or --to-datetime."}
examples:
  - name: offset 0 under a long log
    want: [offsets-reset-to-zero]
    input: |
      TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG   CONSUMER-ID HOST       CLIENT-ID
      clicks 0         0              88000          88000 c-1         /192.0.2.9 c
  - name: offset 0 on a log that has just begun
    want: []
    input: |
      TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      clicks 0         0              3              3   c-1         /192.0.2.9 c
