package rules

import (
	"cmp"
	"slices"
	"strings"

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
		Explanation: c.Prose().Explain, Notes: list(s.Notes()), Evidence: proofOf(s, s.Root.Proof, false),
		Root: b.step(s, s.Root), Chain: b.chain(s), Settings: newSettings(s), Factors: each(s.Factors(), newFactor),
		Confirm: list(advice.Confirm), Warnings: list(advice.Warnings), Fix: list(advice.Fix), Collect: list(advice.Collect),
		NextStep: cmp.Or(slices.Concat(advice.Fix, advice.Collect)...), KnownBugs: newKnownBugs(s),

		What: s.What(), Outcome: s.Outcome(), Harm: s.Harm(), Responses: b.responses(s),
		Downtime: newLapse(s.Downtime()), TimeToDetect: newLapse(s.TimeToDetect()), TimeToRecover: newLapse(s.TimeToRecover()),
	}
	if s.Cause() == incident.Undetermined {
		proof := s.Root.Proof
		if reason := s.ReasonQuote(); reason != nil {
			proof = slices.Insert(slices.Clone(proof), 1, reason)
		}
		i.Confidence, i.Evidence = string(spec.Possible), proofOf(s, proof, true)
	}
	return i
}

func newFactor(f narrate.Factor) Factor {
	return Factor{ID: f.ID, Text: f.Text, Evidence: matchedLine(f.Quote)}
}

func newSettings(s *narrate.Story) []Setting {
	all := []Setting{}
	for _, setting := range s.SettingsShown() {
		// A value is a secret by its key, which the walk over the report sees apart from it.
		value := strings.TrimPrefix(scrub.Text(setting.Key+"="+setting.Value), setting.Key+"=")
		all = append(all, Setting{
			Key: setting.Key, Value: value, File: setting.Quote.File, Line: setting.Quote.Match.Number, Scope: setting.Scope,
		})
	}
	return all
}

func newRecovery(s *narrate.Story) *Recovery {
	if s.Recovery == nil {
		return nil
	}
	recovery := &Recovery{Text: s.RecoveryText(), Evidence: matchedLine(s.Recovery.Quote)}
	if !s.Recovery.Quote.Borrowed {
		recovery.Time = s.Recovery.From.Exact()
	}
	if down := s.Downtime(); down != nil && recovery.Time != "" && !down.MayBeShorter && !down.InParts {
		recovery.DownSeconds = new(down.Length.Seconds())
	}
	return recovery
}

func newLapse(l *narrate.Lapse) *Lapse {
	if l == nil {
		return nil
	}
	return &Lapse{Seconds: l.Length.Seconds(), Text: l.String()}
}

func newLosses(s *narrate.Story) []Loss {
	all := []Loss{}
	for _, lost := range s.Losses() {
		loss := Loss{Partition: lost.Partition, Kind: lost.Kind, From: new(lost.From)}
		if lost.Counted {
			loss.To, loss.Records = new(lost.To), new(lost.Records())
		}
		all = append(all, loss)
	}
	return all
}

func newKnownBugs(s *narrate.Story) []KnownBug {
	all := []KnownBug{}
	for _, f := range s.Findings() {
		if f.Bug != nil && !slices.ContainsFunc(all, func(known KnownBug) bool { return known.ID == f.Bug.ID }) {
			all = append(all, KnownBug{ID: f.Bug.ID, FixedIn: slices.Clone(f.Bug.FixedIn)})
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
