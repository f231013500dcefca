package narrate

import "testing"

func TestACommandFitsTheCluster(t *testing.T) {
	values := map[string]string{"bootstrap": "k:9093", "topic": "kafka-topics.sh --all", "zookeeper": "zk:2181", "groups_tool": "kafka-share-groups.sh"}
	const topic = `'kafka-topics.sh --all'` // A value is never rewritten.
	for _, tc := range []struct {
		tools         toolbox
		command, want string
	}{
		{toolbox{}, "kafka-get-offsets.sh --bootstrap-server {bootstrap}", "kafka-get-offsets.sh --bootstrap-server k:9093"},
		{toolbox{secured: true}, "kafka-metadata-quorum.sh --bootstrap-server {bootstrap} describe --status",
			"kafka-metadata-quorum.sh --bootstrap-server k:9093 --command-config client.properties describe --status"},
		{toolbox{secured: true}, "kafka-console-consumer.sh --bootstrap-server {bootstrap} | head",
			"kafka-console-consumer.sh --bootstrap-server k:9093 --consumer.config client.properties | head"},
		{toolbox{secured: true}, "kafka-acls.sh --bootstrap-server {bootstrap} --command-config admin.properties",
			"kafka-acls.sh --bootstrap-server k:9093 --command-config admin.properties"},
		{toolbox{secured: true, windows: true}, "{groups_tool} --bootstrap-server {bootstrap} --list",
			"kafka-share-groups.bat --bootstrap-server k:9093 --command-config client.properties --list"},
		{toolbox{version: "2.8.2"}, "kafka-get-offsets.sh --bootstrap-server {bootstrap} --time earliest",
			"kafka-run-class.sh kafka.tools.GetOffsetShell --broker-list k:9093 --time -2"},
		{toolbox{version: "2.4.1", secured: true}, "kafka-configs.sh --bootstrap-server {bootstrap} --describe --all --topic {topic}",
			"kafka-configs.sh --zookeeper zk:2181 --describe --entity-type topics --entity-name " + topic},
		{toolbox{version: "2.2.0"}, "kafka-topics.sh --bootstrap-server {bootstrap} --list", "kafka-topics.sh --bootstrap-server k:9093 --list"},
		{toolbox{version: "2.1.1"}, "kafka-topics.sh --bootstrap-server {bootstrap} --list", "kafka-topics.sh --zookeeper zk:2181 --list"},
	} {
		f := filler{value: func(name string) string { return values[name] }, tools: tc.tools}
		if got := f.command(tc.command); got != tc.want {
			t.Errorf("got  %s\nwant %s", got, tc.want)
		}
	}
}

func TestACommandNeedsItsTool(t *testing.T) {
	const command = "kafka-metadata-quorum.sh --bootstrap-server {bootstrap} describe --status"
	for tools, want := range map[toolbox]bool{{}: true, {version: "3.3.1"}: true, {version: "3.2.0"}: false, {mode: zooKeeperMode}: false} {
		if got := tools.canRun(command); got != want {
			t.Errorf("%+v: got %v", tools, got)
		}
	}
}
