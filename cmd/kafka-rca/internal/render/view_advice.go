package render

import (
	"slices"

	"kafka-rca/rules"
)

// advice is what to do after an answer's next step.
type advice struct {
	Confirm []string
	Fix     []string
	FixFrom int // the number of Fix's first step, which is 2 if the next step was the first
	Collect []string
	// SameAs is an earlier incident whose next step, warnings and fix are this one's too; or 0. They are then left out.
	SameAs int
}

const collectHint = "Logs and state, with the read-only script that `kafka-rca collect --for host` (or docker, or kubernetes) prints."

func newAdvice(found rules.Incident) advice {
	a := advice{Confirm: found.Confirm, Fix: found.Fix, FixFrom: 1}
	if len(a.Fix) > 0 && a.Fix[0] == found.NextStep {
		a.Fix, a.FixFrom = a.Fix[1:], 2
	}
	a.Collect = slices.DeleteFunc(slices.Clone(found.Collect), func(wanted string) bool { return wanted == found.NextStep })
	if found.Cause == undetermined {
		a.Collect = append(a.Collect, collectHint)
	}
	return a
}

// shareAdvice takes from each incident the advice that an earlier one of its cause has given. A fix is
// shared only whole and with its warnings, as a part of one may be unsafe.
func shareAdvice(incidents []*incident) {
	given := map[causeKey][]string{}
	for n, i := range incidents {
		isGiven := func(item string) bool { return slices.Contains(given[i.key], item) }
		i.Advice.Confirm = slices.DeleteFunc(slices.Clone(i.Advice.Confirm), isGiven)
		i.Advice.Collect = slices.DeleteFunc(i.Advice.Collect, isGiven)
		i.Why = slices.DeleteFunc(i.Why, isGiven)
		given[i.key] = slices.Concat(given[i.key], i.Advice.Confirm, i.Advice.Collect, []string{i.found.Explanation})

		if same := slices.IndexFunc(incidents[:n], i.hasFixOf); same >= 0 {
			i.Advice.SameAs = incidents[same].Number
			i.Advice.Fix, i.Answer.Next, i.Answer.Warnings = nil, "", nil
		}
	}
}

func (i *incident) hasFixOf(other *incident) bool {
	a, b := i.found, other.found
	return i.key == other.key && a.NextStep == b.NextStep && slices.Equal(a.Fix, b.Fix) && slices.Equal(a.Warnings, b.Warnings)
}
