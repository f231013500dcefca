package quorum

import (
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// A voter fetches twice a second, and the log grows by a few records a second when idle.
const silentVoter, laggingVoter = 10 * time.Second, 1000

type replica = history.Typed[*parse.QuorumReplica]

// readDumps reads kafka-metadata-quorum. Its rows name a voter, where its status does not.
func readDumps(p *check.Pass) {
	rows := history.DumpsOf[*parse.QuorumReplica](p.Dumps, history.Always)
	for _, row := range rows {
		twin := slices.IndexFunc(rows, func(other replica) bool { return isSameNodeAnew(row, other) })
		switch {
		case twin >= 0:
			reportNewDirectory(p, row, rows[twin])
		case row.Is.Status == "Follower":
			judgeVoter(p, row)
		case row.Is.Status == "Observer" && row.Is.Lag > laggingVoter:
			reportLaggingObserver(p, row)
		}
	}
	for _, status := range history.DumpsOf[*parse.QuorumStatus](p.Dumps, history.Always) {
		lag := status.Is.MaxLag.Value
		if len(rows) == 0 && (lag > laggingVoter || lag > 0 && status.Is.MaxLagMillis.Value > silentVoter.Milliseconds()) {
			reportLaggingVoter(p, status.Dump, history.Subject{}, check.Values{"behind": phrase.Count(lag, "record")})
		}
	}
}

func judgeVoter(p *check.Pass, row replica) {
	silence := time.Duration(row.Is.SilentMillis.Value) * time.Millisecond
	if row.Is.SilentMillis.Known && silence <= silentVoter && row.Is.Lag <= laggingVoter {
		return
	}
	values := check.Values{"behind": phrase.Count(row.Is.Lag, "record")}
	if silence > silentVoter {
		values["unheard_for"] = phrase.Duration(silence)
	}
	reportLaggingVoter(p, row.Dump, history.Node(row.Is.Node), values)
}

// isSameNodeAnew reports whether a voter's node fetches as an observer, from another directory.
func isSameNodeAnew(voter, observer replica) bool {
	sameNode := voter.Is.Node == observer.Is.Node && voter.File == observer.File && voter.Time.Sub(observer.Time) == 0
	hasOtherDirectory := voter.Is.DirectoryID != "" && voter.Is.DirectoryID != observer.Is.DirectoryID
	// After the repair it is the old directory that is listed as an observer, for a while.
	isLive := observer.Is.SilentMillis.Known &&
		(!voter.Is.SilentMillis.Known || voter.Is.SilentMillis.Value > observer.Is.SilentMillis.Value)
	return voter.Is.Status == "Follower" && observer.Is.Status == "Observer" && sameNode && hasOtherDirectory && isLive
}

func reportNewDirectory(p *check.Pass, voter, observer replica) {
	node := history.Node(voter.Is.Node)
	if logged := p.InForce(node, voter.Dump, newDirectory); len(logged) > 0 {
		p.Replace(logged[0].Citing(voter.QuoteSource(), observer.QuoteSource()), logged[0])
		return
	}
	f := check.FromDump(newDirectory, node, spec.Confirmed, voter.Dump).Citing(observer.QuoteSource())
	p.Report(f.Giving(check.Values{"old_directory": voter.Is.DirectoryID, "new_directory": observer.Is.DirectoryID}))
}

// reportLaggingObserver reports a broker whose metadata is stale, unless it is known to be away.
func reportLaggingObserver(p *check.Pass, row replica) {
	broker := history.Node(row.Is.Node)
	if len(p.InForce(broker, row.Dump, networkPartition, brokerDown, brokerFenced, peerUnreachable, newDirectory)) > 0 {
		return
	}
	f := check.FromDump(controllerUnreachable, broker, spec.Likely, row.Dump)
	f.Impact = spec.Degraded
	p.Report(f.With(observerBehind, check.Values{"behind": phrase.Count(row.Is.Lag, "record")}))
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
