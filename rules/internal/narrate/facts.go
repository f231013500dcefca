package narrate

import (
	"maps"
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/spec"
)

// generalFacts are those that any rule may ask for. Each is true only if the input shows it.
var generalFacts = map[spec.Fact]func(*Story) bool{
	"ongoing":   func(s *Story) bool { return s.Status == incident.Ongoing },
	"recovered": func(s *Story) bool { return s.Status == incident.Recovered },

	"server":     failed(history.Server),
	"controller": func(s *Story) bool { return s.history.IsController(s.Subject) },
	"zookeeper":  failed(history.ZooKeeper),
	"connect":    failed(history.Connect),
	"streams":    failed(history.Streams),
	"client":     func(s *Story) bool { return s.Root.OnlyClients() },
	"tool":       failed(history.Tool),

	"kraft":          func(s *Story) bool { return s.hasSetting("process.roles") },
	"zookeeper-mode": func(s *Story) bool { return s.hasSetting("zookeeper.connect") && !s.hasSetting("process.roles") },

	"own-log":    (*Story).hasOwnLog,
	"client-log": func(s *Story) bool { return slices.ContainsFunc(s.Findings(), hasClientLines) },
}

func factNames() []spec.Fact { return slices.Sorted(maps.Keys(generalFacts)) }

// Holds reports whether a fact is known to be true of the incident: a general one, a version, the id
// of one of its conditions, or what a signal or a check has established for one of its findings.
func (s *Story) Holds(fact spec.Fact) bool {
	if _, known := s.facts[fact]; !known {
		s.facts[fact] = s.holdsForRoot(fact) || slices.ContainsFunc(s.Findings(), func(f *check.Finding) bool {
			return generalFacts[fact] == nil && (f.Condition.ID == string(fact) || f.Has(fact))
		})
	}
	return s.facts[fact]
}

// holdsForRoot leaves out the steps' facts, which must not choose how the root is worded.
func (s *Story) holdsForRoot(fact spec.Fact) bool {
	if general := generalFacts[fact]; general != nil {
		return general(s)
	}
	if m := spec.VersionFact.FindStringSubmatch(string(fact)); m != nil {
		version := s.Version()
		return version != "" && (version.Compare(m[2]) >= 0) == (m[1] == "from")
	}
	return s.Root.Has(fact)
}

// Version returns what the incident's subject ran when it began, or "".
func (s *Story) Version() history.Version { return s.history.VersionAt(s.Subject, s.From) }

// failed tests the kind of the incident's subject, or else of whoever logged its root.
func failed(kind history.Kind) func(*Story) bool {
	return func(s *Story) bool {
		if s.Subject.IsProcess() {
			return s.Subject.Kind == kind
		}
		return len(s.Root.Bursts) > 0 && s.Root.Bursts[0].Writer.Kind == kind
	}
}

func (s *Story) hasSetting(key string) bool {
	_, ok := s.Setting(key)
	return ok
}

// hasOwnLog reports whether the input has the subject's log from just before the incident.
func (s *Story) hasOwnLog() bool {
	silence, known := s.history.Silence(s.Subject, s.To.Add(check.RetryGap))
	return known && silence.From.Known() && s.From.Sub(silence.From) < check.OutageGap
}

func hasClientLines(f *check.Finding) bool {
	return slices.ContainsFunc(f.Bursts, func(b *history.Burst) bool { return b.Writer.IsClient() })
}
