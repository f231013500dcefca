package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// fullPercent allows for df's rounding, and for what a dying broker frees as it closes its files.
const fullPercent = 99

// checkDisks reads df and kafka-log-dirs. They support the logs, or stand in for a missing exception.
func (d *diagnosis) checkDisks() {
	for _, dump := range d.facts.Dumps {
		if dir, ok := dump.Dump.(*parse.LogDir); ok && dir.Error != "" {
			d.addOfflineDir(dump, dir)
		}
	}
	for _, e := range d.all("disk-full") {
		rows := d.diskRows(e)
		if i := slices.IndexFunc(rows, inodesFull); i >= 0 && !slices.ContainsFunc(rows, bytesFull) {
			e.Condition, e.Quotes = d.catalog.Get("inodes-exhausted"), append(e.Quotes, rows[i].QuoteSource())
		} else if i := slices.IndexFunc(rows, bytesFull); i >= 0 {
			e.Confidence, e.Quotes = spec.Confirmed, append(e.Quotes, rows[i].QuoteSource())
		}
	}
	if slices.ContainsFunc(d.episodes, func(e *Episode) bool {
		return e.Condition.Kind == spec.Cause && !e.weak && e.Impact.Rank() >= spec.Unavailable.Rank()
	}) {
		return
	}
	if failed := d.all("log-dir-failed"); len(failed) > 0 {
		d.addFullDisk(failed[0], spec.Likely)
	} else if d.facts.Totals.Records == 0 {
		d.addFullDisk(&Episode{Node: scan.NoNode}, spec.Possible)
	}
}

func inodesFull(dump scan.Dump) bool {
	return dump.Dump.(*parse.Disk).InodesPercent.Value >= fullPercent
}
func bytesFull(dump scan.Dump) bool { return dump.Dump.(*parse.Disk).UsedPercent.Value >= fullPercent }

func (d *diagnosis) addFullDisk(failed *Episode, confidence spec.Confidence) {
	for _, row := range d.diskRows(failed) {
		if !bytesFull(row) && !inodesFull(row) {
			continue
		}
		id := "inodes-exhausted"
		if bytesFull(row) {
			id = "disk-full"
		}
		e := d.add(id, max(failed.Node, row.Writer.Node), confidence, failed.Start, row.QuoteSource())
		e.set("dir", cmp.Or(failed.Value("dir"), row.Dump.(*parse.Disk).Mount))
		e.Notes = []string{"This rests on df alone: no exception in the input names the reason."}
		return
	}
}

// diskRows returns the df rows of the mount that holds an episode's directory, or of all
// writable mounts if that is not known.
func (d *diagnosis) diskRows(e *Episode) []scan.Dump {
	dir := e.Value("dir")
	mount := func(dump scan.Dump) string { return dump.Dump.(*parse.Disk).Mount }
	rows := filter(d.facts.Dumps, func(dump scan.Dump) bool {
		disk, ok := dump.Dump.(*parse.Disk)
		if !ok || dump.Writer.Node != e.Node && dump.Writer.Node != scan.NoNode && e.Node != scan.NoNode || isAlwaysFull(disk.Mount) {
			return false
		}
		return dir == "" || strings.HasPrefix(dir+"/", strings.TrimSuffix(disk.Mount, "/")+"/")
	})
	if dir == "" || len(rows) == 0 {
		return rows
	}
	nearest := mount(slices.MaxFunc(rows, func(a, b scan.Dump) int { return len(mount(a)) - len(mount(b)) }))
	return filter(rows, func(dump scan.Dump) bool { return mount(dump) == nearest })
}

// isAlwaysFull recognises read-only images and device trees, which df shows at 100%.
func isAlwaysFull(mount string) bool {
	return mount == "/dev" || slices.ContainsFunc([]string{"/snap/", "/var/lib/snapd/", "/media/cdrom", "/System/Volumes/Data/home"}, func(prefix string) bool {
		return strings.HasPrefix(mount, prefix)
	})
}

func (d *diagnosis) addOfflineDir(dump scan.Dump, dir *parse.LogDir) {
	for _, e := range d.all("log-dir-failed") {
		if e.Node == dir.Broker || e.Node == scan.NoNode {
			e.Quotes = append(e.Quotes, dump.QuoteSource())
			return
		}
	}
	e := d.add("log-dir-failed", dir.Broker, spec.Confirmed, dump.Time, dump.QuoteSource())
	e.Clause = fmt.Sprintf("log directory %s is offline", dir.Path)
	e.set("dir", dir.Path)
}
