package narrate

import (
	"fmt"
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// NoFault is the cause of a verdict for input that was understood and shows nothing wrong.
const NoFault = "none"

// Verdict is the answer for an input without an incident.
type Verdict struct {
	Cause      string
	Confidence spec.Confidence
	Summary    string
}

// CauseOf returns the id of a group's answer, or NoFault if it is only a state.
func CauseOf(answer *check.Finding) string {
	if answer.Condition.Kind != spec.Cause {
		return NoFault
	}
	return answer.Condition.ID
}

// Healthy says no more than the input can show.
func Healthy(h *history.History, result *incident.Result) Verdict {
	if len(result.Answers) > 0 {
		return healthyGroups(h, result)
	}
	if kinds := len(result.Account.Leads); kinds > 0 {
		const format = "No known fault shows in this input. It has %s of warning that no rule knows."
		return Verdict{NoFault, spec.Possible, fmt.Sprintf(format, phrase.Count(kinds, "kind"))}
	}
	if len(h.Logs) == 0 && len(h.All()) == 0 {
		return Verdict{NoFault, spec.Likely, "Nothing in this command output shows a fault. The input has no log."}
	}
	stops := 0
	for _, log := range h.Logs {
		stops += len(history.Filter(log.Runs, (*history.Run).StoppedCleanly))
	}
	verdict := Verdict{NoFault, spec.Likely, "Nothing in this input shows a fault."}
	if stops > 0 {
		verdict.Summary += fmt.Sprintf(" It holds %s.", phrase.Count(stops, "requested shutdown"))
	}
	return verdict
}

// healthyGroups answers with a group that is not simply caught up, or else with the least sure one.
func healthyGroups(h *history.History, result *incident.Result) Verdict {
	answers := slices.Concat(result.Answers, result.Unlisted.Kinds)
	shown := slices.MinFunc(answers, func(a, b *check.Finding) int { return a.Confidence.Rank() - b.Confidence.Rank() })
	other := slices.IndexFunc(answers, func(f *check.Finding) bool { return CauseOf(f) == NoFault })
	if other >= 0 {
		shown = answers[other]
	}
	verdict := Verdict{CauseOf(shown), shown.Confidence, TellFinding(h, shown, incident.Ongoing).Headline()}
	groups := len(result.Answers) + result.Unlisted.Healthy
	if other < 0 && groups > 1 {
		verdict.Summary = fmt.Sprintf("All %s are keeping up.", phrase.Count(groups, "group"))
	}
	return verdict
}
