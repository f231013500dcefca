package parse

import (
	"strings"
	"testing"
)

// untimed is a record with no time or level that starts on line 1.
func untimed(first string, rest ...more) []entry {
	return []entry{{Line: 1, Message: first, More: rest}}
}

// oneRecord is a case in which these lines, of these kinds, are all of one record.
func oneRecord(name, first string, rest ...more) recordCase {
	input := first + "\n"
	for _, line := range rest {
		input += line.Text + "\n"
	}
	return recordCase{name, input, untimed(first, rest...)}
}

func traceCases() []recordCase {
	const cause = "Caused by: a.BException: b"
	const escaped = `java.io.IOException: No space left on device\n\tat kafka.log.Log.append(Log.scala:12)\nCaused by: a.BException: b\n`
	chain := []more{{Frame, frame}, {Exception, cause}}
	unfolded := untimed(exception, chain...)
	inDocument := func(name, document string) recordCase {
		return recordCase{name, document, append(untimed(document), unfolded...)}
	}
	failed := func(rest ...more) []entry { return []entry{{1, "", "", Error, "Failed", rest}} }
	cases := []recordCase{
		inDocument("Connect's trace", `{"state":"FAILED","trace":"`+escaped+`"}`),
		inDocument("a trace in pretty-printed JSON", `  "trace": "`+escaped+`",`),
		inDocument("a trace that is escaped twice", `{"trace":"`+strings.ReplaceAll(escaped, `\`, `\\`)+`"}`),
		inDocument("a trace in an error's message", `{"error_code":500,"message":"`+escaped+`"}`),
		{"an escaped trace as plain text", escaped, unfolded},
		{"an escaped trace from Windows", strings.ReplaceAll(escaped, `\n`, `\r\n`), unfolded},
		{"an escaped trace in a log entry", `[2026-01-31 10:08:30,035] ERROR Failed in C:\new\n` + escaped,
			[]entry{{1, "", local, Error, `Failed in C:\new`, append([]more{{Exception, exception}}, chain...)}}},
		{"a tracing id is no trace", `{"level":"error","message":"Failed","trace":"projects/a/traces/1"}`, failed()},

		{"kafkajs's error", `{"level":"ERROR","message":"Failed","error":"ERROR: no coordinator"}`, failed(more{Exception, "ERROR: no coordinator"})},
		{"an error beside a stack", `{"level":"error","msg":"Failed","error":"EOF","stacktrace":"main.run\n\t/src/main.go:12"}`,
			failed(more{Exception, "EOF"}, more{Text, "main.run"}, more{Frame, "\t/src/main.go:12"})},
		{"an error object", `{"level":"error","err":{"type":"Error","message":"gone"},"msg":"Failed"}`, failed(more{Exception, "Error: gone"})},
		{"an error with no message", `{"level":"error","error":"Failed"}`, failed(more{Exception, "Failed"})},
		{"no error", `{"level":"error","msg":"Failed","err":"<nil>"}`, failed()},
		{"logfmt's error", `level=error Failed err="no \"a\" here" n=1`,
			[]entry{{1, "", "", Error, `Failed err="no \"a\" here" n=1`, []more{{Exception, `no "a" here`}}}}},

		{"a cut between an entry and its trace", lines(stockLine, "...", exception), []entry{{1, "", local, Error, message, []more{{Frame, "..."}, {Exception, exception}}}}},
		oneRecord("a message wrapped by hand", "The group could not be joined because", more{Text, "    the coordinator  is away"}),
		oneRecord("a frame wrapped by hand", exception, more{Frame, "\tat kafka.log.Log"}, more{Text, "\t\t.append(Log.scala:12)"}, more{Exception, cause}),
		{"an error sentence is no wrapped rest", lines(strings.Repeat("and then ", 8), "Error: no brokers"),
			append(untimed(strings.Repeat("and then ", 8)), entry{Line: 2, Message: "Error: no brokers"})},

		oneRecord("Python", tracebackTitle,
			more{Frame, `  File "a.py", line 3, in f`}, more{Frame, "    d: int = e['a']"}, more{Frame, "             ~^^^^^"}, more{Exception, "KeyError: 'a'"},
			more{Frame, "The above exception was the direct cause of the following exception:"}, more{Text, tracebackTitle},
			more{Frame, `  File "a.py", line 5, in <module>`}, more{Frame, "    raise"}, more{Exception, "kafka.errors.NoBrokersAvailable: no broker"}),
		oneRecord("Go", "panic: kafka: client has run out of available brokers", more{Exception, "\tpanic: second"},
			more{Frame, "goroutine 18 [running]:"}, more{Frame, "main.(*app).run({0x48, 0x52})"}, more{Frame, "\t/src/main.go:2 +0x25"},
			more{Frame, "created by main.main in goroutine 1"}, more{Frame, "\t/src/main.go:9 +0x1a"}),
		oneRecord(".NET", "Unhandled exception. System.InvalidOperationException: send failed",
			more{Exception, " ---> Confluent.Kafka.KafkaException: Local: Timed out"}, more{Frame, "   at T.A()"},
			more{Frame, "--- End of stack trace from previous location ---"}, more{Frame, "   --- End of inner exception stack trace ---"}, more{Frame, "   at T.B()"}),
		oneRecord("Node", "KafkaJSNumberOfRetriesExceeded: gone", more{Frame, "    at f (/srv/a.js:2:35)"}, more{Frame, "    at async /srv/a.js:2:133 {"},
			more{Text, "  retriable: false,"}, more{Exception, "  [cause]: Error: connect ECONNREFUSED"}, more{Frame, "      at new Socket (node:net:2:84)"}),
	}
	for _, cut := range []string{"...", "…", "\t[...]", "[snip]", "<SNIP>", "-- snip --", "... (40 more lines) ..."} {
		cases = append(cases, oneRecord("a trace cut with "+cut, exception, more{Frame, frame}, more{Frame, cut}, more{Exception, cause}))
	}
	return cases
}

func TestTraces(t *testing.T) { runRecordCases(t, traceCases()) }

func TestKindOfTheFirstLine(t *testing.T) {
	for input, want := range map[string]LineKind{
		"Error: connect ECONNREFUSED\n    at f (/srv/a.js:2:35)":       Exception,
		"Error: connect ECONNREFUSED":                                  Text,
		"TypeError [ERR_INVALID_ARG_TYPE]: not a string":               Exception,
		"Confluent.Kafka.ProduceException`2[System.String]: Timed out": Exception,
		"System.Net.Sockets.SocketException (111): Connection refused": Exception,
		"panic: no brokers":               Exception,
		"... No space left on device":     Text,
		"- waiting for the leader failed": Text,
		`  "error": "timeout",`:           Text,
		"err=timeout":                     Text,
		`  "error": null,`:                Setting,
		`kafka_network_errors_total{error="NOT_ENOUGH_REPLICAS"} 0`:      Setting,
		"kafka.network:name=ErrorsPerSec,error=CORRUPT_MESSAGE:Count=0":  Setting,
		"  [Consumer clientId=a] Connection refused [kafka-coordinator]": Text,
	} {
		var got []LineKind
		err := eachRecord(strings.NewReader(input), Options{}, func(r *Record) { got = append(got, r.Lines[0].Kind) })
		if err != nil || len(got) != 1 || got[0] != want {
			t.Errorf("%q: got records of the kinds %v and error %v, want one of kind %v", input, got, err, want)
		}
	}
}
