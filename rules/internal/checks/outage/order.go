package outage

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// outlived is the fact that another broker went down later, and is still down too.
const outlived spec.Fact = "outlived"

// orderStarts tells each broker that is still down which one to start before it. The last to go has the
// newest records, and an unclean election of an earlier one would cut them off.
func orderStarts(p *check.Pass) {
	down := history.Filter(p.Findings(history.Anyone, history.Always, brokerDown), func(f *check.Finding) bool {
		isBroker := f.Subject.IsNode() && !p.IsController(f.Subject)
		return isBroker && f.From.Known() && check.RecoveryOf(p.History, f) == nil
	})
	if len(down) == 0 {
		return
	}
	last := slices.MaxFunc(down, (*check.Finding).Compare)
	for _, f := range down {
		if f.Subject != last.Subject && f.From.Before(last.From) {
			p.Replace(f.With(outlived, check.Values{"last_down": last.Subject.Name}), f)
		}
	}
}
