package rules_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
	"kafka-rca/rules/internal/check/checktest"
)

// seeded gives each property the same cases on every run.
func seeded() *rand.Rand { return rand.New(rand.NewPCG(2026, 3)) }

func TestWorkersAndChunkSizeNeverChangeTheReport(t *testing.T) {
	random := seeded()
	bundles := []files{{"flood.log": mixedLog(random, 600<<10, 3), "groups.txt": checktest.Table(0, "c-1", 1000, 9000)}}
	for _, tc := range incidents {
		bundles = append(bundles, tc.input)
	}
	for i, input := range bundles {
		want := analyze(t, input, rules.Options{Workers: 1})
		for range 3 {
			options := rules.Options{Workers: 1 + random.IntN(8), ChunkBytes: 1 << (6 + random.IntN(12))}
			if diff := cmp.Diff(want, analyze(t, input, options)); diff != "" {
				t.Fatalf("bundle %d with %d workers and chunks of %d (-want +got):\n%s", i, options.Workers, options.ChunkBytes, diff)
			}
		}
	}
}

func TestSkimmingRoutineRecordsNeverChangesTheReport(t *testing.T) {
	random := seeded()
	for range 20 {
		var log strings.Builder
		second, node := 0.0, 1
		for range 200 {
			second += []float64{0, 0.5, 0.5, 1, 3, -1, 400}[random.IntN(7)]
			switch random.IntN(30) {
			case 0:
				node = 1 + random.IntN(3)
			case 1:
				log.WriteString(at(second, "INFO Snapshot taken (org.apache.zookeeper.server.ZooKeeperServer)"))
			case 2:
				log.WriteString(checktest.StorageCrash(second, checktest.NoSpace))
			default:
				log.WriteString(checktest.Routine(second, node))
			}
		}
		checkSkimming(t, log.String())
		var composed strings.Builder
		service := 1
		for line := range strings.Lines(log.String()) {
			if line[0] == '[' && random.IntN(5) == 0 {
				service = 3 - service
			}
			fmt.Fprintf(&composed, "kafka-%d  | %s", service, line)
		}
		checkSkimming(t, composed.String())
	}
}

func TestSkimmingSyslogNeverChangesTheReport(t *testing.T) {
	random := seeded()
	messages := []string{
		"sshd[7]: Accepted publickey for deploy", "systemd[1]: Started Session 4 of user deploy.", "kafka[9]: Rolled a new segment",
		"kafka[9]: java.io.IOException: No space left on device", "systemd[1]: kafka.service: Main process exited, code=killed, status=9/KILL",
	}
	for range 20 {
		var log strings.Builder
		now := time.Date(2026, time.December, 31, 23, 0, 0, 0, time.UTC)
		for range 40 {
			message := messages[random.IntN(len(messages))]
			for range 1 + random.IntN(12) {
				now = now.Add([]time.Duration{0, time.Second, time.Second, -time.Second, 2 * time.Minute}[random.IntN(5)])
				log.WriteString(now.Format(time.Stamp) + " host " + message + "\n")
			}
			log.WriteString(now.Format(time.Stamp) + " host kafka[9]: INFO Deleted a segment (kafka.log.LogSegment)\n")
		}
		checkSkimming(t, log.String())
	}
}

// With a time window, each record takes the long way through the fold.
func checkSkimming(t *testing.T, log string) {
	t.Helper()
	input := files{"server.log": log}
	oneByOne := analyze(t, input, rules.Options{Since: time.Unix(1, 0)})
	oneByOne.Input.Assumptions = slices.DeleteFunc(oneByOne.Input.Assumptions, func(text string) bool {
		return strings.HasPrefix(text, "Only 1970")
	})
	diff := cmp.Diff(oneByOne, analyze(t, input, rules.Options{}))
	if diff != "" {
		t.Fatalf("(-one by one +skimmed):\n%s", diff)
	}
}

func TestFileOrderNeverChangesTheReport(t *testing.T) {
	random := seeded()
	for _, tc := range incidents {
		want, names := analyze(t, tc.input, rules.Options{}), slices.Sorted(maps.Keys(tc.input))
		for range 3 {
			random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
			got, err := builtIn(t).Analyze(t.Context(), tc.input.inOrder(names), rules.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s in the order %q (-want +got):\n%s", tc.name, names, diff)
			}
		}
	}
}

