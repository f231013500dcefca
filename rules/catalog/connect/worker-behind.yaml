id: worker-behind
kind: effect
title: a Connect worker cannot keep up with its cluster
summary:
  - {when: [config-log], text: "{who} {cannot|could not} read its internal topics to their end"}
  - {when: [assignment], text: "{who} {keeps|kept} rejoining its group, whose assignment it cannot use"}
roles: [connect]
impact: client-failing
routine: true
explain: A worker runs no task until it has read the config topic as far as its leader has. It never gets there if it reads another topic, or one that was emptied.
fix:
  - Check that all workers of this group.id name the same config.storage.topic, that no other cluster uses it, and that it has a leader and one partition.
collect:
  - The properties file and the log for {period} of each worker, and `kafka-topics.sh --bootstrap-server {bootstrap} --describe` of the internal topics.
signals:
  - {id: config-log, any: ["Didn't reach end of config log quickly enough", while reading log to end for topic, Failed to read to end of config topic]}
  - id: assignment
    any: ["Join group completed, but assignment failed", "Catching up to assignment's config offset"]
    at_least: 10
    within: 1m
examples:
  - name: the config topic cannot be read
    want: [worker-behind]
    input: |
      WARN [Worker clientId=connect-1, groupId=etl] Didn't reach end of config log quickly enough
  - name: once, as a worker starts
    want: []
    input: |
      WARN [Worker clientId=connect-1, groupId=etl] Catching up to assignment's config offset.
  - name: again and again
    want: [worker-behind]
    input: |
      [2026-03-02 04:00:00,000] WARN Catching up to assignment's config offset.
      [2026-03-02 04:00:01,000] WARN Catching up to assignment's config offset.
      [2026-03-02 04:00:02,000] WARN Catching up to assignment's config offset.
      [2026-03-02 04:00:03,000] WARN Catching up to assignment's config offset.
      [2026-03-02 04:00:04,000] WARN Catching up to assignment's config offset.
      [2026-03-02 04:00:05,000] WARN Catching up to assignment's config offset.
      [2026-03-02 04:00:06,000] WARN Catching up to assignment's config offset.
      [2026-03-02 04:00:07,000] WARN Catching up to assignment's config offset.
      [2026-03-02 04:00:08,000] WARN Catching up to assignment's config offset.
      [2026-03-02 04:00:09,000] WARN Catching up to assignment's config offset.
