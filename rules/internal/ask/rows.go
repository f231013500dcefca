package ask

import (
	"slices"
	"strconv"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/scan"
)

// row is a line of command output, whose columns say what a log's words would.
type row struct {
	subjects []history.Subject
	time     history.Time // of its command
}

// rows holds the lines of all tables that are about a group, a topic or a partition.
type rows map[history.RecordID]row

func newRows(h *history.History) rows {
	all := rows{}
	add := func(dump *history.Dump, line int, subjects ...history.Subject) {
		id := history.RecordID{File: dump.File, Line: line}
		all[id] = row{subjects: append(all[id].subjects, subjects...), time: dump.Time}
	}
	for _, g := range h.Dumps.Groups() {
		group := history.GroupNamed(g.Name)
		for _, snapshot := range g.Snapshots {
			add(snapshot.Dump, snapshot.Dump.Dump.(*parse.GroupOffsets).Header.Line, group)
			for _, r := range snapshot.Rows {
				add(snapshot.Dump, r.Line, group, partitionNamed(history.PartitionName(r)))
			}
		}
	}
	for _, state := range history.DumpsOf[*parse.GroupState](h.Dumps, history.Always) {
		add(state.Dump, state.Is.Line, history.GroupNamed(state.Is.Group))
	}
	for _, member := range history.DumpsOf[*parse.GroupMember](h.Dumps, history.Always) {
		add(member.Dump, member.Is.Line, history.GroupNamed(member.Is.Group))
	}
	for _, topic := range history.DumpsOf[*parse.Topic](h.Dumps, history.Always) {
		add(topic.Dump, topic.Is.Line, history.Subject{Kind: history.Topic, Name: topic.Is.Name})
		for _, p := range topic.Is.Partitions {
			add(topic.Dump, p.Line, partitionNamed(topic.Is.Name+"-"+strconv.Itoa(p.ID)))
		}
	}
	return all
}

func (r row) names(asked history.Subject) bool {
	for _, s := range r.subjects {
		if covers(asked, s) {
			return true
		}
	}
	return false
}

// HasPartition reports whether a partition fits the topic or the partition that was asked for, if one was.
func (q *Question) HasPartition(name string) bool {
	for _, s := range q.Named {
		if s.Kind != history.Group && !covers(s, partitionNamed(name)) {
			return false
		}
	}
	return true
}

// Group returns the name of the group that was asked for, or "".
func (q *Question) Group() string {
	if len(q.Named) > 0 && q.Named[0].Kind == history.Group {
		return q.Named[0].Name
	}
	return ""
}

// ByRow gives read each row of a table as a record of its own. Indented rows, such as those of kafka-topics, come as one.
func (n *Inquiry) ByRow(read scan.Reader) scan.Reader {
	return func(r *scan.Seen) {
		isRow := func(l parse.Line) bool { return n.rows[history.RecordID{File: r.File, Line: l.Number}].subjects != nil }
		if !r.MayHoldDump() || r.IsEntry || !slices.ContainsFunc(r.Lines[1:], isRow) {
			read(r)
			return
		}
		one, record := *r, *r.Record
		one.Record = &record
		for i := range r.Lines {
			record.Lines = r.Lines[i : i+1]
			read(&one)
		}
	}
}
