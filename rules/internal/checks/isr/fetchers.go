package isr

import (
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
)

const (
	fetchFailing check.Ref = "replica-fetch-failing"
	markedFailed check.Ref = "replica-fetch-failing/marked"
)

// withdrawLeaderMoves takes back partitions that were only marked as failed, in a log that goes on.
// A real failure logs its error first; a leader move does not, and a log without INFO hides its end.
func withdrawLeaderMoves(p *check.Pass) {
	for _, f := range p.Findings(history.Anyone, history.Always, fetchFailing) {
		marks := f.Bursts.Of(markedFailed)
		if len(marks) > 0 && len(marks) == len(f.Bursts) && p.LogsAfter(marks.Last().Writer, f.To.Add(check.CalmTime)) {
			p.Withdraw(f)
		}
	}
}
