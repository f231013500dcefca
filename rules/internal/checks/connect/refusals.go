package connect

import (
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// The codes of Connect's errors are HTTP's. Schema Registry answers in the same form, with longer ones.
const firstError, lastError = 400, 599

// readRefusals gives an error of the REST API its whole message as the reason, unless a rule names a cause in it.
func readRefusals(p *check.Pass) {
	answers := history.DumpsOf[*parse.RESTError](p.Dumps, history.Always)
	if len(answers) == 0 {
		return
	}
	lines := indexTraces(p)
	for _, answer := range answers {
		found := lines.found[history.RecordID{File: answer.File, Line: answer.Is.Line}]
		isVague := func(f *check.Finding) bool { return f.Is(requestFailed, unknownError) }
		isKnown := slices.ContainsFunc(found, func(f *check.Finding) bool { return !isVague(f) || lines.taken[f] })
		if isKnown || answer.Is.Code < firstError || answer.Is.Code > lastError {
			continue
		}
		for _, f := range found {
			lines.taken[f] = true
		}
		f := check.FromDump(requestFailed, history.Subject{Kind: history.Connect}, spec.Confirmed, answer.Dump)
		message := strings.Join(strings.Fields(answer.Is.Message), " ")
		f.Proof[0].Cause = history.CopyLine(answer.Is.Line, []byte(message), 0)
		f.Bursts = burstsOf(found)
		p.Replace(f.Giving(check.Values{"code": strconv.Itoa(answer.Is.Code)}), found...)
	}
}