var wrappers = map[string]func(line string) string{
	"compose":  func(line string) string { return "\x1b[36mkafka_1  |\x1b[0m " + line },
	"CRI":      func(line string) string { return "2026-03-02T04:00:00.123456789Z stdout F " + line },
	"journald": func(line string) string { return "Mar 02 04:00:00 host kafka[812]: " + line },
	"grep":     func(line string) string { return "server.log:12:" + line },
	"mail":     func(line string) string { return "> " + line + "\r" },
	"docker": func(line string) string {
		text, _ := json.Marshal(map[string]string{"log": line + "\n", "stream": "stdout"}) // Strings always encode.
		return string(text)
	},
}

func TestAWrapperNeverChangesTheIncidents(t *testing.T) {
	random, names := seeded(), slices.Sorted(maps.Keys(wrappers))
	for _, tc := range incidents {
		for range 4 {
			wrapped, used := maps.Clone(tc.input), []string{}
			for _, file := range slices.Sorted(maps.Keys(tc.input)) {
				if !strings.HasPrefix(tc.input[file], "[2026-03-02 ") {
					continue
				}
				name := names[random.IntN(len(names))]
				used, wrapped[file] = append(used, name), ""
				for line := range strings.Lines(tc.input[file]) {
					wrapped[file] += wrappers[name](strings.TrimSuffix(line, "\n")) + "\n"
				}
			}
			if diff := cmp.Diff(tc.want, outline(analyze(t, wrapped, rules.Options{}))); diff != "" {
				t.Errorf("%s in %q (-want +got):\n%s", tc.name, used, diff)
			}
		}
	}
}

func TestRotatedAndOverlappingFilesCountEachRecordOnce(t *testing.T) {
	random, records := seeded(), slices.Collect(strings.Lines(peer))
	want := analyze(t, files{"server.log": peer}, rules.Options{}).Incidents[0].Chain[0].Count
	for range 20 {
		cut, copied := 1+random.IntN(len(records)-1), random.IntN(len(records))
		input := files{
			"server.log.2026-03-02-04": strings.Join(records[:cut], ""),
			"server.log":               strings.Join(records[cut:], ""),
			"kafkaServer.out":          strings.Join(records[copied:], ""),
		}
		if got := analyze(t, input, rules.Options{}).Incidents[0].Chain[0].Count; got != want || want != 39 {
			t.Errorf("cut at %d and copied from %d: %d records, and %d in one file; want 39", cut, copied, got, want)
		}
	}
}

// mixedLog writes about size bytes of a busy broker's log. Of every ten records, noisy ones are failures.
func mixedLog(random *rand.Rand, size, noisy int) string {
	var log strings.Builder
	for second := 0.0; log.Len() < size; second += 0.25 {
		n := random.IntN(1e6)
		switch kind := random.IntN(10); {
		case kind >= noisy && kind < 9:
			log.WriteString(at(second, "INFO [UnifiedLog partition=clicks-%d, dir=/data] Incremented log start offset to %d due to segment deletion (kafka.log.UnifiedLog)", n%24, n))
		case kind == 9:
			log.WriteString(at(second, "INFO [GroupCoordinator 1]: Preparing to rebalance group job-%d in state PreparingRebalance with old generation 0 (reason: Adding new member m)", n))
		case n%3 == 0:
			log.WriteString(at(second, "WARN Exporter %s lost a batch (com.example.Exporter)\njava.lang.IllegalStateException: closed%s", word(n), strings.Repeat("\n\tat com.example.Exporter.push(Exporter.java:40)", 12)))
		default:
			log.WriteString(at(second, "INFO [SocketServer nodeId=1] Failed authentication with /192.0.2.%d (Authentication failed: Invalid username or password)", n%256))
		}
	}
	return log.String()
}

// word spells a number in letters, which a template does not mask.
func word(n int) string {
	return strings.Map(func(r rune) rune { return r - '0' + 'a' }, fmt.Sprint(n))
}
