id: partitions-set-aside
kind: effect
title: partitions that the metadata does not know were set aside as stray
explain: The broker found partition folders that the cluster does not assign to it. That is normal after a topic was deleted or moved while it was away.
collect:
  - "`ls -d {dir}/*-stray`, and the topic's history."
signals:
  - {id: stray, any: [marked stray and renamed, Loaded stray log], supporting: true}
examples:
  - name: a topic deleted while the broker was away
    want: []
    input: WARN Log in /data/kafka/old-0 marked stray and renamed to /data/kafka/old-0.0a1b-stray (kafka.log.LogManager)
