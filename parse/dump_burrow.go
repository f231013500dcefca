package parse

import "cmp"

// burrowFormat is Burrow's answer to /v3/kafka/CLUSTER/consumer/GROUP/lag, or to /status, which
// leaves out the healthy partitions. It gives [GroupOffsets] and a [GroupTotal]. Burrow prints no log end.
var burrowFormat = format{
	words:     []string{`"current_lag"`, `"totallag"`},
	openings:  []string{`"group"`, `"topic"`, `"complete"`},
	newReader: newBurrowReader,
}

type burrowReader struct {
	*transcript
	jsonWalker
	table *GroupOffsets
	// first and committed are the "start" and the "end" of the open partition's window of commits.
	first, committed Number
}

func newBurrowReader(t *transcript) reader {
	r := &burrowReader{transcript: t}
	r.keys = []string{
		"group", "partition_count", "totallag", "maxlag",
		"topic", "partition", "owner", "client_id", "status", "current_lag", "start", "end", "offset",
	}
	r.closed = r.readObject
	return r
}

func (r *burrowReader) read(l *dumpLine) bool {
	r.begin(l)
	return false // Its cues are in other JSON too.
}

func (r *burrowReader) readObject(o *jsonObject) {
	switch {
	case o.key == "start":
		r.first = unlessNegative(o.number("offset"))
	case o.key == "end":
		r.committed = unlessNegative(o.number("offset"))
	case o.has("partition"):
		if o.has("current_lag") && o.key != "maxlag" && r.admitRow() { // maxlag repeats one of the partitions.
			r.addRow(o)
		}
		r.first, r.committed = Number{}, Number{}
	case o.has("group"):
		r.emitGroup(o)
	}
}

func (r *burrowReader) addRow(o *jsonObject) {
	s := o.source("current_lag")
	if r.table == nil {
		r.table = &GroupOffsets{Source: s, Type: ConsumerGroup, Partial: true}
	}
	row := GroupRow{
		Line: s.Line, Text: s.Text, Topic: o.text("topic"), Partition: intIn(o.text("partition")),
		Current: r.committed, Lag: o.number("current_lag"), ClientID: o.text("client_id"), Status: o.text("status"),
	}
	// Burrow calls a partition OK whenever it sees no lag, whatever its commits did.
	if row.Status == "OK" && r.committed.Known && r.committed.Value < r.first.Value {
		row.Status = "REWIND"
	}
	if o.has("owner") {
		row.Owner = cmp.Or(o.text("owner"), "-")
	}
	r.table.Rows = append(r.table.Rows, row)
}

func (r *burrowReader) emitGroup(o *jsonObject) {
	if r.table != nil {
		r.table.Group = o.text("group")
		r.table.Partial = len(r.table.Rows) != intIn(o.text("partition_count"))
	}
	r.emitTable()
	total := o.number("totallag")
	if !total.Known || !r.admitRow() {
		return
	}
	if o.text("status") == "NOTFOUND" {
		r.emit(&GroupState{Source: o.source("status"), Group: o.text("group"), State: "NOTFOUND"})
		return
	}
	r.emit(&GroupTotal{Source: o.source("totallag"), Group: o.text("group"), Lag: total.Value})
}

func (r *burrowReader) emitTable() {
	if r.table != nil {
		r.emit(r.table)
		r.table = nil
	}
}

func (r *burrowReader) flush() {
	r.closeAll()
	r.emitTable()
}
