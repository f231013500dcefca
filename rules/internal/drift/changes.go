package drift

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/rules/internal/history"
)

// Change is a setting or a version that has another value than before.
type Change struct {
	Before, After history.Setting
	At            history.Time
	Live          bool // it changed while the process ran
}

// settling is how long after a start the overrides that the cluster keeps may still arrive.
const settling = 5 * time.Second

// Changes returns those that may lie in a span, in time order.
func Changes(h *history.History, in history.Span) (all []Change) {
	for _, s := range All(h) {
		for _, pair := range s.steps(h) {
			if in.Overlaps(history.At(pair.at)) {
				all = append(all, pair.changes(s.Of)...)
			}
		}
	}
	for _, given := range Versions(h) {
		for i, b := range given[1:] {
			at, run := b.From, h.RunOf(b)
			if run != nil {
				at = run.First().From
			}
			// Within one run, another version is that of a library inside the process.
			if given[i].Key != b.Key && (run == nil || run != h.RunOf(given[i])) && in.Overlaps(history.At(at)) {
				all = append(all, Change{Before: VersionIn(given[i]), After: VersionIn(b), At: at})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Change) int { return cmp.Or(a.At.Compare(b.At), a.After.Of.Compare(b.After.Of)) })
	return all
}

// step is two configs of one subject, of which the second took the place of the first.
type step struct {
	before, after history.Config
	at            history.Time
	live          bool
}

// steps pairs the configs to compare. A broker prints its file's values first and the overridden ones
// after them, so one start is compared with another at the same stage.
func (s Series) steps(h *history.History) (all []step) {
	timed := history.Filter(s.configs, func(c history.Config) bool { return c.Time.Known() })
	runOf := func(c history.Config) *history.Run { return h.RunAt(s.Of, c.Time) }
	if s.Kind != "KafkaConfig" {
		for i := 1; i < len(timed); i++ {
			all = append(all, step{before: timed[i-1], after: timed[i], at: timed[i].Time})
		}
		return all
	}
	var earlier []history.Config
	for _, own := range history.GroupBy(timed, runOf) {
		run := runOf(own[0])
		settled := settledIn(own, run)
		switch {
		case earlier == nil:
		case hasStarted(run) && (hasStarted(runOf(earlier[0])) || runOf(earlier[0]) == nil):
			all = append(all, step{before: earlier[len(earlier)-1], after: own[settled], at: own[0].Time})
		default:
			all = append(all, step{before: earlier[0], after: own[0], at: own[0].Time})
		}
		for i := settled + 1; i < len(own); i++ {
			all = append(all, step{before: own[i-1], after: own[i], at: own[i].Time, live: hasStarted(run)})
		}
		earlier = own
	}
	return all
}

func hasStarted(run *history.Run) bool { return run != nil && run.Started != nil }

// settledIn returns the place of the last config that belongs to a run's start.
func settledIn(configs []history.Config, run *history.Run) int {
	switch {
	case run == nil:
		return 0
	case run.Started == nil:
		return len(configs) - 1
	}
	later := slices.IndexFunc(configs, func(c history.Config) bool { return c.Time.Sub(run.Started.From) > settling })
	if later < 0 {
		later = len(configs)
	}
	return max(0, later-1)
}

// ofOneConsumer are the settings that tell the members of a group apart.
var ofOneConsumer = []string{"client.id", "group.instance.id", "client.rack"}

func (s step) changes(of history.Subject) (all []Change) {
	if s.before.Whole == s.after.Whole {
		return nil
	}
	before, after := history.Unpacked(s.before), history.Unpacked(s.after)
	for _, key := range keysOf(before, after) {
		was, had := settingIn(before, key, of)
		is, has := settingIn(after, key, of)
		if had && has && !isSame(was.Value, is.Value) && !slices.Contains(ofOneConsumer, key) {
			all = append(all, Change{Before: was, After: is, At: s.at, Live: s.live})
		}
	}
	return all
}

// isSame sees through the ways in which releases print one value: "a,b" became "[a, b]", and "" became "[]".
func isSame(a, b string) bool {
	items := func(value string) []string {
		return history.Filter(history.Setting{Value: value}.List(), func(item string) bool { return item != "null" })
	}
	return a == b || slices.Equal(items(a), items(b))
}

// Between returns what differs between the last configs and versions of two inputs.
func Between(before, after *history.History) (all []Change) {
	earlier := Versions(before)
	for _, given := range Versions(after) {
		is := given.Last()
		i := slices.IndexFunc(earlier, func(was history.Bursts) bool { return IsSame(was[0].Writer, is.Writer) })
		if i >= 0 && earlier[i].Last().Key != is.Key {
			all = append(all, Change{Before: VersionIn(earlier[i].Last()), After: VersionIn(is), At: is.From})
		}
	}
	known := All(before)
	for _, s := range All(after) {
		i := slices.IndexFunc(known, func(was Series) bool { return IsSame(was.Of, s.Of) && was.Kind == s.Kind })
		if i < 0 {
			continue
		}
		for _, c := range (step{before: known[i].Latest(), after: s.Latest(), at: s.Latest().Time}).changes(s.Of) {
			if !slices.ContainsFunc(all, func(told Change) bool { return told.After.Of == s.Of && told.After.Key == c.After.Key }) {
				all = append(all, c)
			}
		}
	}
	return all
}

// IsSame reports whether subjects of two inputs are one. Where a log lies says nothing there.
func IsSame(a, b history.Subject) bool { return a.Kind == b.Kind && a.Name == b.Name }
