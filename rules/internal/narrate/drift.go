package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kafka-rca/rules/internal/drift"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
)

// shortlyBefore is how long before an incident a change is worth naming.
const shortlyBefore = time.Hour

// changeFactors names what changed on the incident's subject just before it. Order in time is all that is claimed.
func (s *Story) changeFactors() (factors []Factor) {
	if !s.Root.Timed() || s.Root.Snapshot {
		return nil
	}
	changes := drift.Changes(s.history, history.Span{From: s.From.Add(-shortlyBefore), To: s.Root.From})
	changes = history.Filter(changes, func(c drift.Change) bool { return c.At.Comparable(s.From) && s.dependsOn(c.After.Of) })
	for _, same := range history.GroupBy(changes, func(c drift.Change) bool { return c.After.Key == drift.Version }) {
		last := same[len(same)-1]
		together := history.Filter(same, func(c drift.Change) bool { return c.At == last.At && c.After.Of == last.After.Of })
		factor := Factor{ID: "changed-before", Quote: together[0].After.Quote}
		if last.After.Key == drift.Version {
			factor.ID = "upgraded-before"
		}
		ahead := "as this began"
		if gap := s.From.Sub(last.At); gap >= time.Second {
			ahead = phrase.Duration(gap) + " before this began"
		}
		factor.Text = phrase.Sentence(fmt.Sprintf("at %s, %s, %s", clock(s.history, last.At), ahead, Changed(s.history, together)))
		factors = append(factors, factor)
	}
	return factors
}

// dependsOn holds for the subject itself. One that is no server depends on all of them.
func (s *Story) dependsOn(changed history.Subject) bool {
	if s.Subject.Kind == history.Server {
		return changed.MayBe(s.Subject)
	}
	return changed.Kind == history.Server || changed == s.Subject
}

// Changed words the changes of one subject at one time.
func Changed(h *history.History, changes []drift.Change) string {
	first := changes[0]
	name := Name(h, first.After.Of)
	if first.After.Key == drift.Version {
		return fmt.Sprintf("%s went from Kafka %s to %s", name, first.Before.Value, first.After.Value)
	}
	var parts []string
	for _, c := range changes {
		parts = append(parts, fmt.Sprintf("%s from %s to %s", c.After.Key, shown(c.Before), shown(c.After)))
	}
	if first.Live {
		return fmt.Sprintf("%s changed, while it ran, %s", name, phrase.List(parts))
	}
	return fmt.Sprintf("%s changed %s", name, phrase.List(parts))
}

func shown(s history.Setting) string { return cmp.Or(drift.Shown(s), `""`) }

const (
	expiresEarly = "Records are deleted sooner on some replicas, and are gone if one of those becomes leader."
	fewCopies    = "How many copies a new topic gets depends on the node that creates it."
)

// risks says how a difference in a setting endangers data.
var risks = map[string]string{
	"min.insync.replicas":                      "How many copies an acks=all write has depends on which broker leads.",
	"transaction.state.log.min.isr":            "How many copies a transaction's state has depends on the node that creates its topic.",
	"unclean.leader.election.enable":           "Whether a replica that lacks records may become leader depends on which node is the controller.",
	"default.replication.factor":               fewCopies,
	"offsets.topic.replication.factor":         fewCopies,
	"transaction.state.log.replication.factor": fewCopies,
	"log.retention.ms":                         expiresEarly,
	"log.retention.minutes":                    expiresEarly,
	"log.retention.hours":                      expiresEarly,
	"log.retention.bytes":                      expiresEarly,
	"log.cleanup.policy":                       "Replicas of one partition keep different records.",
	"offsets.retention.minutes":                "How long an empty group keeps its offsets depends on which broker is its coordinator.",
}

// Risk says how a difference endangers data, or is "". A dedicated controller keeps no topic's records.
func Risk(d drift.Difference) string {
	ofControllers := []string{"unclean.leader.election.enable", "default.replication.factor"}
	if d.Role == "broker" || d.Role == "controller" && slices.Contains(ofControllers, d.Key) {
		return risks[d.Key]
	}
	return ""
}

// Drift returns the differences between nodes that endanger data.
func Drift(h *history.History) (all []Factor) {
	for _, d := range drift.Differences(h) {
		// A file may spell out the default that another leaves unsaid.
		isUnsure := slices.ContainsFunc(d.Values, func(s history.Setting) bool { return s.Value == drift.NotSet })
		if Risk(d) == "" || isUnsure && len(d.ByValue()) == 2 {
			continue
		}
		var parts []string
		var odd history.Setting
		for _, same := range d.ByValue() {
			var names []string
			for _, s := range same {
				names = append(names, cmp.Or(s.Of.Name, "in "+s.Of.Place))
			}
			parts, odd = append(parts, shown(same[0])+" on "+phrase.Named(d.Role, names)), same[0]
		}
		text := fmt.Sprintf("%s is %s. %s", d.Key, phrase.List(parts), Risk(d))
		all = append(all, Factor{ID: "settings-differ", Text: text, Quote: odd.Quote})
	}
	return all
}
