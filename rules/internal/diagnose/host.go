package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

const (
	// harmfulPause outlasts the quorum's fetch timeout, so it can explain a fault beside it.
	harmfulPause = 2 * time.Second
	// longPause is an incident even if the input shows no harm.
	longPause = 5 * time.Second
)

// checkHosts reads what the JVM and the kernel say: GC pauses, crashes and kills.
func (d *diagnosis) checkHosts() {
	var pauses []scan.Dump
	for _, dump := range d.facts.Dumps {
		switch event := dump.Dump.(type) {
		case *parse.GCPause:
			if event.Duration >= harmfulPause {
				pauses = append(pauses, dump)
			}
		case *parse.Kill:
			d.addKill(dump, event)
		case *parse.Pod:
			d.addPod(dump, event)
		case *parse.JVMCrash:
			d.addCrash(dump, event)
		}
	}
	for _, own := range groupBy(pauses, func(dump scan.Dump) scan.Writer { return dump.Writer }) {
		slices.SortStableFunc(own, func(a, b scan.Dump) int { return cmp.Compare(a.Time.Millis, b.Time.Millis) })
		for start, i := 0, 1; i <= len(own); i++ {
			if i == len(own) || own[i].Time.Sub(own[i-1].Time) > outageGap {
				d.addPauses(own[start:i])
				start = i
			}
		}
	}
}

func (d *diagnosis) addPauses(pauses []scan.Dump) {
	length := func(dump scan.Dump) time.Duration { return dump.Dump.(*parse.GCPause).Duration }
	longest := slices.MaxFunc(pauses, func(a, b scan.Dump) int { return cmp.Compare(length(a), length(b)) })
	e := d.add("jvm-pause", longest.Writer.Node, spec.Confirmed, pauses[0].Time.Add(-length(pauses[0])), longest.QuoteSource())
	e.End, e.Count, e.weak = pauses[len(pauses)-1].Time, int64(len(pauses)), length(longest) < longPause
	e.Clause = fmt.Sprintf("the JVM of %s stood still for %s", BrokerName(e.Node), phrase.Duration(length(longest)))
	if !e.Start.Known() {
		e.Confidence, e.Notes = spec.Likely, []string{"The GC log has no dates, so the pause cannot be placed beside the broker's log."}
	}
}

// otherPod matches the pods that run beside brokers, and have "kafka" in their names too.
var otherPod = regexp.MustCompile(`operator|exporter|connect|mirror|bridge|cruise|schema|zookeeper|-ui\b`)

func (d *diagnosis) addKill(dump scan.Dump, kill *parse.Kill) {
	if kill.Process != "" && kill.Process != "java" && !strings.Contains(kill.Process, "kafka") {
		return
	}
	node := dump.Writer.Node
	if id := scan.NodeInPath(kill.Pod); id != scan.NoNode {
		node = id
	}
	id := "unclean-stop"
	if kill.OutOfMemory {
		id = "oom-killed"
	}
	probe := &Episode{Start: dump.Time, End: dump.Time}
	for _, e := range d.all(id) {
		if (e.Node == node || node == scan.NoNode) && e.overlaps(probe, episodeGap) {
			e.Quotes = append(e.Quotes, dump.QuoteSource())
			return
		}
	}
	e := d.add(id, node, spec.Confirmed, dump.Time, dump.QuoteSource())
	e.set("pod", kill.Pod)
	if otherPod.MatchString(kill.Pod) {
		e.Node, e.Client, e.Impact = scan.NoNode, true, spec.Degraded
		e.Clause = fmt.Sprintf("pod %s, which is no broker, was killed", kill.Pod)
	} else if !kill.OutOfMemory {
		e.Clause = BrokerName(node) + " was killed"
		e.Summary = fmt.Sprintf("%s was killed with SIGKILL%s", BrokerName(node), at(dump.Time))
	}
}

func (d *diagnosis) addPod(dump scan.Dump, pod *parse.Pod) {
	if strings.Contains(pod.Status, "BackOff") || strings.Contains(pod.Status, "Error") {
		e := d.add("service-failing", scan.NodeInPath(pod.Name), spec.Confirmed, dump.Time, dump.QuoteSource())
		e.Clause = fmt.Sprintf("pod %s is in %s after %s", pod.Name, pod.Status, phrase.Count(pod.Restarts, "restart"))
		e.set("pod", pod.Name)
	}
}

func (d *diagnosis) addCrash(dump scan.Dump, crash *parse.JVMCrash) {
	e := d.add("broker-exited", dump.Writer.Node, spec.Confirmed, dump.Time, dump.QuoteSource())
	if e.Clause = "the JVM crashed"; crash.Frame != "" {
		e.Notes = []string{"The JVM's problematic frame is " + crash.Frame + "."}
	}
	if crash.Signal == "SIGBUS" {
		full := d.derive("disk-full", e.Node, spec.Possible, e)
		full.Notes = []string{"SIGBUS comes from a mapped file that has lost its backing: a full disk, or a file cut short under the broker."}
	}
}
