package quorum

import (
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// A voter fetches twice a second, and the log grows by a few records a second when idle.
const silentVoter, laggingVoter = 10 * time.Second, 1000

// readDumps reads kafka-metadata-quorum. Its rows name a voter, where its status does not.
func readDumps(p *check.Pass) {
	rows := history.DumpsOf[*parse.QuorumReplica](p.Dumps, history.Always)
	for _, row := range rows {
		silence := time.Duration(row.Is.SilentMillis.Value) * time.Millisecond
		isBehind := !row.Is.SilentMillis.Known || silence > silentVoter || row.Is.Lag > laggingVoter
		if row.Is.Status != "Follower" || !isBehind {
			continue
		}
		values := check.Values{"behind": phrase.Count(row.Is.Lag, "record")}
		if silence > silentVoter {
			values["unheard_for"] = phrase.Duration(silence)
		}
		reportLaggingVoter(p, row.Dump, history.Node(row.Is.Node), values)
	}
	for _, status := range history.DumpsOf[*parse.QuorumStatus](p.Dumps, history.Always) {
		lag := status.Is.MaxLag.Value
		if len(rows) == 0 && (lag > laggingVoter || lag > 0 && status.Is.MaxLagMillis.Value > silentVoter.Milliseconds()) {
			reportLaggingVoter(p, status.Dump, history.Subject{}, check.Values{"behind": phrase.Count(lag, "record")})
		}
	}
}

func reportLaggingVoter(p *check.Pass, dump *history.Dump, voter history.Subject, values check.Values) {
	for _, f := range p.InForce(history.Anyone, dump, networkPartition, brokerDown, brokerFenced, peerUnreachable) {
		if f.Subject.MayBe(voter) && !p.IsExplained(f) {
			p.Replace(f.Citing(dump.QuoteSource()).With(voterBehind, values), f)
			return
		}
	}
	f := check.FromDump(controllerUnreachable, voter, spec.Likely, dump)
	f.Impact = spec.Degraded
	p.Report(f.With(voterBehind, values))
}
