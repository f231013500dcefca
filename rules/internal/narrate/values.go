package narrate

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/scrub"
)

// leadTime is how far before and after an incident the report asks for logs.
const leadTime = 5 * time.Minute

// generalValues are the placeholders that any rule may use. Any other is a capture, or comes from a check.
var generalValues = map[string]func(*Story) string{
	"who":       func(s *Story) string { return Name(s.history, s.Subject) },
	"node":      (*Story).node,
	"peer":      (*Story).node,
	"period":    (*Story).period,
	"bootstrap": func(s *Story) string { return cmp.Or(s.firstOf("bootstrap.servers"), s.liveAddress()) },
	"dir":       func(s *Story) string { return cmp.Or(s.Value("dir"), s.firstOf("log.dirs")) },
	"group":     func(s *Story) string { return s.Value("group") },
	"task":      func(s *Story) string { return s.Value("task") },
	"topic":     func(s *Story) string { return s.Value("topic") },
	"partition": (*Story).partition,
	"thrown":    (*Story).thrown,
}

func valueNames() []string { return slices.Sorted(maps.Keys(generalValues)) }

func (s *Story) filler() filler {
	f := filler{value: s.value, past: s.Status == incident.Recovered || s.Standing != incident.Now && s.Status != incident.Ongoing}
	if s.Subject.IsNode() && s.history.IsController(s.Subject) {
		f.server = Name(s.history, s.Subject)
	}
	return f
}

// value masks each value by itself, as a mask that is put into a command afterwards would not be quoted.
func (s *Story) value(name string) string {
	if _, known := s.values[name]; known {
		return s.values[name]
	}
	if general := generalValues[name]; general != nil {
		s.values[name] = scrub.Text(general(s))
	} else {
		s.values[name] = scrub.Text(s.Value(name))
	}
	return s.values[name]
}

func (s *Story) node() string {
	if !s.Subject.IsNode() {
		return ""
	}
	return s.Subject.Name
}

func (s *Story) partition() string {
	if named := s.Root.Value("partition"); named != "" || len(s.Root.Partitions) == 0 {
		return cmp.Or(named, s.Value("partition"))
	}
	return s.Root.Partitions[0]
}

// thrown is the deepest exception of the root's record, for a cause that only the input's own words make exact.
func (s *Story) thrown() string { return reasonIn(s.Root.Proof[0].Cause.Text) }

func (s *Story) period() string {
	if !s.From.Known() {
		return ""
	}
	from := s.From.Add(-leadTime)
	withoutSeconds := func(text string) string { return text[:len(text)-len(":05")] }
	return withoutSeconds(from.String()) + " to " + withoutSeconds(s.From.Add(leadTime).Beside(from))
}

// Setting returns the value of a key that held for the incident's subject when it began.
func (s *Story) Setting(key string) (history.Setting, bool) {
	owner := s.Subject
	if group := s.Value("group"); group != "" && !owner.IsNode() {
		owner = history.GroupNamed(group)
	}
	// A start logs its settings a moment after it has begun.
	return s.history.Settings.Get(key, owner, s.From.Add(time.Minute))
}

func (s *Story) firstOf(key string) string {
	setting, _ := s.Setting(key)
	return cmp.Or(setting.List()...)
}

// liveAddress returns the address that a broker other than the failed one advertises, or else any broker's.
func (s *Story) liveAddress() (address string) {
	for _, setting := range s.history.Settings.Each("advertised.listeners") {
		_, hostPort, ok := strings.Cut(cmp.Or(setting.List()...), "://")
		isUsable := ok && !strings.HasPrefix(hostPort, ":") && !s.history.IsController(setting.Of)
		if isUsable && (address == "" || setting.Of != s.Subject) {
			address = hostPort
		}
	}
	return address
}
