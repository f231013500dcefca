package connect_test

import (
	"fmt"
	"strings"
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

type files = checktest.Files

const (
	noTable = "java.sql.SQLException: no such table: clicks"
	sealed  = "com.example.LedgerException: the ledger is sealed"
)

// task writes a task's state, with a trace if something was thrown.
func task(number int, state, thrown string) string {
	text := fmt.Sprintf(`{"id":%d,"state":%q,"worker_id":"w%[1]d:8083"`, number, state)
	if thrown != "" {
		const frame = "\n\tat org.apache.kafka.connect.runtime.WorkerTask.run(WorkerTask.java:1)\n"
		text += fmt.Sprintf(`,"trace":%q`, thrown+frame)
	}
	return text + "}"
}

func status(name, state string, tasks ...string) string {
	const format = `{"name":%q,"connector":{"state":%q,"worker_id":"w0:8083"},"tasks":[%s],"type":"sink"}`
	return fmt.Sprintf(format, name, state, strings.Join(tasks, ","))
}

func died(seconds float64, task, thrown string) string {
	return checktest.At(seconds, "ERROR WorkerSinkTask{id=%s} Task threw an uncaught and unrecoverable exception\n%s", task, thrown)
}

func started(seconds float64, task string) string {
	return checktest.At(seconds, "INFO WorkerSinkTask{id=%s} Sink task finished initialization and start", task)
}

// unread writes the table of a group that has no member and a backlog.
func unread(seconds float64, group string) string {
	return strings.ReplaceAll(checktest.Table(seconds, "-", 100, 9000), "billing", group)
}

func TestStatus(t *testing.T) {
	checktest.Run(t,
		checktest.Case{Name: "all is running", Input: files{"s": status("archive", "RUNNING", task(0, "RUNNING", ""))}},
		checktest.Case{
			Name:  "the status names the task that a trace is of",
			Input: files{"s": status("archive", "RUNNING", task(0, "RUNNING", ""), task(1, "FAILED", noTable))},
			Want:  []string{"connector-external-error on task archive-1, ongoing: task-failed"},
		},
		checktest.Case{
			Name:  "a task with no trace",
			Input: files{"s": status("archive", "RUNNING", task(0, "FAILED", ""))},
			Want:  []string{"task-failed on task archive-0, ongoing"},
		},
		checktest.Case{
			Name:  "the connector itself",
			Input: files{"s": status("archive", "FAILED")},
			Want:  []string{"connector-failed on connector archive, ongoing"},
		},
		checktest.Case{
			Name: "two connectors on one line keep their own reasons",
			Input: files{"s": "[" + status("archive", "RUNNING", task(0, "FAILED", noTable), task(1, "FAILED", noTable)) + "," +
				status("ledger", "RUNNING", task(0, "FAILED", sealed)) + "]"},
			Want: []string{"connector-external-error on task archive-0, ongoing: task-failed", "task-failed on task ledger-0, ongoing"},
			Says: "The same exception killed task archive-1",
		},
		checktest.Case{
			Name:  "an exception that no rule knows is quoted",
			Input: files{"s": status("ledger", "RUNNING", task(0, "FAILED", sealed))},
			Want:  []string{"task-failed on task ledger-0, ongoing"},
			Says:  "the ledger is sealed",
		},
		checktest.Case{
			Name:  "the log and the status tell of one death",
			Input: files{"connect.log": died(0, "archive-0", noTable), "s": status("archive", "RUNNING", task(0, "FAILED", noTable))},
			Want:  []string{"connector-external-error on task archive-0, ongoing: task-failed"},
		},
		checktest.Case{
			Name:  "the status shows it running again",
			Input: files{"connect.log": died(0, "archive-0", sealed), "s": status("archive", "RUNNING", task(0, "RUNNING", ""))},
			Want:  []string{"task-failed on task archive-0, recovered"},
		},
		checktest.Case{
			Name: "a status from before the death says nothing of it",
			Input: files{
				"connect.log": died(600, "archive-0", sealed),
				"s":           checktest.Date(0) + status("archive", "RUNNING", task(0, "RUNNING", "")),
			},
			Want: []string{"task-failed on task archive-0, ongoing"},
		},
		checktest.Case{
			Name:  "no tasks",
			Input: files{"s": status("archive", "RUNNING")},
			Want:  []string{"connector-idle on connector archive, ongoing"},
			Says:  "has no tasks",
		},
	)
}

func TestRefusals(t *testing.T) {
	checktest.Run(t,
		checktest.Case{
			Name:  "an error that no rule knows",
			Input: files{"a": `{"error_code":404,"message":"Connector archive not found"}`},
			Want:  []string{"connect-request-failed on the Connect worker, ongoing"},
			Says:  "Connector archive not found",
		},
	)
}

func TestDeathsInALog(t *testing.T) {
	checktest.Run(t,
		checktest.Case{
			Name:  "tasks that die together are one incident",
			Input: files{"a": died(0, "archive-0", noTable) + died(1, "archive-1", noTable) + died(2, "archive-2", noTable)},
			Want:  []string{"connector-external-error on task archive-0, ongoing: task-failed"},
			Says:  "killed tasks archive-1 and archive-2",
		},
		checktest.Case{
			Name:  "one is restarted and the other is not",
			Input: files{"a": died(0, "archive-0", sealed) + died(1, "archive-1", sealed) + started(90, "archive-0")},
			Want:  []string{"task-failed on task archive-1, ongoing", "task-failed on task archive-0, recovered"},
		},
		checktest.Case{
			Name:  "it dies after each restart",
			Input: files{"a": checktest.Every(300, 0, 900, func(s float64) string { return started(s, "archive-0") + died(s+20, "archive-0", noTable) })},
			Want:  []string{"connector-external-error on task archive-0, ongoing: task-failed"},
			Says:  "3 times",
		},
	)
}

func TestGroupsOfDeadConsumers(t *testing.T) {
	const stopped = "INFO stream-client [totals] State transition from RUNNING to PENDING_ERROR"
	checktest.Run(t,
		checktest.Case{
			Name:  "a dead sink",
			Input: files{"a": died(0, "archive-0", noTable), "g": unread(7200, "connect-archive")},
			Want:  []string{"connector-external-error on task archive-0, ongoing: group-no-members task-failed"},
		},
		checktest.Case{
			Name:  "another connector's group",
			Input: files{"a": died(0, "archive-0", sealed), "g": unread(60, "connect-ledger")},
			Want:  []string{"group-no-members on group connect-ledger, ongoing", "task-failed on task archive-0, ongoing"},
		},
		checktest.Case{
			Name:  "a sink that ran again",
			Input: files{"a": died(0, "archive-0", sealed) + started(60, "archive-0"), "g": unread(600, "connect-archive")},
			Want:  []string{"group-no-members on group connect-archive, ongoing", "task-failed on task archive-0, recovered"},
		},
		checktest.Case{
			Name:  "a stopped sink",
			Input: files{"s": status("archive", "STOPPED"), "g": unread(0, "connect-archive")},
			Want:  []string{"connector-idle on connector archive, ongoing: group-no-members"},
			Says:  "is stopped",
		},
		checktest.Case{
			Name:  "a Streams client",
			Input: files{"a": checktest.At(0, stopped), "g": unread(600, "totals")},
			Want:  []string{"streams-failed on Streams application totals, ongoing: group-no-members"},
		},
	)
}
