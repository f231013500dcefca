package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/scrub"
	"kafka-rca/rules/internal/spec"
)

// leadTime is how far before and after an incident the report asks for logs.
const leadTime = 5 * time.Minute

func newIncident(i *diagnose.Incident, settings *diagnose.Settings) Incident {
	root, c := i.Root, i.Root.Condition
	undetermined := i.Cause() == diagnose.Undetermined
	v := valuesOf(i, settings)
	incident := Incident{
		Verdict: Verdict{Cause: i.Cause(), Confidence: string(root.Confidence), Node: nodeID(i.Node), Summary: scrub.Text(summary(i, v))},
		Title:   c.Title, Impact: Impact(i.Impact), Start: i.Start.Exact(), End: i.End.Exact(),
		Recovery: newRecovery(i), Affected: newAffected(i), Explanation: c.Explain, Notes: culprits(root),
		Evidence: evidenceOfAll(root.Quotes, undetermined), Root: newStep(root), Chain: newChain(i), Settings: []Setting{},
		Factors: each(i.Factors, func(f diagnose.Factor) Factor {
			return Factor{ID: f.ID, Text: scrub.Text(f.Text), Evidence: matchedLine(f.Quote)}
		}),
		Confirm: each(c.Confirm, v.command), Warnings: []string{}, Fix: each(c.Fix, v.prose), Collect: each(toCollect(i), v.prose),
	}
	if incident.Root.Text = scrub.Text(clause(root, v)); undetermined {
		incident.Confidence, incident.Chain = string(spec.Possible), append([]Step{incident.Root}, incident.Chain...)
	}
	for _, e := range i.Episodes() {
		if e == root || !e.Is("broker-down") || root.Is("controller-unreachable") {
			incident.Notes = appendNew(incident.Notes, each(e.Notes, scrub.Text)...)
		}
		if e != root && e.Impact == spec.DataLoss { // The reader must learn of a loss, whatever the root is.
			incident.Summary += " " + phrase.Sentence("Data was lost: "+newStep(e).Text)
			incident.Warnings = appendNew(incident.Warnings, each(e.Condition.Warn, v.prose)...)
		}
	}
	incident.Warnings = appendNew(incident.Warnings, each(c.Warn, v.prose)...)
	for _, key := range c.Settings {
		if s, ok := settings.Get(key, i.Node, root.Group); ok {
			value := strings.TrimPrefix(scrub.Text(key+"="+s.Value), key+"=")
			incident.Settings = append(incident.Settings, Setting{Key: key, Value: value, File: scrub.Text(s.Quote.File), Line: s.Quote.Match.Number})
		}
	}
	return incident
}

// toCollect leaves out a request for a log that the input has.
func toCollect(i *diagnose.Incident) []string {
	hasClientLog := slices.ContainsFunc(i.Episodes(), func(e *diagnose.Episode) bool { return e.Client })
	return slices.DeleteFunc(slices.Clone(i.Root.Condition.Collect), func(item string) bool {
		return i.HasOwnLog && strings.HasPrefix(item, "server.log of broker {node}") || hasClientLog && strings.HasPrefix(item, "The consumer's log for")
	})
}

func valuesOf(i *diagnose.Incident, settings *diagnose.Settings) values {
	known := map[string]string{}
	return func(name string) string {
		if _, ok := known[name]; !ok {
			known[name] = lookUp(i, settings, name)
		}
		return known[name]
	}
}

func lookUp(i *diagnose.Incident, settings *diagnose.Settings, name string) string {
	firstOf := func(key string) string {
		setting, _ := settings.Get(key, i.Node, i.Root.Group)
		first, _, _ := strings.Cut(strings.Trim(setting.Value, "[]"), ",")
		return first
	}
	switch name {
	case "node", "peer":
		if i.Node != scan.NoNode {
			return strconv.Itoa(i.Node)
		}
		return ""
	case "period":
		if !i.Start.Known() {
			return ""
		}
		from, to := i.Start.Add(-leadTime).String(), i.Start.Add(leadTime).Clock()
		return from[:len(from)-len(":05")] + " to " + to[:len("15:04")]
	case "bootstrap":
		return cmp.Or(firstOf("bootstrap.servers"), settings.LiveAddress(i.Node))
	case "dir":
		return cmp.Or(i.Value(name), firstOf("log.dirs"))
	}
	return i.Value(name)
}

