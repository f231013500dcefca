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
		{toolbox{version: "2.8.2", secured: true}, "kafka-get-offsets.sh --bootstrap-server {bootstrap}",
			"kafka-get-offsets.sh --bootstrap-server k:9093 --command-config client.properties"},
		{toolbox{version: "2.6.3"}, "kafka-configs.sh --bootstrap-server {bootstrap} --describe --entity-type users",
			"kafka-configs.sh --zookeeper zk:2181 --describe --entity-type users"},
		{toolbox{version: "1.0.2"}, "kafka-consumer-groups.sh --describe --members --verbose", "kafka-consumer-groups.sh --describe"},
		{toolbox{version: "4.4.0"}, "kafka-broker-api-versions.sh --bootstrap-server {bootstrap} | grep 'id: '",
			"kafka-cluster.sh api-versions --bootstrap-server k:9093 | grep 'id: '"},
		{toolbox{windows: true}, "date; kafka-topics.sh --topic {topic} | grep Isr", `kafka-topics.bat --topic "kafka-topics.sh --all"`},
		{toolbox{windows: true}, "grep -hE 'Pause|Full GC' gc.log* | tail -50", `findstr /C:"Pause" /C:"Full GC" gc.log*`},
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

func TestAStepSaysThatTheReleaseLacksItsTool(t *testing.T) {
	const step = "Run `kafka-transactions.sh list`."
	for tools, want := range map[toolbox]string{
		{version: "3.0.0"}: step,
		{version: "2.8.2"}: step + " That command needs the tools of Kafka 3.0 or later.",
	} {
		f := filler{value: func(string) string { return "" }, tools: tools}
		if got := f.prose(step); got != want {
			t.Errorf("%+v: got %q", tools, got)
		}
	}
}

func TestWindowsGetsNoUnixProgram(t *testing.T) {
	for command, want := range map[string]bool{
		"df -h {dir}": false, "dmesg -T | grep -i killed": false, "java -version; env": false,
		"{groups_tool} --list": true, "getent hosts {host}": true, "grep 'Truncating' server.log": true,
	} {
		if got := (toolbox{windows: true}).canRun(command); got != want {
			t.Errorf("%s: got %v", command, got)
		}
	}
}

func TestAValueStaysTextOnWindows(t *testing.T) {
	for value, want := range map[string]string{
		`C:\kafka\logs`: `dir C:\kafka\logs`, `C:\Program Files\Kafka`: `dir "C:\Program Files\Kafka"`,
		`a" & calc`: "dir LOG_DIR", `%PATH%`: "dir LOG_DIR", `$(calc)`: "dir LOG_DIR", `a b\`: "dir LOG_DIR",
	} {
		f := filler{value: func(string) string { return value }, tools: toolbox{windows: true}}
		if got := f.command("ls -l {dir}"); got != want {
			t.Errorf("%s: got %s", value, got)
		}
	}
}
