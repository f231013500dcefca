package ask

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/spec"
)

// Tie is how closely an incident concerns what was asked, the closest first.
type Tie uint8

// The ties.
const (
	Own       Tie = iota // its findings or its lines name the subject
	Witnessed            // the node logged it, and is not at fault
	Meanwhile            // a server that the subject uses failed while something happened to the subject
	Unrelated
)

// Chosen is an incident that a question concerns.
type Chosen struct {
	*incident.Incident
	Tie Tie
}

// closeBy is how long after a failure its last effects are logged, and how exact a typed time is.
const closeBy = time.Minute

// Incidents returns those that the question concerns, the answer first.
func (n *Inquiry) Incidents() (chosen []Chosen) {
	for _, i := range n.Result.Incidents {
		if tie := n.tieOf(i); tie != Unrelated && n.Window.Admits(n.spanOf(i)) {
			chosen = append(chosen, Chosen{i, tie})
		}
	}
	if n.IsEmpty() {
		return chosen
	}
	own := history.Filter(chosen, func(c Chosen) bool { return c.Tie == Own })
	rank := func(c Chosen) int {
		switch {
		case c.Standing == incident.Background && n.Window.IsSet():
			return int(Unrelated)
		case c.Tie == Meanwhile && n.saysMore(c, own):
			return -1
		}
		return int(c.Tie)
	}
	slices.SortStableFunc(chosen, func(a, b Chosen) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(n.distance(a), n.distance(b)))
	})
	return chosen
}

// saysMore reports whether the failure of a server is a better answer than all the subject's own incidents.
// It is if each of them has no cause, or began during the failure and has a cause that no line states.
func (n *Inquiry) saysMore(failure Chosen, own []Chosen) bool {
	during := Window{Span: n.spanOf(failure.Incident)}
	hasOwnReason := func(c Chosen) bool {
		isSymptom := c.Confidence != spec.Confirmed && during.Admits(history.At(c.From))
		return c.Cause() != incident.Undetermined && !isSymptom
	}
	return failure.Cause() != incident.Undetermined && !slices.ContainsFunc(own, hasOwnReason)
}

func (n *Inquiry) distance(c Chosen) time.Duration {
	return max(n.Window.distance(n.spanOf(c.Incident)), closeBy)
}

// spanOf lets an incident that still fails last to the end of the input, and dates an undated dump there.
func (n *Inquiry) spanOf(i *incident.Incident) history.Span {
	end := history.At(n.History.Span.To)
	span := history.Span{From: i.From, To: i.OverAt()}
	switch {
	case !i.From.Known() && i.Root.Snapshot:
		return end
	case i.Status == incident.Ongoing && span.From.Comparable(end.To):
		return span.Join(end)
	}
	return span
}

// tieOf returns the loosest tie to any of the subjects.
func (n *Inquiry) tieOf(i *incident.Incident) Tie {
	tie := Own
	if n.HasNode() {
		tie = n.tieToNode(i)
	}
	for _, t := range n.trails {
		switch {
		case n.owns(t, i):
		case n.failedBeneath(t, i):
			tie = max(tie, Meanwhile)
		default:
			return Unrelated
		}
	}
	return tie
}

func (n *Inquiry) tieToNode(i *incident.Incident) Tie {
	findings := i.Findings()
	isDown := func(f *check.Finding) bool { return f.Subject == n.Node && f.Condition.Does.LeavesDown() }
	switch {
	case i.Subject == n.Node, slices.ContainsFunc(findings, isDown):
		return Own
	case i.Subject.Kind == history.Group && n.Group() == "": // A coordinator only keeps a group's books.
		return Unrelated
	case slices.ContainsFunc(findings, n.isOnNode):
		return Witnessed
	}
	return Unrelated
}

func (n *Inquiry) isOnNode(f *check.Finding) bool {
	return f.Subject == n.Node || slices.ContainsFunc(f.Bursts, func(b *history.Burst) bool { return b.Writer == n.Node })
}

func (n *Inquiry) owns(t *trail, i *incident.Incident) bool {
	return slices.ContainsFunc(i.Findings(), func(f *check.Finding) bool { return n.touches(t, f) })
}

