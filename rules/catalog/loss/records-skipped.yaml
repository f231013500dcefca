id: records-skipped
kind: effect
title: a consumer passed over records that it had not read
summary:
  - {when: [deleted], text: "{records} of {partitions} had been deleted before {who} could read them"}
  - "{who} skipped {records} of {partitions}"
subject: group
impact: data-loss
explain: A consumer with no valid position takes the one that auto.offset.reset names, and logs that only at INFO. The application never sees the records between.
collect:
  - The log of each consumer of {who}, at INFO.
examples:
  - name: retention overtook the consumer
    want: [offset-out-of-range, records-skipped]
    says: ["70 records of clicks-0 were skipped unread", "echo clicks,0,20 |"]
    omits: ["also skips"]
    input: |
      INFO [Consumer clientId=c, groupId=billing] Fetch offset 20 is out of range for partition clicks-0, resetting offset
      INFO [Consumer clientId=c, groupId=billing] Resetting offset for partition clicks-0 to offset 90.
  - name: a reset backwards skips nothing
    want: [offset-out-of-range]
    says: ["--topic clicks:0 --to-earliest --dry-run"]
    input: |
      INFO [Consumer clientId=c, groupId=billing] Fetch offset 90 is out of range for partition clicks-0, resetting offset
      INFO [Consumer clientId=c, groupId=billing] Resetting offset for partition clicks-0 to offset 20.
