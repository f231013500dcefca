package groups

import (
	"slices"
	"strconv"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	firstRebalance check.Ref = "group-rebalanced/first"
	groupCreated   check.Ref = "group-created"
	groupEmptied   check.Ref = "group-emptied"
	classicEmptied check.Ref = "group-emptied/classic"
	memberLeft     check.Ref = "member-left/consumer-protocol"
	groupRemoved   check.Ref = "group-removed"
	groupDeleted   check.Ref = "group-removed/deleted"
	oldSweep       check.Ref = "offsets-swept/old-coordinator"
	newSweep       check.Ref = "offsets-swept/new-coordinator"
)

var coordinatorLines = []check.Ref{
	firstRebalance, groupCreated, groupEmptied, classicEmptied, memberLeft, groupRemoved, groupDeleted, oldSweep, newSweep,
}

const (
	// samePass is how soon after removing a group one clean-up logs its count.
	samePass = 2 * time.Second
	// A sweep's tombstones are the offsets and the group's own records: one, or three under the consumer protocol.
	classicRecords, consumerRecords = 1, 3
)

// past is what the logs and configs say about one group.
type past struct {
	expiry       *check.Finding // its offsets were removed
	removedEmpty *history.Quote // it was cleaned up, and had no offset to remove
	deleted      *history.Quote // someone deleted it
	manualCommit *history.Quote // its client has enable.auto.commit=false
	similar      string         // a group in the logs whose name is nearly the same
}

// coordinators is the coordinators' lines about groups, by name.
type coordinators struct {
	*check.Pass
	names                     []string
	created, emptied, removed map[string]history.Bursts
}

func readCoordinators(p *check.Pass) coordinators {
	c := coordinators{Pass: p}
	known := map[string]bool{"": true}
	byName := func(refs ...check.Ref) map[string]history.Bursts {
		var all history.Bursts
		for _, ref := range refs {
			all = history.Merge(all, p.Bursts(ref, history.Anyone, history.Always))
		}
		index := map[string]history.Bursts{}
		for _, b := range all {
			index[b.Key] = append(index[b.Key], b)
			if !known[b.Key] {
				known[b.Key], c.names = true, append(c.names, b.Key)
			}
		}
		return index
	}
	c.created, c.emptied, c.removed = byName(firstRebalance, groupCreated), byName(groupEmptied, memberLeft), byName(groupRemoved)
	return c
}

// pastOf says what became of a group's offsets. alone is set when no other group could be meant.
func (c coordinators) pastOf(name string, alone bool) past {
	var found past
	group := history.GroupNamed(name)
	setting, _ := c.Settings.Get("enable.auto.commit", group, history.Time{})
	if setting.Value == "false" && (setting.Of == group || alone) {
		found.manualCommit = setting.Quote
	}
	switch removed := c.removed[name]; {
	case len(removed) > 0 && removed.Last().Is(groupDeleted):
		found.deleted = removed.Last().Quote
	case len(removed) > 0:
		found.expiry, found.removedEmpty = c.readOldCleanup(removed.Last())
	case len(c.emptied[name]) > 0:
		found.expiry, found.removedEmpty = c.readNewCleanup(name)
	case alone && len(c.names) == 0:
		if sweeps := c.Bursts(oldSweep, history.Anyone, history.Always); len(sweeps) > 0 {
			found.expiry = new(expiryAt(sweeps.Last(), spec.Possible).With(namesNoGroup, nil))
		}
	case alone && len(c.created[name]) == 0:
		found.similar = spec.Closest(name, c.names)
	}
	return found
}

func expiryAt(b *history.Burst, confidence spec.Confidence) check.Finding {
	f := check.Finding{Of: offsetsExpired, Span: history.At(b.To), Confidence: confidence, Proof: []*history.Quote{b.Quote}}
	return f.Giving(check.Values{"expired_at": b.To.String()})
}

func (c coordinators) retention(b *history.Burst) time.Duration {
	setting, _ := c.Settings.Get("offsets.retention.minutes", b.Writer, b.From)
	const century = 100 * 365 * 24 * 60
	return time.Duration(min(setting.Number(), century)) * time.Minute
}

