id: topic-name-invalid
kind: cause
title: a client uses a topic name that Kafka does not allow
summary:
  - 'a topic''s name {is|was} not allowed: "{thrown}"'
  - "a topic's name {is|was} not allowed"
subject: client
impact: client-failing
explain: A name has 1 to 249 letters, digits, dots, underscores and hyphens. Two names may not differ only in a dot against an underscore, and clients may not write to Kafka's internal topics.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --list"]
fix:
  - Print the name as the client has it, and correct it. Look for spaces, quotes, a list in one string, and a variable that was not expanded.
  - {when: [connect], text: "If the connector builds names from tables or files, rewrite them with a RegexRouter transform."}
signals:
  - id: refused
    errors: [INVALID_TOPIC_EXCEPTION]
    any: [Metadata response reported invalid topics, Topic name is illegal, "is illegal, it contains a character other than", "is illegal, contains a character other than",
      collides with existing topic, Cannot append to internal topic]
overrides: [connector-external-error]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: a space in the name
    want: [topic-name-invalid]
    says: [daily clicks]
    input: "org.apache.kafka.common.errors.InvalidTopicException: Invalid topics: [daily clicks]"
  - name: the tool's warning about dots and underscores
    want: []
    input: |
      WARNING: Due to limitations in metric names, topics with a period ('.') or underscore ('_') could collide. To avoid issues it is best to use either, but not both.
      Created topic daily.clicks.
