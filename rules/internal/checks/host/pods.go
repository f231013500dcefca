package host

import (
	"regexp"
	"slices"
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

func reportPod(p *check.Pass, pod history.Typed[*parse.Pod]) {
	subject := subjectOfPod(p, pod.Is.Name, pod.Dump)
	status := pod.Is.Status
	switch {
	case subject.Kind == history.Foreign:
	case status == "Evicted":
		f := check.FromDump(stoppedExternally, subject, spec.Confirmed, pod.Dump)
		reportDown(p, f.With(evicted, check.Values{"pod": pod.Is.Name, "message": strings.TrimRight(pod.Is.Message, ". ")}))
	case strings.Contains(status, "BackOff") || strings.Contains(status, "Err") || status == "Pending":
		p.Report(check.FromDump(serviceFailing, subject, spec.Confirmed, pod.Dump).With(podStatus, check.Values{
			"pod": pod.Is.Name, "status": status, "restarts": phrase.Count(pod.Is.Restarts, "restart"),
		}))
	}
}

// obstacles are the reasons of events that keep a pod's containers from starting.
var obstacles = []string{"FailedScheduling", "FailedMount", "FailedAttachVolume", "FailedCreatePodSandBox", "Failed"}

func reportEvents(p *check.Pass) {
	events := history.DumpsOf[*parse.KubeEvent](p.Dumps, history.Always)
	started := map[string]bool{}
	for _, e := range events {
		started[e.Is.Name] = started[e.Is.Name] || e.Is.Reason == "Started"
	}
	for _, e := range events {
		reportEvent(p, e, started[e.Is.Name])
	}
}

// reportEvent reports a pod that Kubernetes stopped of its own accord, or cannot start. A rollout logs
// "Killing" too, with no word of a probe, and often waits a while for a volume.
func reportEvent(p *check.Pass, e history.Typed[*parse.KubeEvent], hasStarted bool) {
	subject := subjectOfPod(p, e.Is.Name, e.Dump)
	if subject.Kind == history.Foreign || e.Is.Kind != "pod" && e.Is.Kind != "" {
		return
	}
	f := check.FromDump(stoppedExternally, subject, spec.Confirmed, e.Dump).Giving(check.Values{"pod": e.Is.Name})
	said := check.Values{"pod": e.Is.Name, "message": strings.TrimRight(e.Is.Message, ". ")}
	reason := e.Is.Reason
	switch {
	case reason == "Killing" && strings.Contains(e.Is.Message, " probe"):
		reportDown(p, f.With(probeFailed, nil))
	case reason == "Evicted" || reason == "Preempted":
		reportDown(p, f.With(evicted, said))
	case slices.Contains(obstacles, reason) && !hasStarted:
		p.Report(check.FromDump(serviceFailing, subject, spec.Confirmed, e.Dump).With(cannotStart, said))
	}
}
