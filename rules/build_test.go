package rules_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
	"kafka-rca/rules/internal/check/checktest"
)

const day = 24 * 60 * 60

// lifeOf writes a node's spans as "from-to state", less the year and the month.
func lifeOf(report *rules.Report, name string) (lines []string) {
	short := func(time string) string { return time[len("2026-03-"):len("2026-03-02 04:00:00")] }
	for _, node := range report.Nodes {
		for _, s := range node.Spans {
			if node.Name == name {
				planned := map[bool]string{true: " planned"}[s.Planned]
				lines = append(lines, fmt.Sprintf("%s-%s %s by %s%s", short(s.Start), short(s.End), s.State, s.Basis, planned))
			}
		}
	}
	return lines
}

func TestSpansShowOnlyWhatIsKnown(t *testing.T) {
	const taskDied = "[2026-03-02 04:00:00,000] ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception\n"
	const taskStarted = "[2026-03-02 04:09:00,000] INFO WorkerSinkTask{id=archive-0} Sink task finished initialization and start\n"
	peer := start(0, 2) + busy(4, 100, 2) + refusals(100, 130, 2, 1) + busy(130, 301, 2)
	for _, tc := range []struct {
		name  string
		input files
		node  string
		want  []string
	}{
		{"a crash is down to the end of the input", files{"1": start(0, 1) + storageCrash(100, "No space left on device"), "2": peer}, "broker 1", []string{
			"02 04:00:00-02 04:00:03 starting by log", "02 04:00:03-02 04:01:40 up by log", "02 04:01:40-02 04:05:00 down by log",
		}},
		{"a stop is planned", files{"1": start(0, 1) + checktest.Stop(60, 1) + start(90, 1)}, "broker 1", []string{
			"02 04:00:00-02 04:00:03 starting by log", "02 04:00:03-02 04:01:00 up by log", "02 04:01:00-02 04:01:02 stopping by log planned",
			"02 04:01:02-02 04:01:30 down by log planned", "02 04:01:30-02 04:01:33 starting by log",
		}},
		{"a log that goes on after its stop", files{"1": busy(0, 11, 1) + checktest.Stop(60, 1) + busy(3600, 3901, 1)}, "broker 1", []string{
			"02 04:00:00-02 04:01:00 up by log", "02 04:01:00-02 04:01:02 stopping by log planned", "02 04:01:02-02 05:00:00 down by log planned",
		}},
		{"a task is down until it starts again", files{"worker": taskDied + taskStarted}, "task archive-0", []string{
			"02 04:00:00-02 04:09:00 down by log",
		}},
		{"only a peer shows it", files{"2": peer}, "broker 1", []string{"02 04:01:40-02 04:05:00 down by others"}},
		{"a kill lies in the silence until a peer shows it", files{"1": start(0, 1) + busy(4, 91, 1) + start(130, 1), "2": peer}, "broker 1", []string{
			"02 04:00:00-02 04:00:03 starting by log", "02 04:00:03-02 04:01:30 up by log", "02 04:01:30-02 04:01:40 down by silence",
			"02 04:01:40-02 04:02:10 down by others", "02 04:02:10-02 04:02:13 starting by log", "02 04:02:13-02 04:05:00 up by silence",
		}},
		{"a silent month is not vouched for", files{"1": busy(0, 11, 1) + busy(28*day, 28*day+11, 1)}, "broker 1", []string{
			"02 04:00:00-02 04:00:10 up by log", "02 04:00:10-30 04:00:00 up by silence", "30 04:00:00-30 04:00:10 up by log",
		}},
		{"a log that ends weeks early", files{"1": busy(0, 11, 1), "2": busy(28*day, 28*day+11, 2)}, "broker 1", []string{
			"02 04:00:00-02 04:00:10 up by log",
		}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, lifeOf(analyze(t, tc.input, rules.Options{}), tc.node)); diff != "" {
				t.Errorf("spans (-want +got):\n%s", diff)
			}
		})
	}
}

