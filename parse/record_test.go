package parse

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const (
	local = "2026-01-31 10:08:30.035"
	utc   = local + " +0m"

	message   = "Append failed (kafka.log.LogManager)"
	stockLine = "[2026-01-31 10:08:30,035] ERROR " + message
	exception = "java.io.IOException: No space left on device"
	frame     = "\tat kafka.log.Log.append(Log.scala:12)"
)

var trace = []more{{Exception, exception}, {Frame, frame}}

// failure is the record that stockLine, exception and frame make.
func failure(line int, stream string) entry { return entry{line, stream, local, Error, message, trace} }

type recordCase struct {
	name, input string
	want        []entry
}

func runRecordCases(t *testing.T, cases []recordCase) {
	t.Helper()
	for _, tc := range cases {
		t.Run(tc.name, func(t *testing.T) {
			got, err := readEntries(strings.NewReader(tc.input), Options{})
			if diff := cmp.Diff(tc.want, got); diff != "" || err != nil {
				t.Errorf("error %v; records (-want +got):\n%s", err, diff)
			}
		})
	}
}

func layoutCases() (cases []recordCase) {
	for _, l := range []struct {
		name, header, time string
		level              Level
		message            string
	}{
		{"stock", "[2026-01-31 10:08:30,035] WARN ", local, Warn, "[Broker id=1] Slow (a.B)"},
		{"stock to 1.0", "[2026-01-31 10:08:30,035] FATAL ", local, Fatal, "Halting (a.B)"},
		{"stock at TRACE", "[2026-01-31 10:08:30,035] TRACE ", local, Debug, "Sent (a.B)"},
		{"stock without its date", "[10:08:30,035] ERROR ", "10:08:30.035", Error, "Failed (a.B)"},
		{"stock without its stamp", "ERROR ", "", Error, "Failed (a.B)"},
		{"Connect", "[2026-01-31 10:08:30,035] ERROR ", local, Error, "[sink|task-0] Failed (a.B:12)"},
		{"Strimzi to 0.45", "2026-01-31 10:08:30,035 ERROR ", local, Error, "Failed (a.B) [main]"},
		{"Strimzi from 0.46", "2026-01-31 10:08:30 WARN  ", "2026-01-31 10:08:30.000", Warn, "[main] LogManager:76 - Slow"},
		{"Cloudera", "2026-01-31 10:08:30,035 ERROR ", local, Error, "kafka.log.LogManager: Failed"},
		{"Confluent for Kubernetes", "[ERROR] 2026-01-31 10:08:30,035 ", local, Error, "[main] kafka.log.LogManager error - Failed"},
		{"Bitnami", "kafka 10:08:30.03 INFO  ", "10:08:30.030", Info, "==> Starting"},
		{"native image", "2026-01-31 10:08:30,035 ERROR ", local, Error, "[kaf.log.LogManager] (main) Failed"},
		{"Spring Boot", "2026-01-31T10:08:30.035Z  WARN ", utc, Warn, "7 --- [main] o.a.k.c.NetworkClient : Slow"},
		{"logback", "10:08:30.035 [pool 1] ERROR ", "10:08:30.035", Error, "o.a.k.c.NetworkClient - Failed"},
		{"Python", "2026-01-31 10:08:30,035 - kafka.conn - WARNING ", local, Warn, "- Slow"},
		{"logfmt", `time="2026-01-31T10:08:30.035Z" level=error `, utc, Error, `msg="Failed"`},
		{"logfmt with a late level", `ts=2026-01-31T10:08:30.035Z `, utc, Error, `msg="It failed at once" level=error`},
		{"librdkafka", "%3|1769854110.035|", utc, Error, "FAIL|rdkafka#producer-1| Failed"},
		{"sarama", "[sarama] 2026/01/31 10:08:30 ", "2026-01-31 10:08:30.000", NoLevel, "client/metadata failed"},
		{"unknown", "", "", NoLevel, "Error while appending to orders-0"},
	} {
		cases = append(cases, recordCase{l.name, lines(l.header+l.message, exception, frame), []entry{{1, "", l.time, l.level, l.message, trace}}})
	}
	return cases
}

func TestLayouts(t *testing.T) { runRecordCases(t, layoutCases()) }

func prefixed(prefix string) func(string) string {
	return func(line string) string { return prefix + line }
}

func inJSON(format, end string) func(string) string {
	return func(line string) string {
		quoted, _ := json.Marshal(line + end) // A string cannot fail.
		return fmt.Sprintf(format, quoted)
	}
}

