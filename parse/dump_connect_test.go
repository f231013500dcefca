package parse

import "testing"

func connectCases() []dumpCase {
	const task = `{"id":1,"state":"FAILED","worker_id":"b:8083","trace":"a.ConnectException: \"x\"\n\tat a.B.c(B.java:1)\nCaused by: a.SQLException: y\n"}`
	const status = `{"name":"sink-a","connector":{"state":"RUNNING","worker_id":"a:8083"},"tasks":[` + task + `],"type":"sink"}`
	const info = `{"name":"sink-a","config":{"name":"sink-a"},"tasks":[{"connector":"sink-a","task":1}],"type":"sink"}`
	failed := func(line, traceLine int) []ConnectState {
		return []ConnectState{{line, "", known(1), "FAILED", "b:8083", traceLine, []string{`a.ConnectException: "x"`, "a.SQLException: y"}}}
	}
	want := func(line int, tasks []ConnectState) Dump {
		return &ConnectorStatus{on(line), "sink-a", "sink", ConnectState{Line: line, State: "RUNNING", Worker: "a:8083"}, tasks}
	}
	compact := want(1, failed(1, 1))
	inYAML := failed(9, 10)
	inYAML[0].Exceptions = nil
	const refusal = `{"error_code":400,"message":"It has 1 error(s):\nMissing \"topics\""}`
	refused := func(line int) []Dump {
		return []Dump{&RESTError{on(line), 400, "It has 1 error(s):\nMissing \"topics\""}}
	}
	return []dumpCase{
		{"compact", status, []Dump{compact}},
		{"with a prompt before and after", "me@a:~$ " + status + "me@a:~$ exit", []Dump{compact}},
		{"pretty-printed", indented(status), []Dump{want(4, failed(10, 12))}},
		{"expanded", `{"sink-a":{"info":` + info + `,"status":` + status + `},"b":{"status":` + status + `}}`, []Dump{compact, compact}},
		{"keys in order", `{"connector":{"state":"RUNNING","worker_id":"a:8083"},"name":"sink-a","tasks":[` + task + `],"type":"sink"}`, []Dump{compact}},
		{"pretty-printed, with the type first", indented(`{"type":"sink",` + status[1:]), []Dump{want(5, failed(11, 13))}},
		{"one task", indented(task), []Dump{&ConnectorStatus{Source: on(3), Tasks: failed(3, 5)}}},
		{"cut short", status[:len(status)-len(`\n"}],"type":"sink"}`)], []Dump{&ConnectorStatus{on(1), "sink-a", "", ConnectState{Line: 1, State: "RUNNING", Worker: "a:8083"}, failed(1, 1)}}},
		{"a KafkaConnector", lines("status:", "  connectorStatus:", "    connector:", "      state: RUNNING", "      worker_id: a:8083", "    name: sink-a", "    tasks:",
			"    - id: 1", "      state: FAILED", `      trace: "a.ConnectException: x\n\tat a.B.c(B.java:1)\nCaused by: a.SQLException:`, `        state: y\n"`, "      worker_id: b:8083", "    type: sink", "  tasksMax: 1"),
			[]Dump{want(4, inYAML)}},
		{"other JSON with a state", indented(`{"name":"kafka","state":"RUNNING","id":1}`), nil},
		{"an error", refusal, refused(1)},
		{"a pretty-printed error", indented(refusal), refused(3)},
	}
}

func TestConnect(t *testing.T) { runDumpCases(t, connectCases()) }
