package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/groups"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// checkGroups judges each group that has command output, and looks for expiry among the others.
func (d *diagnosis) checkGroups() {
	logs := d.groupLogs()
	described := map[string]bool{}
	all := groups.Collect(d.facts.Dumps)
	for _, g := range all {
		name := g.Name
		if name == "" && len(all) == 1 && len(logs.names) == 1 {
			name = logs.names[0]
		}
		described[name] = true
		judged := &JudgedGroup{Group: g, Finding: g.Judge(d.history(logs, name, len(all) == 1))}
		if judged.gravity = g.Gravity(judged.Finding); len(g.Snapshots) > 0 {
			judged.lag = g.Last().Lag().Value
		}
		d.Groups = append(d.Groups, judged)
	}
	slices.SortStableFunc(d.Groups, func(a, b *JudgedGroup) int {
		return cmp.Or(cmp.Compare(b.gravity, a.gravity), cmp.Compare(b.lag, a.lag))
	})
	for _, g := range d.Groups[:min(len(d.Groups), maxEpisodes)] {
		if g.gravity > 0 {
			d.addFinding(g)
		}
	}
	d.checkOtherExpiries(logs, described)
}

func (d *diagnosis) addFinding(g *JudgedGroup) {
	f := g.Finding
	e := d.add(f.Cause, scan.NoNode, f.Confidence, f.Time, f.Quotes...)
	e.Group, e.Summary, e.Notes, e.gravity, e.lag = g.Name, f.Summary, f.Notes, g.gravity, g.lag
	if f.Since.Comparable(f.Time) {
		e.Start = f.Since
	}
	if len(g.Snapshots) > 0 && f.Cause != "partition-skew" {
		rows := filter(g.Last().Rows, func(row parse.GroupRow) bool { return row.Lag.Value != 0 || !row.Lag.Known && row.End.Value > 0 })
		for _, row := range rows[:min(len(rows), maxPartitions)] {
			e.set("partition", groups.PartitionName(row))
		}
	}
	if f.Row.Topic != "" {
		e.set("topic", f.Row.Topic)
		e.set("partition", groups.PartitionName(f.Row))
	}
}

// checkOtherExpiries reports the expiry of a group that has no table. Dead groups expire all the
// time, so it counts only if the group came back, if offsets are in question, or in an excerpt.
func (d *diagnosis) checkOtherExpiries(logs groupLogs, described map[string]bool) {
	asked := len(d.all("offsets-absent", "offsets-never-committed", "group-not-found")) > 0
	excerpt := d.isExcerpt() && len(d.Groups) == 0
	names := logs.names
	if len(names) == 0 && excerpt {
		names = []string{""}
	}
	for _, name := range names {
		if described[name] {
			continue
		}
		expiry := d.history(logs, name, name == "").Expiry
		if expiry == nil {
			continue
		}
		returned := slices.ContainsFunc(logs.created[name], func(s sighting) bool { return s.first.Millis > expiry.Time.Millis })
		if returned || asked || excerpt {
			e := d.add("offsets-expired", scan.NoNode, expiry.Confidence, expiry.Time, expiry.Quotes...)
			if e.Group, e.Notes = name, []string{expiry.Note}; name != "" {
				e.Clause = fmt.Sprintf("the offsets of group %s expired", name)
			}
		}
	}
}

// groupLogs is the coordinators' lines about groups, by name.
type groupLogs struct {
	names                     []string
	created, emptied, removed map[string][]sighting
}

func (d *diagnosis) groupLogs() groupLogs {
	var logs groupLogs
	known := map[string]bool{}
	byName := func(list []sighting) map[string][]sighting {
		index := map[string][]sighting{}
		for _, s := range list {
			if index[s.Name] = append(index[s.Name], s); !known[s.Name] && s.Name != "" {
				known[s.Name], logs.names = true, append(logs.names, s.Name)
			}
		}
		return index
	}
	logs.created = byName(slices.Concat(filter(d.sightings["group-rebalanced"], withSignal("first")), d.sightings["group-created"]))
	logs.emptied = byName(slices.Concat(d.sightings["group-emptied"], filter(d.sightings["member-left"], withSignal("consumer-protocol"))))
	logs.removed = byName(d.sightings["group-removed"])
	return logs
}

