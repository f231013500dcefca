package isr

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
)

const anyFollower = -1

// returnOf finds the first ISR of the same leader after a shrink that has a follower again. It may be nil.
func returnOf(p *check.Pass, shrink *history.Burst, follower int) *history.Burst {
	return p.Next(isrChanged, shrink.From, func(b *history.Burst) bool {
		isLater := b.Follows(shrink) || b.To.After(shrink.From)
		return b.Writer == shrink.Writer && isLater && (follower == anyFollower || slices.Contains(history.IDs(b.Key), follower))
	})
}

// endOf finds the ISR that undoes the last of a broker's shrinks. It may be nil.
func endOf(p *check.Pass, shrink *check.Finding) *history.Burst {
	last := shrink.Bursts.Last()
	dropped := history.ShrinkOf(last).Dropped
	id, named := shrink.Subject.ID()
	if !named || len(dropped) == 0 {
		return returnOf(p, last, anyFollower)
	}
	follower := id
	if !slices.Contains(dropped, id) { // It is the leader.
		follower = dropped[0]
	}
	if back := returnOf(p, last, follower); back != nil {
		return back
	}
	return returnUnderNewLeader(p, shrink.Bursts, id)
}

// returnUnderNewLeader finds a broker in the ISR of one of the partitions, as another leader logs it.
func returnUnderNewLeader(p *check.Pass, shrinks history.Bursts, id int) *history.Burst {
	rounds := shrinks.Split(check.RetryGap)
	leaders := map[string]history.Subject{}
	for _, b := range rounds[len(rounds)-1] {
		leaders[b.Quote.Value("partition")] = b.Writer
	}
	delete(leaders, "")
	last := shrinks.Last()
	return p.Next(isrChanged, last.To, func(b *history.Burst) bool {
		leader, shrank := leaders[b.Quote.Value("partition")]
		return shrank && b.Writer != leader && b.Follows(last) && slices.Contains(history.IDs(b.Key), id)
	})
}

// hasSettled reports whether the leader's log goes on for long enough after a flapping ISR's last shrink
// that another would have come.
func hasSettled(p *check.Pass, shrink *check.Finding) bool {
	last := shrink.Bursts.Last()
	return p.LogsAfter(last.Writer, last.To.Add(check.QuietTime(shrink.Bursts.Widest())))
}
