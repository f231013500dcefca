package connect

import (
	"slices"
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// maxSiblings is how many tasks a note names.
const maxSiblings = 5

// joinSiblings makes one incident of the tasks of one connector that fail together and alike.
func joinSiblings(p *check.Pass) {
	type fault struct {
		of               check.Ref
		connector, class string
	}
	faultOf := func(f *check.Finding) fault {
		connector := f.Subject.Name[:strings.LastIndex(f.Subject.Name, "-")]
		return fault{f.Of, connector, classOf(f.Proof[0].Cause.Text)}
	}
	isOfTask := func(f *check.Finding) bool {
		return f.Subject.Kind == history.Task && strings.Contains(f.Subject.Name, "-") && f.Weight == check.Full
	}
	all := history.Filter(p.FindingsWhere(history.Anyone, history.Always, (*spec.Condition).IsFault), isOfTask)
	for _, alike := range history.GroupBy(all, faultOf) {
		for len(alike) > 0 {
			together := 1
			for together < len(alike) && alike[together].From.Sub(alike[0].From) <= check.StopGrace {
				together++
			}
			join(p, alike[0], alike[1:together])
			alike = alike[together:]
		}
	}
}

func join(p *check.Pass, first *check.Finding, later []*check.Finding) {
	siblings := history.Filter(later, func(f *check.Finding) bool { return f.Subject != first.Subject })
	if len(siblings) == 0 {
		return
	}
	joined, parts := *first, []*check.Finding{first}
	isOver := func(f *check.Finding) bool { return check.RecoveryOf(p.History, f) != nil }
	var others []*check.Finding
	for _, f := range siblings {
		if isOver(f) != isOver(first) { // A task that alone was restarted, or left dead, keeps its own story.
			others = append(others, f)
			continue
		}
		joined.Span, joined.Count = joined.Join(f.Span), joined.Count+f.Count
		parts = append(parts, f)
	}
	if len(parts) > 1 {
		joined.Bursts = burstsOf(parts)
		if first.Is(taskFailed) {
			joined = joined.With(withSiblings, check.Values{"siblings": namesOf(parts[1:])})
		}
		p.Replace(joined, parts...)
	}
	if len(others) > 0 {
		join(p, others[0], others[1:])
	}
}

func namesOf(tasks []*check.Finding) string {
	var names []string
	for _, f := range tasks {
		names = append(names, f.Subject.Name)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	if len(names) > maxSiblings {
		return phrase.Count(len(names), "other task")
	}
	return phrase.Named("task", names)
}