// history says what became of a group's offsets. alone is set when no other group could be meant.
func (d *diagnosis) history(logs groupLogs, name string, alone bool) groups.History {
	var h groups.History
	if setting, ok := d.Settings.Get("enable.auto.commit", scan.NoNode, name); ok && setting.Value == "false" && (setting.group == name || alone) {
		h.ManualCommit = setting.Quote
	}
	var emptied *sighting
	if list := logs.emptied[name]; len(list) > 0 {
		emptied = &list[len(list)-1]
	}
	switch removed := logs.removed[name]; {
	case len(removed) > 0 && removed[len(removed)-1].signal() == "deleted":
		h.Deleted = removed[len(removed)-1].quote
	case len(removed) > 0:
		d.readOldCleanup(&h, removed[len(removed)-1], logs.emptied[name])
	case emptied != nil:
		d.readNewCleanup(&h, logs.emptied[name], logs.created[name])
	case alone && len(logs.names) == 0:
		if sweeps := filter(d.sightings["offsets-swept"], withSignal("old-coordinator")); len(sweeps) > 0 {
			last := sweeps[len(sweeps)-1]
			h.Expiry = &groups.Expiry{Time: last.first, Confidence: spec.Possible, Quotes: []*scan.Quote{last.quote}, Note: "The expiry line names no group, so it may concern another one."}
		}
	case alone && len(logs.created[name]) == 0:
		h.Similar = spec.Closest(name, logs.names)
	}
	return h
}

// readOldCleanup reads the coordinator to 3.9. "Dead" alone says only that the group was empty
// and had no offsets; "Removed N expired offsets" right after it shows that they were just removed.
func (d *diagnosis) readOldCleanup(h *groups.History, dead sighting, emptied []sighting) {
	const samePass = 2 * time.Second
	i := slices.IndexFunc(d.sightings["offsets-swept"], func(s sighting) bool {
		return s.Writer == dead.Writer && s.last.Sub(dead.last) >= 0 && s.first.Sub(dead.last) <= samePass
	})
	before := filter(emptied, func(s sighting) bool { return isAfter(dead, s) })
	if i < 0 {
		h.RemovedEmpty = dead.quote
		return
	}
	expiry := &groups.Expiry{Time: dead.last, Confidence: spec.Likely, Quotes: []*scan.Quote{dead.quote, d.sightings["offsets-swept"][i].quote}}
	expiry.Note = "The coordinator removed the group, and in the same pass expired offsets."
	if len(before) > 0 && dead.last.Known() {
		idle := dead.last.Sub(before[len(before)-1].last)
		if retention, known := d.offsetsRetention(); known && idle < retention {
			h.RemovedEmpty = dead.quote // The offsets in that pass were another group's.
			return
		} else if known {
			expiry.Confidence = spec.Confirmed
		}
		expiry.Note = fmt.Sprintf("After %s without members, the coordinator removed the group and, in the same pass, expired offsets.", phrase.Duration(idle))
	}
	h.Expiry = expiry
}

// readNewCleanup reads the 4.x coordinator, which names no group. Its count of tombstones is the
// offsets plus the group's own records: one for a classic group, three under the consumer protocol.
func (d *diagnosis) readNewCleanup(h *groups.History, emptied, created []sighting) {
	retention, known := d.offsetsRetention()
	for _, empty := range emptied {
		own, classic := int64(3), empty.signal() == "classic"
		if classic {
			own = 1
		}
		for _, sweep := range d.sightings["offsets-swept"] {
			shard := empty.quote.Value("shard")
			if sweep.signal() != "new-coordinator" || !isAfter(sweep, empty) || shard != "" && shard != sweep.Name ||
				slices.ContainsFunc(created, func(s sighting) bool { return isAfter(s, empty) && isAfter(sweep, s) }) {
				continue
			}
			count, _ := strconv.ParseInt(sweep.quote.Value("count"), 10, 64)
			idle := sweep.first.Sub(empty.last)
			// Under the consumer protocol offsets age from their last commit, which may be long before the group emptied.
			young := slices.ContainsFunc(created, func(s sighting) bool { return isAfter(sweep, s) && sweep.first.Sub(s.first) < retention })
			if count > own && (!known || idle >= retention || !classic && !young) {
				h.RemovedEmpty = nil
				h.Expiry = &groups.Expiry{Time: sweep.first, Confidence: spec.Likely, Quotes: []*scan.Quote{empty.quote, sweep.quote}}
				h.Expiry.Note = fmt.Sprintf("The clean-up line names no group. It is on this group's coordinator partition, %s after the group emptied, and removes more records than a group without offsets has.", phrase.Duration(idle))
				break
			}
			if count == own && h.Expiry == nil {
				h.RemovedEmpty = sweep.quote
			}
		}
	}
}

func (d *diagnosis) offsetsRetention() (time.Duration, bool) {
	minutes := d.Settings.number("offsets.retention.minutes")
	return time.Duration(minutes) * time.Minute, minutes > 0
}