// readOldCleanup reads the coordinator to 3.9. "Dead" alone says only that the group was empty
// and had no offsets; "Removed N expired offsets" right after it shows that they were just removed.
func (c coordinators) readOldCleanup(dead *history.Burst) (expiry *check.Finding, removedEmpty *history.Quote) {
	sweeps := c.Bursts(oldSweep, dead.Writer, history.Span{From: dead.To, To: dead.To.Add(samePass)})
	if len(sweeps) == 0 {
		return nil, dead.Quote
	}
	f := expiryAt(dead, spec.Likely).Citing(sweeps[0].Quote).With(inOnePass, nil)
	emptied := c.emptied[dead.Key].Where(dead.Follows)
	if len(emptied) == 0 || !dead.To.Known() {
		return &f, nil
	}
	idle, retention := dead.To.Sub(emptied.Last().To), c.retention(dead)
	if idle < retention {
		return nil, dead.Quote // The offsets in that pass were another group's.
	}
	if retention > 0 {
		f.Confidence = spec.Confirmed
	}
	return new(f.Giving(check.Values{"idle": phrase.Duration(idle)})), nil
}

// readNewCleanup reads the 4.x coordinator, which names no group and only counts its tombstones.
func (c coordinators) readNewCleanup(name string) (expiry *check.Finding, removedEmpty *history.Quote) {
	for _, empty := range c.emptied[name] {
		own := int64(consumerRecords)
		if empty.Is(classicEmptied) {
			own = classicRecords
		}
		for _, sweep := range c.sweepsWhileEmpty(empty) {
			count, _ := strconv.ParseInt(sweep.Quote.Value("count"), 10, 64)
			if count > own && c.mayHaveExpired(empty, sweep) {
				idle := check.Values{"idle": phrase.Duration(sweep.From.Sub(empty.To))}
				expiry, removedEmpty = new(citingFirst(expiryAt(sweep, spec.Likely), empty.Quote).With(byTombstones, idle)), nil
				break
			}
			if count == own && expiry == nil {
				removedEmpty = sweep.Quote
			}
		}
	}
	return expiry, removedEmpty
}

// sweepsWhileEmpty returns the sweeps of a group's coordinator partition until the group began again.
func (c coordinators) sweepsWhileEmpty(empty *history.Burst) history.Bursts {
	shard := empty.Quote.Value("shard")
	again := c.created[empty.Key].Where(func(b *history.Burst) bool { return b.Follows(empty) })
	return c.Bursts(newSweep, history.Anyone, history.Since(empty.To)).Where(func(sweep *history.Burst) bool {
		return sweep.Follows(empty) && (shard == "" || shard == sweep.Key) && (len(again) == 0 || !sweep.Follows(again[0]))
	})
}

// mayHaveExpired holds a sweep against the retention. Under the consumer protocol offsets age from
// their last commit, which may be long before the group emptied, but not before it began.
func (c coordinators) mayHaveExpired(empty, sweep *history.Burst) bool {
	retention := c.retention(sweep)
	isYoung := slices.ContainsFunc(c.created[empty.Key], func(b *history.Burst) bool {
		return sweep.Follows(b) && sweep.From.Sub(b.From) < retention
	})
	return sweep.From.Sub(empty.To) >= retention || !empty.Is(classicEmptied) && !isYoung
}

// findOtherExpiries reports the expiry of a group that has no table. Dead groups expire all the time,
// so it counts only if the group came back, if offsets are in question, or if the log shows nothing else.
func (c coordinators) findOtherExpiries(groups described) {
	names := c.names
	if len(names) == 0 {
		names = []string{""}
	}
	for _, name := range names {
		if groups.has(name) {
			continue
		}
		expiry := c.pastOf(name, name == "").expiry
		if expiry == nil {
			continue
		}
		cameBack := slices.ContainsFunc(c.created[name], func(b *history.Burst) bool { return b.From.After(expiry.From) })
		asked := len(c.Findings(history.Anyone, history.Since(expiry.From), offsetsAbsent, neverCommitted, notFound)) > 0
		if cameBack || asked && name != "" || groups.Len() == 0 && c.isAllThatIsShown(expiry) {
			expiry.Subject = history.GroupNamed(name)
			if cameBack {
				expiry = new(expiry.With(hasResumed, nil))
			}
			c.Report(*expiry)
		}
	}
}

// isAllThatIsShown reports whether no process is seen to start or stop, or to go on for long after an
// expiry. Someone then picked those lines.
func (c coordinators) isAllThatIsShown(expiry *check.Finding) bool {
	return !slices.ContainsFunc(c.Logs, func(log *history.Log) bool {
		return len(log.Runs) > 0 || log.Span().To.After(expiry.To.Add(check.EpisodeGap))
	})
}
