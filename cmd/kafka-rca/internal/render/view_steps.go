package render

import (
	"path"
	"slices"
	"strings"

	"kafka-rca/rules"
)

// role is the part of a step in an incident. Effects are in order of time, which does not say that one led to the next.
type role string

const (
	roleRoot     role = "cause"
	roleFirst    role = "first sign" // the root, when the cause is undetermined
	roleEarlier  role = "earlier"    // it came before the root, so it is not called its effect
	roleEffect   role = "effect"
	roleResponse role = "response"
	roleRecovery role = "recovery"
)

// step is one line of a story.
type step struct {
	rules.Step
	Role     role
	Time     string
	Repeats  string // how often, and until when
	Source   string
	Place    string // the Source of an incident's step, less the folder that all its steps share
	Incident int    // in a list of all events, the incident's number or 0
}

func newStep(s rules.Step, r role, c clock) step {
	return step{Step: s, Role: r, Time: c.at(s.Start), Repeats: c.repeats(s), Source: source(s.Evidence)}
}

// IsRoot reports whether all else followed from this step.
func (s step) IsRoot() bool { return s.Role == roleRoot || s.Role == roleFirst }

// Told is the step's text with its count.
func (s step) Told() string { return joined(", ", s.Text, s.Repeats) }

func stepsOf(found rules.Incident, c clock) []step {
	root, effects := newStep(found.Root, roleRoot, c), found.Chain
	if found.Cause == undetermined && len(effects) > 0 {
		root.Role, effects = roleFirst, effects[1:] // Its chain opens on the root.
	}
	root.Evidence = slices.Concat(root.Evidence, found.Evidence)
	var steps []step
	for _, effect := range effects {
		r := roleEffect
		if isBefore(effect.Start, root.Start) {
			r = roleEarlier
		}
		steps = append(steps, newStep(effect, r, c))
	}
	// A step from the same second is the root's doing, whichever thread logged first.
	steps = insertBefore(steps, root, func(s step) bool { return !isBefore(s.Start, root.Start) })
	if r := found.Recovery; r != nil {
		end := rules.Step{Text: r.Text, Start: r.Time, End: r.Time, Count: 1, Evidence: []rules.Evidence{r.Evidence}}
		steps = insertInTime(steps, newStep(end, roleRecovery, c))
	}
	folder := sharedFolder(steps)
	for i := range steps {
		steps[i].Place = strings.TrimPrefix(steps[i].Source, folder)
	}
	return steps
}

func sharedFolder(steps []step) string {
	folder, _ := path.Split(steps[0].Source)
	for _, one := range steps {
		for !strings.HasPrefix(one.Source, folder) {
			folder, _ = path.Split(strings.TrimSuffix(folder, "/"))
		}
	}
	return folder
}

func insertInTime(steps []step, added step) []step {
	return insertBefore(steps, added, func(s step) bool { return len(s.Start) == len(added.Start) && s.Start > added.Start })
}

// insertBefore puts a step before the first that follows it, or else last.
func insertBefore(steps []step, added step, follows func(step) bool) []step {
	place := slices.IndexFunc(steps, follows)
	if place < 0 {
		place = len(steps)
	}
	return slices.Insert(steps, place, added)
}

// How much a story loses without a step, the most first.
const (
	stepEssential = iota // the root and the recovery
	stepTurn             // the first of a kind that happens at a stroke, as a fall does
	stepNew              // any other that is the first of its kind on its subject
	stepRepeated
)

func weights(steps []step) []int {
	const fewSubjects = 3
	seen := map[string][]rules.Subject{}
	all := make([]int, len(steps))
	for i, s := range steps {
		switch {
		case s.IsRoot() || s.Role == roleRecovery:
			all[i] = stepEssential
		case slices.Contains(seen[s.Condition], s.Subject):
			all[i] = stepRepeated
		case s.Unit == "time" && len(seen[s.Condition]) < fewSubjects:
			all[i] = stepTurn
		default:
			all[i] = stepNew
		}
		seen[s.Condition] = appendNew(seen[s.Condition], s.Subject)
	}
	return all
}

// stepList is the steps that a format has room for.
type stepList struct {
	Shown []step
	More  int
}

// mostTelling keeps at most n steps, in their order.
func mostTelling(steps []step, n int) stepList {
	weight, places := weights(steps), make([]int, len(steps))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int { return weight[a] - weight[b] })
	places = head(places, n)
	slices.Sort(places)
	list := stepList{More: len(steps) - len(places)}
	for _, place := range places {
		list.Shown = append(list.Shown, steps[place])
	}
	return list
}