func newStep(e *diagnose.Episode) Step {
	own := values(func(name string) string {
		if name == "node" && e.Node != scan.NoNode {
			return strconv.Itoa(e.Node)
		}
		return e.Value(name)
	})
	step := Step{
		Condition: e.Condition.ID, Text: scrub.Text(clause(e, own)), Node: nodeID(e.Node), Count: e.Count,
		Evidence: evidenceOfAll(e.Quotes[:1], e.Condition.Kind == spec.Effect),
	}
	if e.Timed() {
		step.Start, step.End = e.Start.Exact(), e.End.Exact()
	}
	if e.Is("startup-failed", "broker-exited") {
		step.Count = e.Attempts()
	} else if e.Is("rebalance-storm") { // Its text has the count.
		step.Count = 1
	}
	return step
}

// newChain lists the steps. The repeats of a long crash loop become one step with a count.
func newChain(i *diagnose.Incident) []Step {
	const maxRepeats = 4
	chain := []Step{}
	repeats := map[string][]int{}
	for _, e := range i.Steps {
		key := fmt.Sprint(e.Condition.ID, e.Node)
		step := newStep(e)
		if earlier := repeats[key]; len(earlier) == maxRepeats {
			last := &chain[earlier[maxRepeats-1]]
			last.Count, last.End = last.Count+step.Count, max(last.End, step.End)
			continue
		}
		repeats[key], chain = append(repeats[key], len(chain)), append(chain, step)
	}
	return chain
}

func newRecovery(i *diagnose.Incident) *Recovery {
	if i.Recovered == nil {
		return nil
	}
	recovery := &Recovery{Time: i.Recovered.Time.Exact(), Evidence: matchedLine(i.Recovered.Quote), Text: "the fault cleared"}
	if i.Impact.Rank() >= spec.NodeDown.Rank() && !i.Root.Is("controller-unreachable") {
		recovery.Text = "the broker was running again"
	} else if i.Root.Is("broker-fenced", "zookeeper-session-expired") {
		recovery.Text = "the broker was back in the cluster"
	} else if slices.Contains(i.Root.Condition.ClearedBy, "broker-started") {
		recovery.Text = "the broker was started again"
	}
	if i.DownFor > 0 {
		recovery.DownSeconds, recovery.Text = new(i.DownFor.Seconds()), recovery.Text+", after "+phrase.Duration(i.DownFor)+" down"
	} else if down := i.First("broker-exited"); down != nil && !i.Recovered.Time.Known() && i.End.Comparable(down.Start) && i.End.Sub(down.Start) >= time.Second {
		recovery.Text += ", after at least " + phrase.Duration(i.End.Sub(down.Start)) + " down"
	}
	return recovery
}

func newAffected(i *diagnose.Incident) Affected {
	affected := Affected{Brokers: []string{}, Partitions: []string{}, Groups: []string{}}
	for _, e := range i.Episodes() {
		if e.Node != scan.NoNode {
			affected.Brokers = appendNew(affected.Brokers, strconv.Itoa(e.Node))
		} else if e.Condition.Subject == spec.OfCluster {
			affected.Brokers = appendNew(affected.Brokers, each(e.Loggers(), strconv.Itoa)...)
		}
		if len(affected.Partitions) < maxListed {
			affected.Partitions = appendNew(affected.Partitions, each(e.Partitions(), scrub.Controls)...)
		}
		affected.Groups = appendNew(affected.Groups, scrub.Controls(e.Value("group")))
	}
	affected.Partitions = affected.Partitions[:min(len(affected.Partitions), maxListed)]
	slices.Sort(affected.Partitions)
	return affected
}