func TestTheAnswerInParts(t *testing.T) {
	const full = "No space left on device"
	for _, tc := range []struct {
		name  string
		input files
		want  []string // summary, outcome, harm, ending
	}{
		{"over", files{"1": start(0, 1) + storageCrash(100, full) + start(637, 1) + busy(641, 800, 1)}, []string{
			"Broker 1 stopped at 2026-03-02 04:01:40 because the disk holding /data was full. It was down for 9 min, and has run since.",
			"It was running again at 04:10:40, and has run since.",
			"Broker 1 was down for 9 min. The input shows no lost records.",
			"The input ends at 2026-03-02 04:13:19.",
		}},
		{"over, in an input of days", files{"1": start(0, 1) + storageCrash(100, full) + start(637, 1) + checktest.Stop(2*day, 1)}, []string{
			"Broker 1 stopped at 2026-03-02 04:01:40 because the disk holding /data was full. It was down for 9 min.",
			"It was running again at 2026-03-02 04:10:40.",
			"Broker 1 was down for 9 min. The input shows no lost records.",
			"The input ends at 2026-03-04 04:00:02. Broker 1 was stopped on request at 2026-03-04 04:00:00.",
		}},
		{"twice", files{"1": start(0, 1) + storageCrash(100, full) + start(157, 1) + storageCrash(400, full) + start(517, 1)}, []string{
			"Broker 1 stopped at 2026-03-02 04:01:40 because the disk holding /data was full. That happened twice, the last at 04:06:40. It was down for 3 min in all.",
			"That happened twice, the last at 04:06:40. It was running again at 04:08:40.",
			"Broker 1 was down for 3 min in all. The input shows no lost records.",
			"The input ends at 2026-03-02 04:08:40. Broker 1 is up.",
		}},
		{"seen by a peer", files{"2": start(0, 2) + busy(4, 100, 2) + refusals(100, 131, 2, 1)}, []string{
			"Broker 1 went down at or before 2026-03-02 04:01:40. The input does not show it running again.",
			"The input does not show it running again.",
			"Broker 1 has been down for at least 30 s. The input shows no lost records.",
			"The input ends at 2026-03-02 04:02:10. Broker 2 is up.",
		}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			report := analyze(t, tc.input, rules.Options{})
			i := report.Incidents[0]
			if diff := cmp.Diff(tc.want, []string{i.Summary, i.Outcome, i.Harm, report.Ending.Summary}); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestTheEndingDoesNotRestOnAMarkThatTheLogOutlives(t *testing.T) {
	const readmitted = "[2026-03-02 04:30:00,000] INFO [Controller id=2] New broker startup callback for 1 (kafka.controller.KafkaController)\n"
	stopped := busy(0, 11, 1) + checktest.Stop(60, 1)
	for want, input := range map[string]files{
		"Broker 1 was stopped on request at 04:01:00.": {"1": stopped},
		"Broker 1 is up.":         {"1": stopped + busy(3600, 3901, 1)},
		"Brokers 1 and 2 are up.": {"1": stopped, "2": busy(0, 11, 2) + readmitted},
	} {
		if got := analyze(t, input, rules.Options{}).Ending.Summary; !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want it to end in %q", got, want)
		}
	}
}

func TestLinesWithoutAnIDAreNoFurtherBroker(t *testing.T) {
	const unnamed = "[2026-03-02 04:00:30,000] INFO starting (kafka.server.KafkaServer)\n"
	ending := analyze(t, files{"a/1": start(0, 1), "a/2": start(0, 2), "a/shared": unnamed}, rules.Options{}).Ending
	if want := "The input ends at 2026-03-02 04:00:30. Brokers 1 and 2 are up."; ending.Summary != want || len(ending.Processes) != 3 {
		t.Errorf("got %+v, want three logs and %q", ending, want)
	}
}

func TestResponsesAndTheirTimes(t *testing.T) {
	log := start(0, 1) + storageCrash(100, "No space left on device") + start(397, 1) + checktest.Stop(900, 1)
	i := analyze(t, files{"1": log}, rules.Options{}).Incidents[0]
	if len(i.Responses) != 1 || i.TimeToDetect == nil || i.TimeToRecover == nil {
		t.Fatalf("got %+v, %v and %v; want the one start, and both times", i.Responses, i.TimeToDetect, i.TimeToRecover)
	}
	got := []string{i.Responses[0].Text, i.TimeToDetect.Text, i.TimeToRecover.Text}
	if diff := cmp.Diff([]string{"broker 1 was started", "at most 4 min 57 s", "5 min"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEveryIncidentIsCounted(t *testing.T) {
	var log strings.Builder
	for n := 0.0; n < 30; n++ {
		log.WriteString(start(n*day, 1) + storageCrash(n*day+100, "No space left on device") + start(n*day+200, 1) + checktest.Stop(n*day+300, 1))
	}
	report := analyze(t, files{"1": log.String()}, rules.Options{})
	if report.IncidentCount != 30 || len(report.Incidents)+len(report.Unlisted) != 30 {
		t.Errorf("counted %d, listed %d and mentioned %d of 30", report.IncidentCount, len(report.Incidents), len(report.Unlisted))
	}
}

func sample(t *testing.T, name string) *rules.Report {
	t.Helper()
	input, folder := files{}, os.DirFS(filepath.Join("..", "samples", name))
	names, _ := fs.Glob(folder, "*")
	nested, _ := fs.Glob(folder, "*/*")
	for _, name := range append(names, nested...) {
		if text, err := fs.ReadFile(folder, name); err == nil {
			input[name] = string(text)
		}
	}
	return analyze(t, input, rules.Options{})
}

func TestAStepHasTheTimeOfItsProof(t *testing.T) {
	for _, name := range []string{"broker-killed-peers-only", "quorum-lost", "disk-full-restarted", "killed-and-restarted", "offsets-expired"} {
		i := sample(t, name).Incidents[0]
		for _, step := range append(i.Chain, i.Root) {
			if proof := step.Evidence[0]; proof.Time != step.Start || !proof.Output && !strings.Contains(proof.Text, step.Start[11:19]) {
				t.Errorf("%s: %q is at %s, and opens on %s", name, step.Text, step.Start, proof.Text)
			}
		}
	}
}

func TestTheHarmGivesTheDowntimeThatThePictureDraws(t *testing.T) {
	report := sample(t, "quorum-lost")
	if want := "Brokers 1 and 3 went down for at least 22 s."; !strings.HasPrefix(report.Incidents[0].Harm, want) {
		t.Errorf("got %q, want it to open with %q", report.Incidents[0].Harm, want)
	}
	if diff := cmp.Diff([]string{"25 10:36:55-25 10:37:17 down by others"}, lifeOf(report, "broker 3")); diff != "" {
		t.Errorf("spans (-want +got):\n%s", diff)
	}
}

func TestARootOpensOnWhatItSays(t *testing.T) {
	for name, parts := range map[string][]string{"certificate-expired": {"NotAfter: Wed Jan 01"}, "falling-behind": {" 508 ", " 2270 "}} {
		proof := sample(t, name).Incidents[0].Root.Evidence
		for _, part := range parts {
			if !slices.ContainsFunc(proof, func(e rules.Evidence) bool { return strings.Contains(e.Text, part) }) {
				t.Errorf("%s: no line of the root's proof holds %q", name, part)
			}
		}
	}
}