var dockerJSON = inJSON(`{"log":%s,"stream":"stdout","time":"2026-01-31T09:00:00.5Z"}`, "\n")

var wrappers = []struct {
	name, stream string
	wrap         func(string) string
}{
	{"none", "", prefixed("")},
	{"compose", "kafka-1", prefixed("kafka-1  | ")},
	{"compose in colour", "kafka_2", prefixed("\x1b[36mkafka_2  |\x1b[0m ")},
	{"compose with timestamps", "kafka-1", prefixed("kafka-1  | 2026-01-31T09:00:00.000000000Z ")},
	{"Docker json-file", "", dockerJSON},
	{"CRI", "", prefixed("2026-01-31T09:00:00.000000000Z stdout F ")},
	{"kubectl --timestamps", "", prefixed("2026-01-31T09:00:00.000000000Z ")},
	{"kubectl --prefix", "kafka-0/kafka", prefixed("[pod/kafka-0/kafka] ")},
	{"journald", "a.example.com kafka", prefixed("Jan 31 09:00:00 a.example.com kafka[71]: ")},
	{"journald short-iso", "a.example.com kafka", prefixed("2026-01-31T09:00:00+0000 a.example.com kafka[71]: ")},
	{"journald JSON", "a.example.com", inJSON(`{"_HOSTNAME":"a.example.com","MESSAGE":%s,"__REALTIME_TIMESTAMP":"1769850000000000"}`, "")},
	{"syslog without a pid", "a.example.com kafka", prefixed("Jan 31 09:00:00 a.example.com kafka: ")},
	{"grep", "logs/server.log", prefixed("logs/server.log:")},
	{"grep -n of a rotated file", "server.log", prefixed("server.log.2026-01-31-10:48:")},
	{"grep -n of one file", "", prefixed("48:")},
	{"grep context", "server.log", prefixed("server.log-48-")},
	{"grep on Windows", `C:\logs\server.log`, prefixed(`C:\logs\server.log:48:`)},
	{"grep of CRI", "0.log", prefixed("0.log:2026-01-31T09:00:00.000000000Z stdout F ")},
	{"CloudWatch export", "", prefixed("2026-01-31T09:00:00.000Z ")},
	{"CloudWatch event", "broker-1", inJSON(`{"logStreamName":"broker-1","timestamp":1769850000000,"message":%s}`, "")},
	{"mail quote", "", prefixed("> ")},
}

func wrapperCases() (cases []recordCase) {
	for _, w := range wrappers {
		cases = append(cases, recordCase{w.name, lines(w.wrap(stockLine), w.wrap(exception), w.wrap(frame)), []entry{failure(1, w.stream)}})
	}
	const cri = "2026-01-31T09:00:00Z stdout "
	long := strings.Repeat("x", dockerSplit)
	return append(cases, []recordCase{
		{"interleaved compose services", lines("a | "+stockLine, "b | "+stockLine, "a | "+exception, "b | "+exception, "b | "+frame, "a | "+frame),
			[]entry{failure(1, "a"), failure(2, "b")}},
		{"CRI split line", lines(cri+"P "+stockLine[:10], cri+"P "+stockLine[10:40], cri+"F "+stockLine[40:], cri+"F "+exception, cri+"F "+frame),
			[]entry{failure(1, "")}},
		{"CRI split line around a line of stderr", lines(cri+"P "+stockLine[:40], "2026-01-31T09:00:00Z stderr F "+stockLine, cri+"F "+stockLine[40:]),
			[]entry{{2, "", local, Error, message, nil}, {1, "", local, Error, message, nil}}},
		{"CRI split JSON event", lines(cri+`P {"level":"ERROR","message":"Append`, cri+`F  failed"}`), []entry{{1, "", "2026-01-31 09:00:00.000 +0m", Error, "Append failed", nil}}},
		{"CRI log that ends in a split line", lines(cri+"P "+stockLine[:40], cri+"P "+stockLine[40:]), []entry{{1, "", local, Error, message, nil}}},
		{"Docker split line", lines(`{"log":"`+stockLine+long+`","stream":"stdout"}`, dockerJSON("end")), []entry{{1, "", local, Error, message + long + "end", nil}}},
		{"Heroku", "2026-01-31T10:08:30.035+00:00 kafka[broker.0]: pri=WARN t=main at=Log Slow", []entry{{1, "kafka", utc, Warn, "t=main at=Log Slow", nil}}},
		{"a shipper's unknown prefix", lines("<14>shipper/7 "+stockLine, exception, frame), []entry{failure(1, "")}},
		{"a path in a message is not grep's", "/data/0.log: No space left", []entry{{1, "", "", NoLevel, "/data/0.log: No space left", nil}}},
	}...)
}

