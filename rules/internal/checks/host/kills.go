package host

import (
	"regexp"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// podKinds tells what runs in a pod by the words of its name. The first that fits counts, as the
// pods beside the brokers have "kafka" in their names too.
var podKinds = []struct {
	words *regexp.Regexp
	kind  history.Kind
}{
	{regexp.MustCompile(`\b(operator|exporter|bridge|cruise|schema|ui|manager|rest)\b`), history.Foreign},
	{regexp.MustCompile(`\b(zookeeper|zk)\b`), history.ZooKeeper},
	{regexp.MustCompile(`\b(connect|mirror\w*|mm2)\b`), history.Connect},
	{regexp.MustCompile(`kafka|broker|controller|kraft`), history.Server},
}

// subjectOfPod returns whose pod a name is. A numbered pod with no telling word may be a broker of a node pool.
func subjectOfPod(p *check.Pass, name string, dump *history.Dump) history.Subject {
	if name == "" {
		return dump.Host()
	}
	for _, pod := range podKinds {
		if !pod.words.MatchString(name) {
			continue
		}
		if pod.kind != history.Server {
			return history.Subject{Kind: pod.kind, Place: name}
		}
		if id, ok := scan.NodeInPath(name); ok {
			return history.Node(id)
		}
		return dump.Host()
	}
	if ordinal := history.IDs(name[strings.LastIndexByte(name, '-')+1:]); len(ordinal) == 1 {
		if node := history.Node(ordinal[0]); len(p.Servers()) == 0 || p.LogOf(node, p.Span.To) != nil {
			return node
		}
	}
	return history.Subject{Kind: history.Foreign, Place: name}
}

func reportKill(p *check.Pass, kill history.Typed[*parse.Kill]) {
	process := kill.Is.Process
	victim := subjectOfPod(p, kill.Is.Pod, kill.Dump)
	isOthers := process != "" && process != "java" && !strings.Contains(process, "kafka")
	if isOthers || victim.Kind == history.Foreign || outlived(p, victim, kill.Time) {
		return
	}
	f := event(uncleanStop, victim, kill.Dump).With(sigkill, check.Values{"pod": kill.Is.Pod})
	if kill.Is.OutOfMemory {
		f = event(oomKilled, victim, kill.Dump).Giving(check.Values{"pod": kill.Is.Pod})
	}
	if victim.IsClient() {
		f.Impact = spec.ClientFailing
	}
	same := history.Filter(p.Findings(history.Anyone, f.Widen(check.EpisodeGap), f.Of), func(other *check.Finding) bool {
		return other.Subject.MayBe(victim)
	})
	if len(same) == 0 {
		p.Report(f)
		return
	}
	latest := same[len(same)-1]
	known := latest.Citing(f.Proof...).Giving(f.Values)
	known.Confidence, known.Facts = spec.Confirmed, append(f.Facts, known.Facts...)
	p.Replace(known, latest)
}

// outlived reports whether a run is seen to go on long after a kill, whose victim was then another JVM.
func outlived(p *check.Pass, process history.Subject, kill history.Time) bool {
	before := p.RunAt(process, kill.Add(-check.LateNotice))
	silence, known := p.Silence(process, kill.Add(check.LateNotice))
	return known && before != nil && silence.To.Known() && p.RunAt(process, silence.To) == before
}

func reportPod(p *check.Pass, pod history.Typed[*parse.Pod]) {
	isFailing := strings.Contains(pod.Is.Status, "BackOff") || strings.Contains(pod.Is.Status, "Error")
	subject := subjectOfPod(p, pod.Is.Name, pod.Dump)
	if isFailing && subject.Kind != history.Foreign {
		p.Report(check.FromDump(serviceFailing, subject, spec.Confirmed, pod.Dump).With(podStatus, check.Values{
			"pod": pod.Is.Name, "status": pod.Is.Status, "restarts": phrase.Count(pod.Is.Restarts, "restart"),
		}))
	}
}
