package redact

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// plantedForms has a paragraph for each form. A random word takes the place of each §, and a random
// address that of each ¤. The same word or address then also stands on a line that no form knows.
const plantedForms = `INFO [Partition §-3 broker=1] Shrinking ISR

INFO Removed fetcher for partitions Set(__consumer_offsets-1, §.v1-12)

WARN Expiring 3 record(s) for §-0:30000 ms has passed

INFO Deleted log /data/§-2/00000000000000000000.log.deleted.

ERROR Not authorized to access topics: [§]

INFO Created topic § with 3 partitions

INFO [Consumer clientId=§, groupId=null] Subscribed

INFO Preparing to rebalance group § in state PreparingRebalance

INFO Member consumer-§-1-0a1b2c3d-0000-4000-8000-00000000000f has failed

INFO [§-0a1b2c3d-0000-4000-8000-00000000000f-StreamThread-1] State transition

INFO Initialized transactionalId § with producerId 0

ERROR WorkerSinkTask{id=§-0} Task threw an uncaught exception

WARN Connection to node 1 (§/198.51.100.1:9092) could not be established

INFO Failed authentication with /¤ (SSL handshake failed)

WARN see §.example.it for more

WARN see §.example.co.in for more

WARN Error connecting
java.net.UnknownHostException: §

INFO Principal = User:§ is Denied operation = Read

INFO Principal = User:SHOP\§ is Denied operation = Read

INFO Principal = User:§\svc is Denied operation = Read

INFO Peer CN=§,O=Example connected

INFO Loaded /home/§/server.properties

INFO ConsumerConfig values:
	group.id = §
	acks = all

GROUP   TOPIC   PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG  CONSUMER-ID  HOST  CLIENT-ID
§  orders  0          5               9               4    -            -     -

GROUP,TOPIC,PARTITION,CURRENT-OFFSET,LOG-END-OFFSET,LAG
billing,§,0,5,9,4

| TOPIC | PARTITION | CURRENT-OFFSET | LOG-END-OFFSET | LAG |
|---|---|---|---|---|
| § | 0 | 5 | 9 | 4 |

Topic: §	PartitionCount: 1	ReplicationFactor: 1	Configs:

NAME   READY   STATUS    RESTARTS   AGE
§-0   0/1     CrashLoopBackOff   4          9m`

// plantedSecrets are lines in which § is a secret.
const plantedSecrets = `ssl.key.password=§
	ssl.keystore.password = two §
INFO with {sasl.password=&§, acks=1}
INFO url jdbc:oracle:thin:ann/§@db:1521/x
INFO sent Authorization: ApiKey §
INFO Map(ssl.keystore.password -> §)
INFO AlterableConfig(name='x.password', configOperation=0, value='§')
INFO GET https://example.com/b?sv=1&sig=§
INFO config {"clientSecret":"§"}
INFO a.PlainLoginModule required username="ann" password="§";`

// wrappers are the ways in which a line comes. Where one has a §, a host's name takes its place.
var wrappers = map[string]func(line string) string{
	"plain":   func(line string) string { return line },
	"CRLF":    func(line string) string { return line + "\r" },
	"quoted":  func(line string) string { return "> " + line },
	"compose": func(line string) string { return "\x1b[36m§  | \x1b[0m" + line },
	"kubectl": func(line string) string { return "[pod/§/kafka] " + line },
	"CRI":     func(line string) string { return "2026-03-02T04:00:00.000000001Z stdout F " + line },
	"syslog":  func(line string) string { return "Mar  2 04:00:00 § kafka[7]: " + line },
	"grep":    func(line string) string { return "§/server.log:7:" + line },
	"Docker":  func(line string) string { return asJSON(map[string]string{"log": line + "\n", "stream": "stdout"}) },
	"journal": func(line string) string { return asJSON(map[string]string{"MESSAGE": line, "_HOSTNAME": "§"}) },
	"JSON in JSON": func(line string) string {
		return asJSON(map[string]string{"log": asJSON(map[string]string{"message": line}) + "\n", "stream": "stdout"})
	},
	"CSV": func(line string) string {
		return `2026-03-02 04:00:00,§,"` + strings.ReplaceAll(line, `"`, `""`) + `"`
	},
}

func asJSON(fields map[string]string) string {
	text, _ := json.Marshal(fields)
	return string(text)
}

// planter makes up names and secrets, and remembers them.
type planter struct {
	random  *rand.Rand
	planted []string
}

func (p *planter) word() string {
	word := make([]byte, 7+p.random.IntN(6))
	for i := range word {
		word[i] = byte('a' + p.random.IntN(26))
	}
	p.planted = append(p.planted, string(word))
	return string(word)
}

func (p *planter) text() string {
	var lines []string
	for form := range strings.SplitSeq(plantedForms, "\n\n") {
		stray := ""
		if before, after, found := strings.Cut(form, "§"); found {
			suffix := after[:len(after)-len(strings.TrimLeft(after, ".abcdefghijklmnopqrstuvwxyz1"))]
			stray = p.word() + suffix
			form = before + stray + after[len(suffix):]
			if strings.Contains(before, "READY") {
				stray += "-0"
			}
		} else {
			stray = fmt.Sprintf("10.%d.%d.%d", p.random.IntN(256), p.random.IntN(256), 100+p.random.IntN(100))
			p.planted, form = append(p.planted, stray), strings.Replace(form, "¤", stray, 1)
		}
		lines = append(lines, "INFO our own line about "+stray+" today", form, "INFO next")
	}
	for secret := range strings.Lines(plantedSecrets) {
		lines = append(lines, strings.Replace(strings.TrimSuffix(secret, "\n"), "§", p.word(), 1))
	}
	return strings.Join(lines, "\n")
}

func TestNoPlantedNameOrSecretIsLeft(t *testing.T) {
	for seed := range uint64(3) {
		for name, wrap := range wrappers {
			p := &planter{random: rand.New(rand.NewPCG(seed, 15))}
			var text strings.Builder
			if name == "CSV" {
				text.WriteString("time,host,message\n")
			}
			hostName := p.word()
			for line := range strings.SplitSeq(p.text(), "\n") {
				if strings.HasPrefix(line, "INFO ") || strings.HasPrefix(line, "WARN ") || strings.HasPrefix(line, "ERROR ") {
					line = "[2026-03-02 04:00:00,000] " + line
				}
				text.WriteString(strings.ReplaceAll(wrap(line), "§", hostName) + "\n")
			}
			saved := text.String()
			if seed == 1 {
				saved, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(saved)
			}
			got, _ := redactBundle(t, newRedactor(t, &Map{}), files{p.word() + "/" + p.word() + ".log": saved}.inputs())
			for member, redacted := range got {
				checkRedacted(t, name, member+": "+redacted, p.planted)
				if before, after := strings.Count(text.String(), "\n"), strings.Count(redacted, "\n"); before != after {
					t.Errorf("%s: %d lines became %d", name, before, after)
				}
			}
			if len(got) != 1 {
				t.Errorf("%s: got %d files", name, len(got))
			}
		}
	}
}

func checkRedacted(t *testing.T, wrapper, text string, planted []string) {
	t.Helper()
	for line := range strings.Lines(text) {
		if slices.ContainsFunc(planted, func(word string) bool { return strings.Contains(line, word) }) {
			t.Errorf("%s: left in %q", wrapper, line)
		}
		if strings.HasPrefix(line, "{") && !json.Valid([]byte(line)) {
			t.Errorf("%s: no longer JSON: %s", wrapper, line)
		}
	}
}
