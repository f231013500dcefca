package rules

import (
	"cmp"
	"slices"
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/scrub"
	"kafka-rca/rules/internal/spec"
)

var standingNames = map[incident.Standing]string{
	incident.Now: "now", incident.Over: "over", incident.Background: "background", incident.Hiccup: "hiccup",
}

func (b builder) incident(s *narrate.Story) Incident {
	c, advice := s.Root.Condition, s.Advice()
	i := Incident{
		Verdict: Verdict{
			Cause: s.Cause(), Confidence: string(s.Confidence), Node: nodeID(s.Subject),
			Summary: s.Headline(), Status: string(s.Status), Reason: s.Reason(),
		},
		Title: c.Title, Subject: b.subject(s.Subject), Standing: standingNames[s.Standing], Impact: Impact(s.Impact),
		Start: s.From.Exact(), End: s.To.Exact(), Recovery: newRecovery(s), Affected: newAffected(s), Losses: newLosses(s),
		Explanation: c.Explain, Notes: list(s.Notes()), Evidence: evidenceOfAll(s.Root.Proof, false),
		Root: b.step(s, s.Root), Chain: b.chain(s), Settings: newSettings(s), Factors: each(s.Factors(), newFactor),
		Confirm: list(advice.Confirm), Warnings: list(advice.Warnings), Fix: list(advice.Fix), Collect: list(advice.Collect),
		NextStep: cmp.Or(slices.Concat(advice.Fix, advice.Collect)...),
	}
	if s.Cause() == incident.Undetermined {
		proof := s.Root.Proof
		if reason := s.ReasonQuote(); reason != nil {
			proof = slices.Insert(slices.Clone(proof), 1, reason)
		}
		i.Confidence, i.Evidence = string(spec.Possible), evidenceOfAll(proof, true)
	}
	return i
}

func newFactor(f narrate.Factor) Factor {
	return Factor{ID: f.ID, Text: f.Text, Evidence: matchedLine(f.Quote)}
}

func newSettings(s *narrate.Story) []Setting {
	all := []Setting{}
	for _, key := range s.Root.Condition.Settings {
		if setting, ok := s.Setting(key); ok {
			// A value is a secret by its key, which the walk over the report sees apart from it.
			value := strings.TrimPrefix(scrub.Text(key+"="+setting.Value), key+"=")
			all = append(all, Setting{Key: key, Value: value, File: setting.Quote.File, Line: setting.Quote.Match.Number})
		}
	}
	return all
}

func (b builder) step(s *narrate.Story, f *check.Finding) Step {
	step := Step{
		Condition: f.Condition.ID, Text: s.Step(f).Clause(), Node: nodeID(f.Subject), Subject: b.subject(f.Subject),
		Count: f.Count, Unit: "line", Evidence: evidenceOfAll(f.Proof[:1], f.Condition.Kind == spec.Effect),
	}
	if f.Timed() {
		step.Start, step.End = f.From.Exact(), f.To.Exact()
	}
	if f.Condition.Does.LeavesDown() || len(f.Bursts) == 0 || f.Values["times"] != "" { // The last has its count in its text.
		step.Count, step.Unit = 1, "time"
	}
	return step
}

// chain lists the steps and the root's repeats in time order; for an undetermined cause, the root too.
// The later rounds of a loop become one step with a count.
func (b builder) chain(s *narrate.Story) []Step {
	const maxRounds = 4
	findings := slices.Concat(s.Repeats, s.Steps)
	slices.SortStableFunc(findings, (*check.Finding).Compare)
	if s.Cause() == incident.Undetermined {
		findings = slices.Insert(findings, 0, s.Root)
	}
	type kind struct {
		of      check.Ref
		subject history.Subject
	}
	chain, places := []Step{}, map[kind][]int{}
	for _, f := range findings {
		earlier := places[kind{f.Of, f.Subject}]
		if len(earlier) < maxRounds {
			places[kind{f.Of, f.Subject}], chain = append(earlier, len(chain)), append(chain, b.step(s, f))
			continue
		}
		last := &chain[earlier[maxRounds-1]]
		last.End = max(last.End, f.To.Exact())
		if last.Unit == "time" {
			last.Count++
		} else {
			last.Count += f.Count
		}
	}
	return chain
}

func newRecovery(s *narrate.Story) *Recovery {
	if s.Recovery == nil {
		return nil
	}
	recovery := &Recovery{Text: s.RecoveryText(), Evidence: matchedLine(s.Recovery.Quote)}
	if !s.Recovery.Quote.Borrowed {
		recovery.Time = s.Recovery.From.Exact()
	}
	if down := s.Downtime(); down > 0 {
		recovery.DownSeconds = new(down.Seconds())
	}
	return recovery
}

func newLosses(s *narrate.Story) []Loss {
	all := []Loss{}
	for _, f := range s.Findings() {
		for _, lost := range f.Losses {
			loss := Loss{Partition: lost.Partition, Kind: lost.Kind}
			if lost.Counted {
				loss.From, loss.To, loss.Records = new(lost.From), new(lost.To), new(lost.To-lost.From)
			}
			all = append(all, loss)
		}
	}
	return all
}

func newAffected(s *narrate.Story) Affected {
	affected := Affected{Brokers: []string{}, Partitions: []string{}, Groups: []string{}}
	findings := s.Findings()
	for _, f := range findings[:min(len(findings), maxListed)] {
		servers := []history.Subject{f.Subject}
		if f.Condition.Subject == spec.OfCluster {
			servers = append(servers, f.Bursts.Writers()...)
		}
		for _, server := range history.Filter(servers, history.Subject.IsNode) {
			affected.Brokers = appendNew(affected.Brokers, server.Name)
		}
		affected.Partitions = appendNew(affected.Partitions, f.Partitions...)
		for _, q := range f.Quotes() {
			affected.Partitions = appendNew(affected.Partitions, q.Value("partition"))
		}
		affected.Groups = appendNew(affected.Groups, f.Value("group"))
	}
	slices.Sort(affected.Partitions)
	affected.Partitions = affected.Partitions[:min(len(affected.Partitions), maxListed)]
	return affected
}
