package render

import (
	"cmp"
	"fmt"
	"slices"

	"kafka-rca/rules"
)

// groupList is the consumer groups that matter, and a count of the rest.
type groupList struct {
	Shown []group
	Rest  string // "" if all are shown
}

type group struct {
	rules.Group
	Caption string // its lag and its state
	Fault   string // a cause id; "" if it has none
	Trend   []snapshot
}

type snapshot struct {
	rules.Snapshot
	Name string
}

// Groups with a fault are shown up to faultyGroups. Those without one only fill the list up to fewGroups.
const faultyGroups, fewGroups = 20, 5

func newGroupList(report *rules.Report, c clock) (list groupList) {
	var faulty, healthy []rules.Group
	for _, g := range report.Groups {
		if g.Healthy {
			healthy = append(healthy, g)
		} else {
			faulty = append(faulty, g)
		}
	}
	room := max(fewGroups-len(faulty), 0)
	if len(faulty) > 0 && len(healthy) > room {
		room = 0 // A few of many would look as if they were chosen for a reason.
	}
	for _, g := range slices.Concat(head(faulty, faultyGroups), head(healthy, room)) {
		list.Shown = append(list.Shown, newGroup(g, report.Incidents, c))
	}
	var rest []string
	if more := max(len(faulty)-faultyGroups, 0) + report.UnlistedGroups.Faulty; more > 0 {
		rest = append(rest, count(more, "more group")+" with a fault, none graver")
	}
	if more := max(len(healthy)-room, 0) + report.UnlistedGroups.Healthy; more > 0 {
		rest = append(rest, count(more, "group")+" without a fault")
	}
	if len(rest) > 0 {
		list.Rest = "Not shown: " + joined("; ", rest...) + ". The JSON report lists every group."
	}
	return list
}

func newGroup(found rules.Group, incidents []rules.Incident, c clock) group {
	g := group{Group: found, Caption: fmt.Sprintf("lag %s on %s", figure(found.Lag), count(found.Partitions, "partition"))}
	g.Name = cmp.Or(found.Name, "(no name)")
	if found.State != "" {
		g.Caption += ", state " + found.State
	}
	if !isHealthy(found.Finding) {
		g.Fault = found.Finding
	}
	g.Notes = slices.DeleteFunc(slices.Clone(found.Notes), func(note string) bool {
		return slices.ContainsFunc(incidents, func(i rules.Incident) bool { return i.Subject.Name == found.Name && slices.Contains(i.Notes, note) })
	})
	g.Rows = slices.Clone(found.Rows)
	slices.SortStableFunc(g.Rows, func(a, b rules.GroupRow) int { return cmp.Compare(lagSize(b.Lag), lagSize(a.Lag)) })
	for i, taken := range found.Snapshots {
		g.Trend = append(g.Trend, snapshot{Snapshot: taken, Name: cmp.Or(c.at(taken.Time), fmt.Sprint("snapshot ", i+1))})
	}
	return g
}

// lagSize orders lags by their distance from zero, and an unknown one last.
func lagSize(lag *int64) int64 {
	if lag == nil {
		return -1
	}
	return max(*lag, -*lag)
}

func partitionName(row rules.GroupRow) string { return fmt.Sprintf("%s-%d", row.Topic, row.Partition) }
