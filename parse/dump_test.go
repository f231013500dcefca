package parse

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type dumpCase struct {
	name, input string
	want        []Dump
}

func on(line int) Source       { return Source{Line: line} }
func known(value int64) Number { return Number{Value: value, Known: true} }

// dated is a line whose stamp is so many milliseconds after 2026-01-31 10:08:30 UTC.
func dated(line int, millis int64) Source {
	return Source{Line: line, Stamp: Stamp{Millis: 1769854110000 + millis, Zoned: true, Detail: FullDate}}
}

// withoutText leaves out the copies of input lines, which TestDumpsQuoteTheirLine and TestATableKeepsItsOwnHeader check.
var withoutText = cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".Text" || p.Last().String() == ".Header" }, cmp.Ignore())

func TestATableKeepsItsOwnHeader(t *testing.T) {
	const header = "TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG"
	dumps, _, err := readDumps(header+"\norders 0 5 9 4\n$ kafka-consumer-groups.sh --describe --group b | grep orders\norders 0 5 9 4\n", 100)
	var got []Source
	for _, dump := range dumps {
		got = append(got, dump.(*GroupOffsets).Header)
	}
	if diff := cmp.Diff([]Source{{Line: 1, Text: header}, {}}, got); diff != "" || err != nil {
		t.Errorf("error %v; headers (-want +got):\n%s", err, diff)
	}
}

func runDumpCases(t *testing.T, cases []dumpCase, options ...cmp.Option) {
	t.Helper()
	for _, tc := range cases {
		t.Run(tc.name, func(t *testing.T) {
			got, _, err := readDumps(tc.input, 100)
			if diff := cmp.Diff(tc.want, got, withoutText, cmp.Options(options)); diff != "" || err != nil {
				t.Errorf("error %v; dumps (-want +got):\n%s", err, diff)
			}
		})
	}
}

func allDumpCases() []dumpCase {
	return slices.Concat(
		offsetCases(), groupCases(), groupDetailCases(), topicCases(), configCases(), diskCases(), logDirCases(),
		quorumCases(), jvmCases(), killCases(), dateCases(), threadCases(), transactionCases(), reassignmentCases(),
		quotaCases(), jmxCases(), kcatCases(), connectCases(), lagCases(),
	)
}

func TestDumpsQuoteTheirLine(t *testing.T) {
	for _, tc := range allDumpCases() {
		dumps, _, _ := readDumps(tc.input, 100) // runDumpCases checks the error.
		for _, dump := range dumps {
			s := dump.Where()
			if line := strings.Split(tc.input, "\n")[s.Line-1]; s.Text == "" || !strings.Contains(line, s.Text) {
				t.Errorf("%s: line %d is %q, and is quoted as %q", tc.name, s.Line, line, s.Text)
			}
		}
	}
}

func TestRowsPastTheLimitAreCounted(t *testing.T) {
	got, dropped, err := readDumps(lines(offsetsHeader, "billing orders 0 5 9 4 - - -", "billing orders 1 5 9 4 - - -", "billing orders 2 5 9 4 - - -"), 1)
	if diff := cmp.Diff([]Dump{behind(2, "billing", "-")}, got, withoutText, withoutGroupDetails); diff != "" || dropped != 2 || err != nil {
		t.Errorf("error %v; dropped %d, want 2; dumps (-want +got):\n%s", err, dropped, diff)
	}
}

func TestEveryCueWordIsFoundWhereverItStands(t *testing.T) {
	for i, f := range formats {
		for _, word := range f.words {
			if len(word) < minCueWord {
				t.Fatalf("%q is shorter than %d bytes", word, minCueWord)
			}
			for _, before := range []string{"x", "xx", "xxx"} {
				if cues.words.find([]byte(before+word))&(1<<i) == 0 {
					t.Errorf("%q is not found after %q", word, before)
				}
			}
		}
	}
}

func TestLinesThatNoReaderWantsAllocateNothing(t *testing.T) {
	input := strings.Repeat(lines(
		"Jan 31 10:08:30 a.example.com sshd[71]: Accepted publickey for deploy from 192.0.2.1 port 50022",
		"4711,widget,12,7,3,north",
		"[2026-01-31T10:08:30.000+0000][gc,heap     ] GC(7) Eden regions: 912->0(910)",
		"      [Object Copy (ms): Min: 2.9, Avg: 3.0, Max: 3.1, Diff: 0.2, Sum: 6.0]",
	), 100)
	var chunk Chunk
	if err := NewChunker(strings.NewReader(input), Options{}).Next(&chunk); err != nil {
		t.Fatal(err)
	}
	reader := NewDumpReader(100, func(d Dump) { t.Errorf("got %#v", d) })
	allocations := testing.AllocsPerRun(3, func() {
		chunk.Parse()
		for i := range chunk.Records {
			reader.Add(&chunk.Records[i])
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations for %d records", allocations, len(chunk.Records))
	}
}
