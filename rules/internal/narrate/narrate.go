// Package narrate words incidents: it fills the catalogue's texts with the customer's values, picks
// the advice whose facts hold, and puts the headline in the right tense. It is the one home of prose
// outside the catalogue. It masks nothing: the report is scrubbed as a whole.
package narrate

import (
	"iter"
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// Vocabulary returns what this package gives to the texts of every rule.
func Vocabulary() spec.Vocabulary {
	return spec.Vocabulary{Values: valueNames(), Facts: factNames(), Factors: factorIDs()}
}

// Settings are the config keys that this package reads.
var Settings = []string{
	"process.roles", "zookeeper.connect", "bootstrap.servers", "advertised.listeners", "log.dirs", "log.retention.bytes",
	"retention.bytes", "default.replication.factor", "min.insync.replicas", "unclean.leader.election.enable",
	"offsets.retention.minutes", "log.dir", "metadata.log.dir", "listeners", "listener.security.protocol.map",
	"controller.listener.names", "controller.quorum.voters", "security.protocol", "group.protocol", "group.id",
	"offsets.topic.replication.factor", "cluster.id",
}

// Story tells one incident.
type Story struct {
	*incident.Incident
	history *history.History
	values  []namedValue       // looked up so far
	facts   map[spec.Fact]bool // likewise
	tools   *toolbox           // likewise
}

type namedValue struct{ name, text string }

// Tell returns the story of an incident.
func Tell(h *history.History, i *incident.Incident) *Story {
	return &Story{Incident: i, history: h, facts: map[spec.Fact]bool{}}
}

// TellFinding returns the story of a finding by itself, as it stands in a list of groups or a timeline.
func TellFinding(h *history.History, f *check.Finding, status incident.Status) *Story {
	return Tell(h, new(alone(f, status)))
}

func alone(f *check.Finding, status incident.Status) incident.Incident {
	return incident.Incident{Root: f, Subject: f.Subject, Span: f.Span, Impact: f.Impact, Status: status}
}

// TellEach is like [TellFinding] for very many findings. A story holds only until the next, which takes its memory.
func TellEach(h *history.History, findings iter.Seq[*check.Finding], status incident.Status) iter.Seq[*Story] {
	return func(yield func(*Story) bool) {
		s := Tell(h, &incident.Incident{})
		for f := range findings {
			clear(s.facts)
			*s.Incident, s.values, s.tools = alone(f, status), s.values[:0], nil
			if !yield(s) {
				return
			}
		}
	}
}

// Step returns the story of one of the incident's findings, which has that finding's own facts and values.
func (s *Story) Step(f *check.Finding) *Story {
	if f == s.Root {
		return s
	}
	return TellFinding(s.history, f, s.Status)
}

// Notes returns what the input shows beside the root: the notes of its rule whose facts hold and
// whose values are known, and those of the steps that are not the same broker's absence again.
func (s *Story) Notes() []string {
	const notedSteps = 12
	notes := slices.Concat(s.errorNotes(), culprits(s.Root), s.ownNotes())
	for _, f := range slices.Concat(s.lossSteps(), s.Steps[:min(len(s.Steps), notedSteps)]) {
		if f.Condition.Does != spec.TakesDown || !f.Subject.MayBe(s.Subject) || s.Subject.Kind == history.Nobody {
			notes = append(notes, s.Step(f).ownNotes()...)
		}
	}
	if s.Root.Answer != nil {
		notes = append(notes, tableNotes(s.Root)...)
	}
	return distinct(append(notes, s.lossDoubt()))
}

func (s *Story) ownNotes() (notes []string) {
	for _, text := range s.Root.Condition.Prose().Notes {
		if note, ok := s.statement(text); ok {
			notes = append(notes, phrase.Sentence(note))
		}
	}
	return notes
}

// statement fills one of the root's texts, if its facts hold and its values are known.
func (s *Story) statement(text spec.Text) (string, bool) {
	if !text.Applies(s.holdsForRoot) {
		return "", false
	}
	return s.filler().statement(text.Text)
}

func distinct(texts []string) (kept []string) {
	for _, text := range texts {
		if text != "" && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}
