package incident

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	// maxCandidates is how many earlier findings of one condition are tried as an explanation.
	maxCandidates = 256
	// maxAnswers is how many groups' tables become incidents. The report's list of groups has all.
	maxAnswers = 200
	// recently is how near the end of the input something must reach, to go with what has no date.
	recently = time.Hour
)

// node is a finding in the forest of explanations.
type node struct {
	*check.Finding
	recovery *history.Burst
	until    history.Time // when it stopped doing harm
	isLatest bool         // of its condition and subject

	candidates []candidate
	explains   []*node // each node that has this one among its candidates
	isLive     bool    // it is an incident by itself, or something that is can explain it
	parent     *node
}

// candidate is a finding that can explain another, and how firmly.
type candidate struct {
	*node
	bond bond
}

type bond uint8

const (
	byCheck bond = iota
	byRecord
	bySubject
	byTime
)

type linker struct {
	history     *history.History
	catalog     *spec.Catalog
	nodes       []*node
	of          map[*check.Finding]*node
	byCondition map[string][]*node // in time order
}

// link gives each finding at most one parent, so that an effect belongs to one incident.
func link(catalog *spec.Catalog, h *history.History, found *check.Result) []*node {
	l := newLinker(catalog, h, found.Findings)
	for _, e := range found.Explains {
		propose(l.of[e.From], l.of[e.To], byCheck)
	}
	l.proposeByRecord()
	l.proposeByCatalogue()
	l.markLive()
	for _, b := range []bond{byCheck, byRecord, bySubject, byTime} {
		for _, n := range l.nodes {
			n.chooseParent(b)
		}
	}
	l.takeInPreludes(found.Precedes)
	return l.nodes
}

func newLinker(catalog *spec.Catalog, h *history.History, findings []*check.Finding) *linker {
	l := &linker{history: h, catalog: catalog, of: map[*check.Finding]*node{}, byCondition: map[string][]*node{}}
	answers := answersIn(findings)
	listed := map[*check.Finding]bool{}
	for _, f := range answers[:min(len(answers), maxAnswers)] {
		listed[f] = f.Answer.Gravity > 0
	}
	type kind struct {
		of      check.Ref
		subject history.Subject
	}
	latest := map[kind]*node{}
	for _, f := range findings {
		if !f.Condition.IsFault() || f.Answer != nil && !listed[f] {
			continue
		}
		n := &node{Finding: f, recovery: check.RecoveryOf(h, f)}
		n.until = check.EndOfHarm(f, n.recovery)
		l.nodes, l.of[f], latest[kind{f.Of, f.Subject}] = append(l.nodes, n), n, n
		l.byCondition[f.Condition.ID] = append(l.byCondition[f.Condition.ID], n)
	}
	for _, n := range latest {
		n.isLatest = true
	}
	return l
}

func propose(from, to *node, b bond) {
	if from != nil && to != nil && from != to {
		to.candidates, from.explains = append(to.candidates, candidate{from, b}), append(from.explains, to)
	}
}

// proposeByRecord lets a cause explain an effect that was raised by the same record.
func (l *linker) proposeByRecord() {
	causes := map[history.RecordID][]*node{}
	for _, n := range l.nodes {
		for _, b := range n.Bursts {
			if record := b.Quote.Record(); n.Condition.Kind == spec.Cause && !slices.Contains(causes[record], n) {
				causes[record] = append(causes[record], n)
			}
		}
	}
	for _, n := range l.nodes {
		var proposed []*node
		for _, b := range n.Bursts {
			for _, cause := range causes[b.Quote.Record()] {
				if n.Condition.Kind == spec.Effect && !slices.Contains(proposed, cause) {
					proposed = append(proposed, cause)
					propose(cause, n, byRecord)
				}
			}
		}
	}
}

// proposeByCatalogue follows the rules' links. Subject and time can only veto one.
func (l *linker) proposeByCatalogue() {
	for _, c := range l.catalog.Conditions {
		if len(l.byCondition[c.ID]) == 0 {
			continue
		}
		for _, rule := range l.catalog.LinksFrom(c.ID) {
			firmness := bySubject
			if rule.Join == spec.AnyPlace {
				firmness = byTime
			}
			for _, to := range l.byCondition[rule.ID] {
				for _, from := range l.earlier(c.ID, to, rule) {
					if from.SharesRecord(to.Finding) {
						propose(from, to, byRecord)
					} else {
						propose(from, to, firmness)
					}
				}
			}
		}
	}
}

