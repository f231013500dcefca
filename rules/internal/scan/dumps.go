package scan

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	maxSmallDumps = 4096 // of each kind that is not bounded by the row limit
	// minPause is the shortest GC pause kept. It is above the 200 ms that G1 aims at by default, and a heap
	// that is full makes longer ones, which can add up.
	minPause = 250 * time.Millisecond
)

// dumpFold is a file's dump reader, and the record that it is reading.
type dumpFold struct {
	reader *parse.DumpReader
	entry  *entry
	kept   dumpStore
}

// foundDump is a dump whose writer and time are not settled yet.
type foundDump struct {
	*history.Dump
	writer writer
	zone   *time.Location // Input.Zone
}

func (f *fileFold) addDump(dump parse.Dump) {
	var whole history.Whole
	if d, isConfig := dump.(*parse.Config); isConfig {
		if history.IsKeptWhole(d) {
			whole = history.WholeOf(d)
		}
		known := len(d.Settings)
		maps.DeleteFunc(d.Settings, func(key string, _ parse.ConfigValue) bool { return !f.options.Settings[key] })
		if _, versioned := d.Settings["version"]; len(d.Settings) == 1 && versioned || len(d.Settings) == 0 && (d.Kind == "" || known == 0) {
			return // some other program's properties
		}
		d.Settings = maps.Clone(d.Settings)
	}
	source := dump.Where()
	s := f.stream([]byte(source.Stream))
	if s.tag != "" && s.roleByTag([]byte(source.Text)) == spec.Foreign {
		return
	}
	f.file.Dumps++
	f.totals.Kafka = true
	found := &foundDump{Dump: &history.Dump{Dump: dump, File: f.file.Name, Whole: whole}, zone: f.zone}
	found.writer = writer{role: s.host, node: s.node, place: s.name}
	if e := f.dumps.entry; e != nil && !isTable(dump) {
		if i := slices.IndexFunc(e.Lines, func(line parse.Line) bool { return line.Number == source.Line }); i >= 0 {
			found.writer = e.writer
			found.Around = &history.Context{}
			f.context.around(e.line+i, &found.Around.Before, &found.Around.After)
		}
	}
	f.dumps.kept.add(found)
}

// closeDumps takes the dumps that are still open, and returns how many rows were dropped at the limit.
func (f *fileFold) closeDumps() (dropped int) {
	dropped = f.dumps.reader.Close()
	short := f.dumps.reader.ShortPauses()
	f.file.Dumps += short
	f.totals.Kafka = f.totals.Kafka || short > 0
	return dropped
}

// inexactProblems names what a file's command output gave only in part.
func inexactProblems(inexact parse.Inexact) (problems []string) {
	if inexact.RoundedRows > 0 {
		rows := phrase.Count(inexact.RoundedRows, "table row")
		problems = append(problems, "a spreadsheet rounded a number in "+rows)
	}
	if inexact.DamagedRows > 0 {
		rows := phrase.Count(inexact.DamagedRows, "table row")
		problems = append(problems, "left out "+rows+" with a number that cannot be read")
	}
	if len(problems) > 0 {
		problems = append(problems, "send the tool's own output")
	}
	if inexact.AmbiguousDates > 0 {
		dates := phrase.Count(inexact.AmbiguousDates, "date line")
		problems = append(problems, "day and month cannot be told apart in "+dates+", so only the time of day is used")
	}
	return problems
}

// isTable reports whether the row limit bounds dumps of this kind.
func isTable(dump parse.Dump) bool { return rowsOf(dump) > 0 }

// isOfHost reports whether a dump tells of the machine or the process that it was taken on.
func isOfHost(dump parse.Dump) bool {
	_, isThreadDump := dump.(*parse.ThreadDump)
	return isThreadDump || !isTable(dump)
}

func isConfig(dump parse.Dump) bool {
	_, ok := dump.(*parse.Config)
	return ok
}

func rowsOf(dump parse.Dump) int {
	switch d := dump.(type) {
	case *parse.GroupOffsets:
		return 1 + len(d.Rows)
	case *parse.GroupReset:
		return 1 + len(d.Rows)
	case *parse.ThreadDump:
		return 1 + len(d.Threads)
	case *parse.Topic:
		return 1 + len(d.Partitions)
	case *parse.ConnectorStatus:
		return 1 + len(d.Tasks)
	case *parse.Transactions:
		return 1 + len(d.Rows)
	case *parse.Producers:
		return 1 + len(d.Rows)
	case *parse.Metrics:
		return 1 + len(d.Values)
	case *parse.GroupMember, *parse.GroupState, *parse.GroupTotal, *parse.QuorumReplica, *parse.Quota:
		return 1
	}
	return 0
}

// dumpStore keeps dumps in their order, within limits.
type dumpStore struct {
	tables          []*foundDump
	rows            int
	configs, pauses []*foundDump
	others          []*foundDump
	dropped         bool
}

func (s *dumpStore) add(d *foundDump) {
	switch d.Dump.Dump.(type) {
	case *parse.EndOffset: // recognised, but it cannot show a fault
	case *parse.Config:
		s.configs = s.keepLatest(append(s.configs, d))
	case *parse.GCPause:
		s.pauses = append(s.pauses, d)
		if len(s.pauses) > maxSmallDumps {
			slices.SortStableFunc(s.pauses, func(a, b *foundDump) int {
				return cmp.Compare(b.Dump.Dump.(*parse.GCPause).Duration, a.Dump.Dump.(*parse.GCPause).Duration)
			})
			s.pauses, s.dropped = slices.Delete(s.pauses, maxSmallDumps/2, len(s.pauses)), true
		}
	default:
		if rows := rowsOf(d.Dump.Dump); rows > 0 {
			s.tables, s.rows = append(s.tables, d), s.rows+rows
		} else {
			s.others = s.keepLatest(append(s.others, d))
		}
	}
}

// keepLatest drops the middle of a full list: the first dumps show a start, and the last the present.
func (s *dumpStore) keepLatest(dumps []*foundDump) []*foundDump {
	if len(dumps) <= maxSmallDumps {
		return dumps
	}
	s.dropped = true
	return slices.Delete(dumps, maxSmallDumps/4, maxSmallDumps*3/4)
}

func (s *dumpStore) all() []*foundDump { return slices.Concat(s.tables, s.configs, s.pauses, s.others) }
