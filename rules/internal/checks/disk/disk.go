// Package disk reads df and kafka-log-dirs. They support the logs, stand in for a missing exception,
// or show a full volume before the broker has failed on it.
package disk

import (
	"cmp"
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/host"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	diskFull        check.Ref = "disk-full"
	inodesExhausted check.Ref = "inodes-exhausted"
	logDirFailed    check.Ref = "log-dir-failed"

	dfOnly        spec.Fact = "df-only"
	dfAgrees      spec.Fact = "df-agrees"
	bytesOrInodes spec.Fact = "bytes-or-inodes"
	seenOffline   spec.Fact = "seen-offline"
)

var dirSettings = []string{"log.dirs", "log.dir", "metadata.log.dir"}

// Check holds df and kafka-log-dirs against the logs.
var Check = &check.Check{
	Name: "disk",
	Raises: []check.Raise{
		{Condition: diskFull, Facts: []spec.Fact{dfOnly, dfAgrees, bytesOrInodes}, Values: []string{"dir"}},
		{Condition: inodesExhausted, Facts: []spec.Fact{dfOnly, dfAgrees}, Values: []string{"dir"}},
		{Condition: logDirFailed, Facts: []spec.Fact{seenOffline}, Values: []string{"dir"}},
	},
	Settings: dirSettings,
	Requires: []*check.Check{host.Check},
	Run:      run,
}

func run(p *check.Pass) {
	for _, dir := range history.DumpsOf[*parse.LogDir](p.Dumps, history.Always) {
		if dir.Is.Error != "" {
			reportOfflineDir(p, dir)
		}
	}
	rows := history.Filter(history.DumpsOf[*parse.Disk](p.Dumps, history.Always), isWritable)
	for _, onHost := range history.GroupBy(rows, func(r row) history.Subject { return r.Host() }) {
		// A full disk says more than a lack of inodes, which df shows on some file systems when they are full.
		for _, full := range slices.Concat(history.Filter(onHost, bytesFull), history.Filter(onHost, inodesFull)) {
			if !isFreedLater(full, onHost) {
				judgeFullRow(p, full, onHost)
			}
		}
	}
}

func isFreedLater(full row, all []row) bool {
	return slices.ContainsFunc(all, func(r row) bool {
		sameMeasure := r.Is.UsedPercent.Known == full.Is.UsedPercent.Known
		return r.Is.Mount == full.Is.Mount && sameMeasure && r.Time.After(full.Time) && !bytesFull(r) && !inodesFull(r)
	})
}

func judgeFullRow(p *check.Pass, full row, all []row) {
	// on keeps the findings about this host whose directory may be on this mount.
	on := func(findings []*check.Finding) []*check.Finding {
		return history.Filter(findings, func(f *check.Finding) bool {
			dir := f.Value("dir")
			return f.Subject.MayBe(full.Host()) && (dir == "" || mountOf(dir, all) == full.Is.Mount)
		})
	}
	if known := on(stillTelling(p, full, diskFull, inodesExhausted)); len(known) > 0 {
		support(p, known[len(known)-1], full)
		return
	}
	f := check.FromDump(inodesExhausted, full.Host(), spec.Likely, full.Dump)
	if bytesFull(full) {
		f.Of = diskFull
	}
	if eitherFull(full) {
		f = f.With(bytesOrInodes, nil)
	}
	failed := on(p.InForce(history.Anyone, full.Dump, logDirFailed))
	switch {
	case len(failed) > 0 && !hasReason(p, failed[0]):
		f.Subject, f.Span, f.Snapshot = failed[0].Subject, failed[0].Span, false
		p.Conclude(f.With(dfOnly, check.Values{"dir": cmp.Or(failed[0].Value("dir"), full.Is.Mount)}), failed...)
	case len(failed) > 0:
	case holdsKafkaData(p, full, all):
		f.Impact = spec.Degraded
		p.Report(f.With(dfOnly, check.Values{"dir": full.Is.Mount}))
	case len(p.Logs) == 0: // The table is the question.
		f.Confidence = spec.Possible
		p.Report(f.With(dfOnly, check.Values{"dir": full.Is.Mount}))
	}
}

// stillTelling returns the findings that a table can speak of: those that nothing had ended by then.
func stillTelling(p *check.Pass, table row, of ...check.Ref) []*check.Finding {
	return history.Filter(p.Findings(history.Anyone, history.Always, of...), func(f *check.Finding) bool {
		taken := cmp.Or(table.Time, p.Span.To)
		back := check.RecoveryOf(p.History, f)
		return !f.From.After(taken.Add(check.EpisodeGap)) && (back == nil || taken.Sub(back.From) < check.EpisodeGap)
	})
}

// support cites a row for a finding. The exception is the same when the inodes run out.
func support(p *check.Pass, f *check.Finding, full row) {
	if f.Has(dfOnly) || f.Has(dfAgrees) {
		return
	}
	supported := f.Citing(full.QuoteSource()).With(dfAgrees, nil)
	switch {
	case eitherFull(full):
		supported = supported.With(bytesOrInodes, nil)
	case bytesFull(full):
		supported.Confidence = spec.Confirmed
	default:
		supported = supported.As(inodesExhausted)
	}
	p.Replace(supported, f)
}

// hasReason reports whether the log names a cause that can take a directory offline.
func hasReason(p *check.Pass, failed *check.Finding) bool {
	failsDirs := func(c *spec.Condition) bool {
		return c.Kind == spec.Cause && p.Catalog.ExplainedBy(c.ID)(failed.Condition)
	}
	near := p.FindingsWhere(history.Anyone, failed.Widen(check.OutageGap), failsDirs)
	return slices.ContainsFunc(near, func(f *check.Finding) bool {
		return f.Weight == check.Full && f.Subject.MayBe(failed.Subject)
	})
}

// holdsKafkaData goes by the broker's settings, or without those by the mount's name.
func holdsKafkaData(p *check.Pass, r row, all []row) bool {
	var dirs []string
	for _, key := range dirSettings {
		setting, ok := p.Settings.Get(key, r.Host(), r.Time)
		isOverridden := key == "log.dir" && len(dirs) > 0
		if ok && !isOverridden {
			dirs = append(dirs, setting.List()...)
		}
	}
	if len(dirs) == 0 {
		return strings.Contains(strings.ToLower(r.Is.Mount), "kafka")
	}
	return slices.ContainsFunc(dirs, func(dir string) bool { return mountOf(dir, all) == r.Is.Mount })
}

// mountOf returns the longest mount point above a directory.
func mountOf(dir string, rows []row) (mount string) {
	for _, r := range rows {
		if len(r.Is.Mount) >= len(mount) && strings.HasPrefix(dir+"/", strings.TrimSuffix(r.Is.Mount, "/")+"/") {
			mount = r.Is.Mount
		}
	}
	return mount
}

func reportOfflineDir(p *check.Pass, dir history.Typed[*parse.LogDir]) {
	broker := history.Node(dir.Is.Broker)
	for _, f := range p.InForce(history.Anyone, dir.Dump, logDirFailed) {
		if f.Subject.MayBe(broker) {
			p.Replace(f.Citing(dir.QuoteSource()), f)
			return
		}
	}
	f := check.FromDump(logDirFailed, broker, spec.Confirmed, dir.Dump)
	p.Report(f.With(seenOffline, check.Values{"dir": dir.Is.Path}))
}
