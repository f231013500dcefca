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

// readRefusals gives an error of the REST API its whole message as the reason.
func readRefusals(p *check.Pass) {
	answers := history.DumpsOf[*parse.RESTError](p.Dumps, history.Always)
	if len(answers) == 0 {
		return
	}
	lines := indexTraces(p)
	for _, answer := range answers {
		found := lines.found[history.RecordID{File: answer.File, Line: answer.Is.Line}]
		isTaken := slices.ContainsFunc(found, func(f *check.Finding) bool { return lines.taken[f] })
		if isTaken || answer.Is.Code < firstError || answer.Is.Code > lastError {
			continue
		}
		for _, f := range found {
			lines.taken[f] = true
		}
		message := strings.Join(strings.Fields(answer.Is.Message), " ")
		reason := history.CopyLine(answer.Is.Line, []byte(message), 0)
		known := history.Filter(found, func(f *check.Finding) bool { return !f.Is(requestFailed, unknownError) })
		for _, f := range known {
			giveReason(p, f, reason)
		}
		if len(known) == 0 {
			f := check.FromDump(requestFailed, history.Subject{Kind: history.Connect}, spec.Confirmed, answer.Dump)
			f.Proof[0].Cause, f.Bursts = reason, burstsOf(found)
			p.Replace(f.Giving(check.Values{"code": strconv.Itoa(answer.Is.Code)}), found...)
		}
	}
}

// giveReason lets a rule quote a message that holds no exception.
func giveReason(p *check.Pass, f *check.Finding, reason history.Line) {
	if f.Proof[0].Cause.Text != "" {
		return
	}
	changed, quote := *f, *f.Proof[0]
	quote.Cause = reason
	changed.Proof = slices.Concat([]*history.Quote{&quote}, f.Proof[1:])
	if changed.Subject == (history.Subject{Kind: history.Task}) { // A request is refused before any task runs.
		changed.Subject.Kind = history.Connect
	}
	p.Replace(changed, f)
}
