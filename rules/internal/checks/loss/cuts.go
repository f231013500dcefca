package loss

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
)

const (
	uncleanElection check.Ref = "unclean-election"
	segmentCorrupt  check.Ref = "segment-corrupt"
	logEndGiven     check.Ref = "log-end-given"
	cutToFollow     check.Ref = "log-cut/to-follow"
	cutInRecovery   check.Ref = "log-cut/in-recovery"

	recordsTruncated check.Ref = "records-truncated"
	belowWatermark   check.Ref = "records-truncated/below-watermark"
	followerAhead    check.Ref = "records-truncated/follower-ahead"
)

var cutReads = []check.Ref{uncleanElection, recordsTruncated, belowWatermark, followerAhead, segmentCorrupt, logEndGiven, cutToFollow, cutInRecovery}

// longestAbsence is how long after an election the old leader's return is still looked for.
const longestAbsence = 7 * 24 * time.Hour

// cutsAfterElections finds what each replica cut when it first followed a leader that was out of sync.
// After any other change of leader, a replica cuts only what was never committed.
func cutsAfterElections(p *check.Pass) (gaps []gap) {
	for _, election := range p.Findings(history.Anyone, history.Always, uncleanElection) {
		after := history.Span{From: election.From.Add(-check.ClockSkew), To: election.To.Add(longestAbsence)}
		cuts := byPartition(p.Bursts(cutToFollow, history.Anyone, after))
		ends := byPartition(p.Bursts(logEndGiven, history.Anyone, after.Widen(check.MaxRestart)))
		for _, partition := range partitionsOf(election) {
			for _, own := range cuts[partition].ByWriter() {
				cut := own[0]
				from, known := offsetIn(cut, "offset")
				if known && isFirstChance(p, cut, election) {
					gaps = append(gaps, cutFrom(election, cut, from).upToEnd(cut, ends[partition]))
				}
			}
		}
	}
	return gaps
}

// isFirstChance reports whether a cut came with the election, or with the broker's first return after it.
func isFirstChance(p *check.Pass, cut *history.Burst, election *check.Finding) bool {
	if cut.From.Sub(election.To) <= check.MaxRestart {
		return true
	}
	back := p.Return(cut.Writer, election.From)
	return back != nil && cut.From.Sub(back.From).Abs() <= check.StopGrace
}

func partitionsOf(f *check.Finding) []string {
	names := slices.Clone(f.Partitions)
	for _, b := range f.Bursts {
		names = append(names, b.Quote.Value("partition"))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// cutsOfCommitted reads the lines in which a follower itself gives the offsets that it must give up.
func cutsOfCommitted(p *check.Pass) (gaps []gap) {
	for _, f := range p.Findings(history.Anyone, history.Always, recordsTruncated) {
		ends := byPartition(p.Bursts(logEndGiven, history.Anyone, f.Widen(check.MaxRestart)))
		for _, cut := range f.Bursts.Of(belowWatermark, followerAhead) {
			from, knowsFrom := offsetIn(cut, "cut_from")
			to, knowsTo := offsetIn(cut, "cut_to")
			if knowsFrom && knowsTo && to > from {
				g := cutFrom(f, cut, from)
				g.To, g.Counted = to, true
				gaps = append(gaps, g.upToEnd(cut, ends[cut.Key]))
			}
		}
	}
	return gaps
}

// cutsInRecovery finds where recovery cut a damaged log that has no other replica. With one, the broker fetches the records again.
func cutsInRecovery(p *check.Pass) (gaps []gap) {
	for _, damage := range p.Findings(history.Anyone, history.Always, segmentCorrupt) {
		for _, cut := range p.Bursts(cutInRecovery, history.Anyone, damage.Widen(check.LateNotice)) {
			from, known := offsetIn(cut, "offset")
			if known && cut.Writer.MayBe(damage.Subject) && p.HasOneReplica(cut.Key, cut.Writer, cut.From) {
				g := cutFrom(damage, cut, from)
				g.fact = onlyCopy
				gaps = append(gaps, g)
			}
		}
	}
	return gaps
}

func cutFrom(cause *check.Finding, cut *history.Burst, from int64) gap {
	return gap{
		Loss:  check.Loss{Partition: cut.Key, Kind: check.Truncated, From: from},
		cause: cause, who: cut.Writer, at: cut.From, proof: []*history.Quote{cut.Quote},
	}
}

// upToEnd extends a gap to the end that the broker gave for its log shortly before the cut, if it gave one.
func (g gap) upToEnd(cut *history.Burst, ends history.Bursts) gap {
	for _, b := range slices.Backward(ends) {
		if !b.Writer.MayBe(cut.Writer) || b.Follows(cut) || cut.From.Sub(b.From) > check.MaxRestart {
			continue
		}
		end, known := offsetIn(b, "offset")
		if known && end > max(g.From, g.To) {
			g.To, g.Counted, g.proof = end, true, append(g.proof, b.Quote)
		}
		break
	}
	return g
}
