package redact

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

func newRedactor(t testing.TB, tokens *Map, hide ...string) *Redactor {
	t.Helper()
	r, err := New(tokens, Options{Hide: hide})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func redactLines(t *testing.T, tokens *Map, lines ...string) []string {
	t.Helper()
	evidence := make([]rules.Evidence, len(lines))
	for i, text := range lines {
		evidence[i].Text = text
	}
	newRedactor(t, tokens).Report(&rules.Report{Leads: []rules.Lead{{Evidence: evidence}}})
	redacted := make([]string, len(lines))
	for i, e := range evidence {
		redacted[i] = e.Text
	}
	return redacted
}

// Each line is the input, then " => " and the result unless that is the same.
// The lines of one entry are in one report.
var stories = map[string]string{
	"partitions": `[Partition orders-3 broker=1] Shrinking ISR => [Partition topic-1-3 broker=1] Shrinking ISR
		for partitions Set(orders-eu-1, __consumer_offsets-4, refunds-0) => for partitions Set(topic-2-1, __consumer_offsets-4, topic-3-0)
		Expiring 3 record(s) for carts-0:6002 ms has passed => Expiring 3 record(s) for topic-4-0:6002 ms has passed
		/data/visits-2/00000000000000000000.log => /data/topic-5-2/00000000000000000000.log
		preorders are not orders => preorders are not topic-1`,
	"topics": `Not authorized to access topics: [orders, refunds] => Not authorized to access topics: [topic-1, topic-2]
		correlation id 4 : {carts=UNKNOWN_TOPIC_OR_PARTITION} => correlation id 4 : {topic-3=UNKNOWN_TOPIC_OR_PARTITION}
		Topic visits not present in metadata => Topic topic-4 not present in metadata
		{"topic":"clicks"} => {"topic":"topic-5"}
		Auto topic creation failed for the group coordinator`,
	"a topic and a group of one name": `topic=billing groupId=billing] => topic=topic-1 groupId=group-1]`,
	"a name like a token":             `topic=topic-1, topic=orders => topic=topic-2, topic=topic-3`,
	"clients": `[Consumer clientId=till 4, groupId=night shift] => [Consumer clientId=client-1, groupId=group-1]
		Member till-00000000-0000-4000-8000-000000000001 has failed => Member client-2-00000000-0000-4000-8000-000000000001 has failed
		Initialized transactionalId pay-tx with producerId 0 => Initialized transactionalId txn-1 with producerId 0
		App info kafka.consumer for consumer-shop-1 unregistered => App info kafka.consumer for consumer-group-2-1 unregistered
		clientId=producer-1, clientId=connector-consumer-archive-0] => clientId=producer-1, clientId=connector-consumer-connector-1-0]`,
	"a table": `billing-eu  orders    0  5  9  4  AbCdEfGhIjKlMnOpQrStUv /192.0.2.7  till => group-1     topic-1   0  5  9  4  member-1 /ip-1       client-1`,
	"hosts": `Connection to node 1 (mq1.example.com/192.0.2.7:9092) failed => Connection to node 1 (host-1/ip-1:9092) failed
		voters = [1@alder:9093, 2@birch:9093] => voters = [1@host-2:9093, 2@host-3:9093]
		java.net.UnknownHostException: cedar: Name or service not known => java.net.UnknownHostException: host-4: Name or service not known
		see registry.example.org. => see host-5.
		Jan 31 10:08:30 elm kernel: Out of memory => Jan 31 10:08:30 host-6 kernel: Out of memory`,
	"endings": `mq.example.it, mq.example.co.in and mq-1.example.dev => host-1, host-2 and host-3
		run kafka-topics.sh with group.id and basic.auth.user.info`,
	"escapes": `topic=tickets => topic=topic-1
		a\ntickets, a\u003dtickets, a%2Ftickets and C:\tickets => a\ntopic-1, a\u003dtopic-1, a%2Ftopic-1 and C:\topic-1`,
	"a domain's user": `Principal = User:SHOP\ann lee is Denied => Principal = User:principal-1\principal-2 is Denied`,
	"addresses": `id 192.0.2.7:9092-192.0.2.70:50412-3 => id ip-1:9092-ip-2:50412-3
		/2001:db8:0:0:0:0:0:1:9092 and [2001:db8::2]:9092 and fe80::1%eth0 => /ip-3:9092 and [ip-4]:9092 and ip-5%eth0
		/2001:db8:0:0:0:0:0:1:50412 and ::ffff:198.51.100.1 => /ip-3:50412 and ::ffff:ip-6`,
	"principals": `Principal = User:svc-shop is Denied => Principal = User:principal-1 is Denied
		User:CN=ann,OU=Shop Floor,O=Example is Denied => User:principal-2 is Denied
		login as kafka/mq1.example.com@EXAMPLE.COM failed => login as principal-3 failed`,
	"home folders": `/home/ann/kafka and C:\Users\Bo Li\kafka => /home/home-1/kafka and C:\Users\home-2\kafka`,
	"cut names": `topic=settlements, host=mq1.example.com, /203.0.113.9 => topic=topic-1, host=host-1, /ip-1
		topic=settlem… => topic=topic-1…
		to mq1.exam … failed => to host-1 … failed
		from /203.0.1… => from /ip-1…
		partitions a1-0,unheard-o… => partitions topic-2-0,topic-3…`,
	"what is kept": `topic=metrics, host=kafka => topic=topic-1, host=host-1
		at org.apache.kafka.common.metrics.Metrics.close(Metrics.java:1234)
		metrics.num.samples = 2
		localhost:9092 0.0.0.0:9092 127.0.0.1 [::1]:9092 User:ANONYMOUS __transaction_state-3
		java.version=11.0.16.1 kafka_2.11-0.10.2.1.jar at 10:08:30 in /var/lib/kafka`,
	"an ordinary word": `Created log for partition log-0 in /var/log/log-0 => Created log for partition topic-1-0 in /var/log/topic-1-0
		wanted [log] => wanted [topic-1]`,
}

func TestQuotedLines(t *testing.T) {
	for name, story := range stories {
		t.Run(name, func(t *testing.T) {
			var lines, want []string
			for text := range strings.Lines(story) {
				before, after, changes := strings.Cut(strings.TrimSpace(text), " => ")
				if !changes {
					after = before
				}
				lines, want = append(lines, before), append(want, after)
			}
			if diff := cmp.Diff(want, redactLines(t, &Map{}, lines...)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestWholeReport(t *testing.T) {
	build := func(topic, group, quotedGroup, folder, file string) *rules.Report {
		path := folder + "/broker-1/" + file + ".log"
		shared := []rules.Evidence{{File: path, Text: "group " + group + " lost " + topic + "-3"}}
		return &rules.Report{
			Incidents: []rules.Incident{{
				Verdict:  rules.Verdict{Cause: "data-loss", Summary: "Topic " + topic + " lost data."},
				Affected: rules.Affected{Partitions: []string{topic + "-3"}, Groups: []string{group}},
				Root:     rules.Step{Evidence: shared}, Chain: []rules.Step{{Evidence: shared}},
				Settings: []rules.Setting{{Key: "group.id", Value: group, File: "server.log"}},
				Confirm:  []string{"kafka-consumer-groups.sh --bootstrap-server HOST:PORT --group '" + quotedGroup + "' --topic TOPIC"},
				Fix:      []string{"Copy the data in the log directory first."},
			}},
			Nodes: []rules.Node{{Name: "client in " + folder}},
			Input: rules.Coverage{Files: []rules.File{{Name: path}}},
		}
	}
	got := build("data", "ann's", `ann'\''s`, "acme", "shopfront")
	newRedactor(t, &Map{}).Report(got)
	want := build("topic-1", "group-1", "group-1", "folder-1", "file-1")
	want.Input.Redacted = true
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
func TestAnyStructIsWalked(t *testing.T) {
	type Subject struct{ Kind, Name string }
	type Loss struct{ Partition, Kind string }
	type result struct {
		Subjects  []Subject
		Losses    []*Loss
		ClientIDs []string
		Task      string
		Settings  map[string]string
		ByTopic   map[string][]string
		Extra     any
	}
	build := func(topic, group, client, connector, host string) *result {
		return &result{
			Subjects:  []Subject{{"topic", topic}, {"group", group}, {"broker", "3"}},
			Losses:    []*Loss{{topic + "-0", "truncated"}},
			ClientIDs: []string{client, "consumer-" + group + "-1"},
			Task:      connector + "-2",
			Settings:  map[string]string{"advertised.host.name": host},
			ByTopic:   map[string][]string{topic: {"read by " + group}},
			Extra:     Subject{"connector", connector},
		}
	}
	got := build("clicks", "billing", "till", "archiver", "alder")
	newRedactor(t, &Map{}).Struct(got)
	if diff := cmp.Diff(build("topic-1", "group-1", "client-1", "connector-1", "host-1"), got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEveryFixedFieldIsInTheReport(t *testing.T) {
	fields := map[string]bool{}
	var visit func(reflect.Type)
	visit = func(goType reflect.Type) {
		switch goType.Kind() {
		case reflect.Pointer, reflect.Slice:
			visit(goType.Elem())
		case reflect.Struct:
			for f := range goType.Fields() {
				fields[goType.Name()+"."+f.Name] = true
				visit(f.Type)
			}
		}
	}
	visit(reflect.TypeFor[rules.Report]())
	visit(reflect.TypeFor[rules.Comparison]())
	visit(reflect.TypeFor[rules.SettingsReport]())
	for name := range fixedFields {
		if !fields[name] {
			t.Errorf("the report has no %s", name)
		}
	}
}

func TestTextHasTheNamesOfTheWholeInputReplaced(t *testing.T) {
	r := newRedactor(t, &Map{})
	for input := range r.Watch(files{"a.log": "INFO [Partition clicks-3 broker=1] Created\n"}.inputs()) {
		_, err := io.Copy(io.Discard, input.Body)
		if err := errors.Join(err, input.Body.Close()); err != nil {
			t.Fatal(err)
		}
	}
	got := r.Text("polling clicks now\n\tpassword=tulip\n")
	if want := "polling topic-1 now\n\tpassword=[hidden]\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