func TestWrappers(t *testing.T) { runRecordCases(t, wrapperCases()) }

func jsonCases() []recordCase {
	const printed = `"java.io.IOException: No space left on device\n\tat kafka.log.Log.append(Log.scala:12)\n"`
	const ecs = `{"@timestamp":"2026-01-31T10:08:30.035Z","log.level":"ERROR","message":"Failed","error.stack_trace":` + printed + `}`
	failed := []entry{{1, "", utc, Error, "Failed", trace}}
	plain := entry{1, "", local, Error, message, nil}
	return []recordCase{
		{"ECS", ecs, failed},
		{"ECS inside Docker's json-file", dockerJSON(ecs), failed},
		{"logstash", `{"@timestamp":"2026-01-31T10:08:30.035Z","exception":{"stacktrace":` + printed + `},"message":"Failed","level":"ERROR"}`, failed},
		{"log4j2", `{"instant":{"epochSecond":1769854110,"nanoOfSecond":35000000},"level":"ERROR","message":"Failed","thrown":{"message":"a","name":"a.BException","cause":{"message":"b","name":"b.CError"}}}`,
			[]entry{{1, "", utc, Error, "Failed", []more{{Exception, "a.BException: a"}, {Exception, "Caused by: b.CError: b"}}}}},
		{"escapes", `{"level":"info","msg":"\"a\" \\ \u00e9 \ud83d\ude00"}`, []entry{{1, "", "", Info, `"a" \ é 😀`, nil}}},
		{"cut off", `{"level":"WARN","message":"Slow dis`, []entry{{1, "", "", Warn, "Slow dis", nil}}},
		{"an export on one line", `{"events":[{"message":"` + stockLine + `"},{"message":"` + stockLine + `"}]}`, []entry{plain, plain}},
		{"Logs Insights", `[{"field":"@timestamp","value":"2026-01-31 09:00:00.000"},{"field":"@message","value":"` + stockLine + `"}]`, []entry{plain}},
	}
}

func TestJSON(t *testing.T) { runRecordCases(t, jsonCases()) }

func pasteCases() []recordCase {
	text := lines(stockLine, exception, frame)
	utf16 := func(order unicode.Endianness) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text) // ASCII cannot fail.
		return encoded
	}
	prose := func(line int, text string) entry { return entry{Line: line, Message: text} }
	once, twice := []entry{failure(1, "")}, []entry{failure(1, ""), failure(4, "")}
	chain := []more{{Frame, "\t... 3 more"}, {Exception, "\tSuppressed: a.BException"}, {Exception, "Caused by: b.CError: c"}}
	return []recordCase{
		{"empty", "", nil},
		{"CRLF", strings.ReplaceAll(text, "\n", "\r\n"), once},
		{"no final newline", strings.TrimSpace(text), once},
		{"byte order marks of joined files", "\ufeff" + text + "\ufeff" + text, twice},
		{"PowerShell's UTF-16", utf16(unicode.LittleEndian), once},
		{"big-endian UTF-16", utf16(unicode.BigEndian), once},
		{"no-break spaces", strings.ReplaceAll(text, " ", "\u00a0"), once},
		{"NULs after a crash", text + strings.Repeat("\x00", 5000) + text, twice},
		{"invalid UTF-8", "[2026-01-31 10:08:30,035] INFO caf\xe9", []entry{{1, "", local, Info, "caf\xe9", nil}}},
		{"prose and a fence", "It died:\n```\n" + text + "```\n", []entry{prose(1, "It died:"), prose(2, "```"), failure(3, ""), prose(6, "```")}},
		{"hard-wrapped", lines(stockLine[:38], stockLine[39:]), []entry{{1, "", local, Error, "Append", []more{{Text, stockLine[39:]}}}}},
		{"cut off at the start", lines(frame) + text, []entry{prose(1, frame), failure(2, "")}},
		{"a chain of causes", text + lines(chain[0].Text, chain[1].Text, chain[2].Text), []entry{{1, "", local, Error, message, slices.Concat(trace, chain)}}},
		{"an uncaught exception belongs to no entry", lines(stockLine, `Exception in thread "main" a.BError`),
			[]entry{{1, "", local, Error, message, nil}, prose(2, `Exception in thread "main" a.BError`)}},
	}
}

func TestPastes(t *testing.T) { runRecordCases(t, pasteCases()) }