// earlier returns the latest few findings of a condition that a link allows as the explanation of another.
func (l *linker) earlier(id string, to *node, rule spec.Link) (found []*node) {
	const enough = 4
	all := l.byCondition[id]
	late := to.From.Add(check.LateNotice)
	end := sort.Search(len(all), func(i int) bool { return all[i].From.Compare(late) > 0 })
	// After those that begin in time come the snapshots taken later, and the findings without a date.
	for _, list := range [][]*node{all[max(0, end-maxCandidates):end], all[max(end, len(all)-maxCandidates):]} {
		taken := 0
		for _, from := range slices.Backward(list) {
			if taken < enough && joins(from, to, rule.Join) && l.inTime(from, to, rule.Within) {
				found, taken = append(found, from), taken+1
			}
		}
	}
	return found
}

// places returns the processes on which a finding happened, as far as is known.
func places(n *node) []history.Subject {
	if n.Subject.Kind != history.Nobody && n.Subject.Kind != history.Group || len(n.Bursts) == 0 {
		return []history.Subject{n.Subject}
	}
	return n.Bursts[:min(len(n.Bursts), maxCandidates)].Writers()
}

func joins(from, to *node, join spec.Join) bool {
	switch join {
	case spec.SameNode:
		return slices.ContainsFunc(places(from), func(a history.Subject) bool {
			return slices.ContainsFunc(places(to), a.MayBe)
		})
	case spec.SameGroup:
		a, b := from.Value("group"), to.Value("group")
		return a == b || a == "" || b == ""
	}
	// What went wrong inside a client explains nothing on a broker.
	return !from.Subject.IsClient() || to.OnlyClients() || !slices.ContainsFunc(places(to), history.Subject.IsNode)
}

func (l *linker) inTime(from, to *node, within time.Duration) bool {
	if !from.From.Comparable(to.From) {
		return l.fitsUndated(from, to, within)
	}
	if from.Snapshot { // It does not show when it began.
		return !to.until.Before(from.From.Add(-within)) && to.From.Sub(from.until) <= within
	}
	until := from.until
	if to.Condition.Does == spec.FailsStart && from.Condition.Does == spec.EndsRun {
		until = from.To // A later start that fails has a reason of its own.
	}
	if to.Condition.Does == spec.FailsStart && from.Condition.Subject == spec.OfClient && !l.isLoggedInStart(from, to) {
		return false
	}
	begins := to.From
	if to.Snapshot {
		begins = to.To
	}
	comesAfter := from.From.Sub(begins) > check.LateNotice || from.From.Sub(to.To) > check.ClockSkew
	wasOver := from.recovery != nil && to.From.Sub(from.recovery.From) > check.CalmTime
	return !comesAfter && !wasOver && to.From.Sub(until) <= within
}

// isLoggedInStart reports whether a failed start has lines of a fault, which may else be any client's.
func (l *linker) isLoggedInStart(fault, failed *node) bool {
	run := l.history.RunAt(failed.Subject, failed.From)
	if run == nil || run.Began == nil || len(fault.Bursts) == 0 {
		return true
	}
	start := history.Span{From: run.Began.From, To: failed.To}
	return slices.ContainsFunc(fault.Bursts, func(b *history.Burst) bool { return b.Overlaps(start) })
}

// fitsUndated links what has no date to the end of the input, or else to the latest of its kind.
func (l *linker) fitsUndated(from, to *node, within time.Duration) bool {
	end := l.history.Span.To
	if to.Snapshot && !to.From.Known() {
		wasOver := from.recovery != nil && end.Sub(from.recovery.From) > check.CalmTime
		return !wasOver && end.Sub(from.until) <= max(within, check.CalmTime)
	}
	dated := from
	if to.From.Detail > from.From.Detail {
		dated = to
	}
	return dated.isLatest && !from.Snapshot || end.Sub(dated.until) <= recently
}

func (l *linker) markLive() {
	var mark func(*node)
	mark = func(n *node) {
		if !n.isLive {
			n.isLive = true
			for _, next := range n.explains {
				mark(next)
			}
		}
	}
	for _, n := range l.nodes {
		if n.Weight == check.Full {
			mark(n)
		}
	}
}

// chooseParent takes the nearest of the candidates with one bond, unless the node has a parent already.
func (n *node) chooseParent(b bond) {
	if n.parent != nil {
		return
	}
	fit := history.Filter(n.candidates, func(c candidate) bool { return c.bond == b && c.isLive && c.root() != n })
	if len(fit) == 0 {
		return
	}
	beginsLater := func(c candidate) bool { return c.From.Sub(n.From) > check.ClockSkew }
	n.parent = slices.MinFunc(fit, func(x, y candidate) int {
		return cmp.Or(
			cmp.Compare(x.Weight, y.Weight),
			falseFirst(x.Subject != n.Subject, y.Subject != n.Subject),
			falseFirst(beginsLater(x), beginsLater(y)),
			y.From.Compare(x.From),
		)
	}).node
}

func (n *node) root() *node {
	for n.parent != nil {
		n = n.parent
	}
	return n
}
