package parse

import (
	"strings"
	"testing"
)

// Pastes are cut anywhere, and a short run of the fuzzer would not try every place.
func TestEveryCutIsRead(t *testing.T) {
	var inputs []string
	for _, tc := range append(allRecordCases(), csvCases()...) {
		inputs = append(inputs, tc.input)
	}
	for _, tc := range allDumpCases() {
		inputs = append(inputs, tc.input)
	}
	for _, input := range inputs {
		for end := range min(len(input), 400) {
			reader := NewDumpReader(100, func(Dump) {})
			err := eachRecord(strings.NewReader(input[:end]), Options{ChunkBytes: 512}, func(r *Record) {
				r.Origin()
				reader.Add(r)
			})
			if reader.Close(); err != nil {
				t.Fatalf("%q: %v", input[:end], err)
			}
		}
	}
}

func FuzzRecords(f *testing.F) {
	for _, tc := range allRecordCases() {
		if len(tc.input) < 1000 { // Long seeds slow the fuzzer down.
			f.Add(tc.input, uint8(40))
		}
	}
	f.Fuzz(func(t *testing.T, input string, size uint8) {
		last := strings.Count(input, "\n") + 1
		// Binary input is refused, and that is no failure.
		_ = eachRecord(strings.NewReader(input), Options{MaxLineBytes: 4 * int(size)}, func(r *Record) {
			if _, node := r.Origin(); node < 0 || r.Lines[0].Number < 1 || r.Lines[0].Number > last {
				t.Errorf("a record of node %d on line %d of %d", node, r.Lines[0].Number, last)
			}
		})
		// A chunk ends only above a run of lines, which one short input does not have.
		checkChunkSize(t, strings.Repeat(input+"\n", 2*streamReach), 1+int(size))
	})
}

func FuzzDumps(f *testing.F) {
	for _, tc := range allDumpCases() {
		f.Add(tc.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		const maxRows = 3
		dumps, _, _ := readDumps(input, maxRows) // Binary input is refused, and that is no failure.
		rows, last := 0, strings.Count(input, "\n")+1
		for _, dump := range dumps {
			if line := dump.Where().Line; line < 1 || line > last {
				t.Errorf("%T on line %d of %d", dump, line, last)
			}
			rows += rowsIn(dump)
		}
		if rows > maxRows {
			t.Errorf("kept %d rows, and the limit is %d", rows, maxRows)
		}
	})
}

// rowsIn counts what the row limit must bound.
func rowsIn(dump Dump) int {
	switch d := dump.(type) {
	case *GroupOffsets:
		return len(d.Rows)
	case *Topic:
		return len(d.Partitions)
	case *LogDirReplicas:
		return len(d.Replicas)
	case *ThreadDump:
		return len(d.Threads) + len(d.Deadlocks)
	case *Transactions:
		return len(d.Rows)
	case *Producers:
		return len(d.Rows)
	case *Reassignments:
		return len(d.Rows)
	case *Metrics:
		return len(d.Values)
	case *BrokerList:
		return len(d.Brokers)
	case *ConnectorStatus:
		return len(d.Tasks)
	case *Quota, *GroupMember, *GroupTotal, *QuorumReplica, *KubeEvent, *EndOffsetError:
		return 1
	}
	return 0
}

func FuzzCSV(f *testing.F) {
	for _, tc := range csvCases() {
		f.Add(tc.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, text := range []string{input, "time,level,message\n" + input} {
			entries, _ := readEntries(strings.NewReader(text), Options{}) // What came before an error must hold too.
			for _, e := range entries {
				if last := strings.Count(text, "\n") + 1; e.Line > last {
					t.Errorf("a record on line %d of %d", e.Line, last)
				}
			}
		}
	})
}
