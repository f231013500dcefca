package parse

import "testing"

func configCases() []dumpCase {
	type settings = map[string]ConfigValue
	const entry = "  retention.ms=5 sensitive=false synonyms={DYNAMIC_TOPIC_CONFIG:retention.ms=5}"
	logged := dated(1, 35)
	logged.Stamp.Zoned = false
	return []dumpCase{
		{"logged", lines("[2026-01-31 10:08:30,035] INFO KafkaConfig values: ", "\tlog.dirs = [/a, /b]", "\tbroker.rack = ", " (kafka.server.KafkaConfig)"),
			[]Dump{&Config{logged, "KafkaConfig", "", settings{"log.dirs": {"[/a, /b]", 2}, "broker.rack": {"", 3}}}}},
		{"logged, and cut in the middle", lines("[2026-01-31 10:08:30,035] INFO KafkaConfig values: ", "\ta.b = 1", "...", "\tc.d = 2"),
			[]Dump{&Config{logged, "KafkaConfig", "", settings{"a.b": {"1", 2}, "c.d": {"2", 4}}}}},
		{"logged, without its header", lines("ConsumerConfig values: ", "\tgroup.id = billing"), []Dump{&Config{on(1), "ConsumerConfig", "", settings{"group.id": {"billing", 2}}}}},
		{"server.properties", lines("# Basics", "node.id=1", "", "#log.dirs=/old", "listeners = A://:9092,B://:9093"),
			[]Dump{&Config{on(2), "", "", settings{"node.id": {"1", 2}, "listeners": {"A://:9092,B://:9093", 5}}}}},
		{"meta.properties", lines("#", "#Sat Jan 31 10:08:30 UTC 2026", "version=1", "cluster.id=a-b_c"),
			[]Dump{&Config{dated(3, 0), "", "", settings{"version": {"1", 3}, "cluster.id": {"a-b_c", 4}}}}},
		{"kafka-configs", lines("Dynamic configs for topic orders are:", entry, "All configs for broker 1 are:", "  a.b=x=1, y sensitive=false synonyms={}"),
			[]Dump{&Config{on(1), "topic", "orders", settings{"retention.ms": {"5", 2}}}, &Config{on(3), "broker", "1", settings{"a.b": {"x=1, y", 4}}}}},
		{"cluster defaults", lines("Default configs for brokers in the cluster are:", entry), []Dump{&Config{on(1), "broker", "", settings{"retention.ms": {"5", 2}}}}},
		{"through ZooKeeper", "Configs for topic 'orders' are a.b=c,d,e.f=1", []Dump{&Config{on(1), "topic", "orders", settings{"a.b": {"c,d", 1}, "e.f": {"1", 1}}}}},
		{"quoted values", lines(`default.replication.factor="3"`, `log.dirs = '/a b'`, `a.b="x" and "y"`),
			[]Dump{&Config{on(1), "", "", settings{"default.replication.factor": {"3", 1}, "log.dirs": {"/a b", 2}, "a.b": {`"x" and "y"`, 3}}}}},
	}
}

func TestConfigs(t *testing.T) { runDumpCases(t, configCases()) }
