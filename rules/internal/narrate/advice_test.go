package narrate_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules/internal/check/checktest"
)

func TestTheEarlierOffsetsAreThoseFromBeforeTheyWent(t *testing.T) {
	const none = checktest.NoOffset
	before := checktest.Table(0, "-", 5000, 6000, 7000, 7000)
	for _, tc := range []struct{ name, tables, want string }{
		{"they expired", before + checktest.Table(600, "c-1", none, 6000, none, 7000), "echo 'clicks,0,5000 clicks,1,7000' |"},
		{"they were reset, and one partition has moved since",
			before + checktest.Table(600, "c-1", 0, 6000, 3, 7000) + checktest.Table(660, "c-1", 0, 6000, 9, 7000),
			"echo 'clicks,0,5000 clicks,1,7000' |"},
		{"the group is gone", before + "Error: Consumer group 'billing' does not exist.\n", "echo 'clicks,0,5000 clicks,1,7000' |"},
		{"there is no earlier table", checktest.Table(600, "c-1", 0, 6000, 0, 7000), "--to-datetime"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			story := tell(t, checktest.Files{"groups.txt": tc.tables})
			if fix := strings.Join(story.Advice().Fix, "\n"); !strings.Contains(fix, tc.want) {
				t.Errorf("got %q, want it to hold %q", fix, tc.want)
			}
		})
	}
}

func TestACrashSaysWhatTheInputShowsOfLoss(t *testing.T) {
	crash := checktest.Start(0, 1) + checktest.StorageCrash(60, checktest.NoSpace)
	cut := checktest.At(605, "INFO [UnifiedLog partition=clicks-0, dir=/data] Truncating to offset 40")
	for want, log := range map[string]string{
		"no log of broker 1 coming back": crash,
		"no log of broker 3 coming back": checktest.Start(0, 1) + checktest.At(60, "INFO [Controller id=1] Broker failure callback for 3"),
		"logged no cut":                  crash + checktest.Start(600, 1),
		"cut the end off clicks-0":       crash + checktest.Start(600, 1) + cut,
	} {
		if notes := strings.Join(tell(t, checktest.Files{"server.log": log}).Notes(), "\n"); !strings.Contains(notes, want) {
			t.Errorf("got %q, want it to hold %q", notes, want)
		}
	}
}

const uncleanKey = "unclean.leader.election.enable"

// uncleanElection is one on a broker whose default forbids it, with the topic's own value as it is described later.
func uncleanElection(override string) checktest.Files {
	return checktest.Files{
		"server.log": started(uncleanKey+" = false") +
			checktest.At(60, "INFO [QuorumController id=1] UNCLEAN partition change for clicks-0 with topic ID a: isr: [2] -> [1], leader: 2 -> 1"),
		"topics.txt": "Topic: clicks\tPartitionCount: 1\tReplicationFactor: 2\tConfigs: " + uncleanKey + "=" + override + "\n" +
			"\tTopic: clicks\tPartition: 0\tLeader: 1\tReplicas: 1,2\tIsr: 1,2\n",
	}
}

func TestASettingSaysWhoseItIs(t *testing.T) {
	var got []string
	for _, s := range tell(t, uncleanElection("true")).SettingsShown() {
		got = append(got, fmt.Sprintf("%s (%s)", s.Value, s.Scope))
	}
	if diff := cmp.Diff([]string{"true (override of topic clicks)", "false (broker default)"}, got); diff != "" {
		t.Errorf("settings (-want +got):\n%s", diff)
	}
}

func TestAStepThatIsDoneIsDropped(t *testing.T) {
	for override, wanted := range map[string]bool{"true": true, "false": false} {
		fix := strings.Join(tell(t, uncleanElection(override)).Advice().Fix, "\n")
		if strings.Contains(fix, "--add-config "+uncleanKey+"=false") != wanted {
			t.Errorf("with the value %s, got %q", override, fix)
		}
	}
}