func (n *Inquiry) touches(t *trail, f *check.Finding) bool {
	isOfItsTopic := t.Kind == history.Partition && len(f.Partitions) == 0 &&
		f.Subject == history.Subject{Kind: history.Topic, Name: TopicOf(t.Name)}
	return covers(t.Subject, f.Subject) || isOfItsTopic || t.Subject == groupOf(f.Subject) || f.Values[string(t.Kind)] == t.Name ||
		slices.ContainsFunc(f.Partitions, func(name string) bool { return covers(t.Subject, partitionNamed(name)) }) ||
		slices.ContainsFunc(f.Losses, func(l check.Loss) bool { return covers(t.Subject, partitionNamed(l.Partition)) }) ||
		slices.ContainsFunc(f.Bursts, func(b *history.Burst) bool { return t.bursts[b] }) ||
		slices.ContainsFunc(f.Proof, func(q *history.Quote) bool {
			return n.rows[history.RecordID{File: q.File, Line: q.Match.Number}].names(t.Subject)
		})
}

// groupOf returns the group in which a Streams application or a sink connector reads, or the zero subject.
func groupOf(s history.Subject) history.Subject {
	switch s.Kind {
	case history.Application:
		return history.GroupNamed(s.Name)
	case history.Connector:
		return history.GroupNamed("connect-" + s.Name)
	case history.Task: // It is named as a partition is.
		return history.GroupNamed("connect-" + TopicOf(s.Name))
	}
	return history.Subject{}
}

// failedBeneath needs both a server that the subject uses, and a sign that the subject felt it.
func (n *Inquiry) failedBeneath(t *trail, i *incident.Incident) bool {
	if i.Subject.IsClient() || i.Subject.Kind == history.Group || i.Impact.Rank() < spec.Unavailable.Rank() || !i.From.Known() {
		return false
	}
	during := Window{Span: n.spanOf(i).Widen(closeBy)}
	suffered := slices.ContainsFunc(n.Result.Incidents, func(other *incident.Incident) bool {
		return during.Admits(history.At(n.spanOf(other).From)) && covers(t.Subject, other.Subject)
	})
	// An event from just before the failure is no sign of it, nor is one of a subject that came only later.
	during.From = i.From
	cameLater := t.first.After(n.spanOf(i).To)
	stirred := slices.ContainsFunc(n.events, func(e Event) bool {
		return during.Admits(e.Span) && (!cameLater || e.Kind != nil && e.Kind.Resumes)
	})
	isUsed := t.hosts[i.Subject] || i.Subject.Kind == history.Nobody || n.holdsReplica(t.Subject, i.Subject)
	return suffered && (isUsed || t.Kind == history.Group) || stirred && isUsed
}

func (n *Inquiry) holdsReplica(of, server history.Subject) bool {
	id, named := server.ID()
	return named && slices.ContainsFunc(n.History.Settings.Partitions, func(row history.PartitionRow) bool {
		return slices.Contains(row.Replicas, id) && covers(of, partitionNamed(row.Name()))
	})
}

// Concerns reports whether a finding belongs on the timeline of the question's subjects.
func (n *Inquiry) Concerns(f *check.Finding) bool {
	if n.HasNode() && !n.isOnNode(f) {
		return false
	}
	return !slices.ContainsFunc(n.trails, func(t *trail) bool { return !n.touches(t, f) })
}

// Narrow returns the result with only what the question concerns.
func (n *Inquiry) Narrow(chosen []Chosen) *incident.Result {
	result := *n.Result
	result.Incidents = nil
	for _, c := range chosen {
		result.Incidents = append(result.Incidents, c.Incident)
	}
	result.Brief = history.Filter(result.Brief, func(f *check.Finding) bool { return n.Concerns(f) && n.Window.Admits(f.Span) })
	result.Answers = history.Filter(result.Answers, n.wantsTable)
	result.Account.Leads = nil
	for _, lead := range n.Result.Account.Leads {
		own := *lead
		own.Bursts = lead.Bursts.Where(n.fitsBurst)
		if len(own.Bursts) > 0 {
			result.Account.Leads = append(result.Account.Leads, &own)
		}
	}
	return &result
}

func (n *Inquiry) fitsBurst(b *history.Burst) bool {
	isOnNode := !n.HasNode() || b.Writer == n.Node || b.About == n.Node
	return isOnNode && n.Window.Admits(b.Span) && !slices.ContainsFunc(n.trails, func(t *trail) bool { return !t.bursts[b] })
}

func (n *Inquiry) wantsTable(answer *check.Finding) bool {
	group := answer.Answer.Group
	if n.Group() != "" {
		return group.Name == n.Group()
	}
	if n.HasNode() || len(group.Snapshots) == 0 || group.Last().Time.Known() && !n.Window.Admits(history.At(group.Last().Time)) {
		return n.IsEmpty()
	}
	for _, row := range group.Last().Rows {
		if n.HasPartition(history.PartitionName(row)) {
			return true
		}
	}
	return false
}