func TestACommandGoesToABrokerThatIsUp(t *testing.T) {
	story := tell(t, checktest.Files{
		"1/server.log": startedAs("1", "advertised.listeners = PLAINTEXT://k1:9092") + appendFails + allDirsFail,
		"2/server.log": startedAs("2", "advertised.listeners = SSL://k2:9093") + checktest.Busy(660, 700, 2),
	})
	got := story.Command("kafka-topics.sh --bootstrap-server {bootstrap} --list")
	if want := "kafka-topics.sh --bootstrap-server k2:9093 --command-config client.properties --list"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACommandTakesTheAddressThatTheUserTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"--bootstrap-server k1:9092,k2:9092":                         "--bootstrap-server k1:9092,k2:9092",
		"--command-config /etc/admin.conf --bootstrap-server k:9093": "--bootstrap-server k:9093 --command-config /etc/admin.conf",
		"--bootstrap-server k:9093 --command-config $CONF":           "--bootstrap-server k:9093 --command-config client.properties",
		"--bootstrap-server $BROKERS":                                "--bootstrap-server HOST:PORT",
	} {
		paste := "$ kafka-consumer-groups.sh --describe " + typed + "\n" + checktest.Table(0, "-", 5000, 6000)
		got := tell(t, checktest.Files{"groups.txt": paste}).Command("kafka-topics.sh --bootstrap-server {bootstrap}")
		if got != "kafka-topics.sh "+want {
			t.Errorf("after %s: got %q", typed, got)
		}
	}
}

func TestAnAddressComesFromWhereverTheInputHasIt(t *testing.T) {
	const registered = "INFO Registered broker 1 at path /brokers/ids/1 with addresses: "
	for _, tc := range []struct{ line, text, want string }{
		{registered + "PLAINTEXT://k1:9092,SSL://k1:9093, czxid (broker epoch): 25", "{bootstrap}", "k1:9092"},
		{registered + "ArrayBuffer(EndPoint(k1,9093,ListenerName(INSIDE),SSL))", "kafka-topics.sh --bootstrap-server {bootstrap}",
			"kafka-topics.sh --bootstrap-server k1:9093 --command-config client.properties"},
		{registered + "PLAINTEXT -> EndPoint(null,9092,PLAINTEXT)", "{bootstrap}", "HOST:PORT"},
		{"INFO Advertised URI: http://w1:8084/ (org.apache.kafka.connect.runtime.rest.RestServer)", "{worker}", "w1:8084"},
		{"INFO Nothing", "{worker}", "WORKER:8083"},
	} {
		story := tell(t, checktest.Files{"a.log": checktest.At(0, "%s", tc.line), "server.log": checktest.StorageCrash(60, checktest.NoSpace)})
		if got := story.Command(tc.text); got != tc.want {
			t.Errorf("after %q: got %q, want %q", tc.line, got, tc.want)
		}
	}
}

func TestNoCommandAsksTheOnlyBrokerWhileItIsDown(t *testing.T) {
	const refused = "ERROR Exiting Kafka due to fatal exception\n" +
		"kafka.common.InconsistentClusterIdException: The Cluster ID a doesn't match stored clusterId Some(b) in meta.properties."
	for voters, wanted := range map[string]bool{"[1@k1:9093]": false, "[1@k1:9093, 2@k2:9093, 3@k3:9093]": true} {
		log := startedAs("1", "controller.quorum.voters = "+voters, "process.roles = [broker, controller]") + checktest.At(60, refused)
		confirm := strings.Join(tell(t, checktest.Files{"server.log": log}).Advice().Confirm, "\n")
		if strings.Contains(confirm, "--bootstrap-server") != wanted {
			t.Errorf("with the voters %s, got %q", voters, confirm)
		}
	}
}

func TestRecordsAreCheckedBeforeARepeatIsPrevented(t *testing.T) {
	log := checktest.Start(0, 1) + checktest.StorageCrash(60, checktest.NoSpace) + checktest.Start(600, 1)
	fix := strings.Join(tell(t, checktest.Files{"server.log": log}).Advice().Fix, "\n")
	checks, deletes := strings.Index(fix, "acknowledged records survived"), strings.Index(fix, "retention.bytes")
	if checks < 0 || deletes < checks || strings.Contains(fix, "Grow the volume") {
		t.Errorf("got %q", fix)
	}
}

func TestTheBrokerIsStartedBeforeARepeatIsPrevented(t *testing.T) {
	fix := tell(t, checktest.Files{"server.log": checktest.Start(0, 1) + checktest.StorageCrash(60, checktest.NoSpace)}).Advice().Fix
	if !strings.HasPrefix(fix[1], "Then start broker 1") || !strings.HasPrefix(fix[len(fix)-1], "Against a repeat") {
		t.Errorf("got %q", fix)
	}
}

func TestAPartitionsFolderStandsForItsLogDirectory(t *testing.T) {
	const fails = "ERROR Error while creating log for clicks-2 in dir /data/a/clicks-2\njava.io.IOException: No space left on device"
	story := tell(t, checktest.Files{"server.log": started("log.dirs = /data/a,/data/b") + checktest.At(60, fails)})
	if got := story.Command("df {dir}"); got != "df /data/a" {
		t.Errorf("got %q", got)
	}
}
