package host

import (
	"regexp"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

var containerExit = regexp.MustCompile(`exited with code 137|[Ee]xited \(137\)`)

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
	down := reportDown(p, f)
	if isUnaskedExit(p, kill, victim) {
		p.Conclude(check.FromFindings(oomKilled, down.Subject, spec.Possible, down).With(exitCodeOnly, nil), down)
	}
}

// isUnaskedExit reports a container's exit code 137 with no shutdown before it. `docker stop` begins one before
// it kills, so memory is the usual reason. Kubernetes would have said OOMKilled, and does not use these words.
func isUnaskedExit(p *check.Pass, kill history.Typed[*parse.Kill], victim history.Subject) bool {
	isContainers := containerExit.MatchString(kill.Is.Text)
	return isContainers && !kill.Is.OutOfMemory && len(p.Doing(spec.AsksStop, victim, history.Always)) == 0
}

// reportDown reports the end of a process, or adds its proof to a finding that tells of the same.
func reportDown(p *check.Pass, f check.Finding) *check.Finding {
	if f.Subject.IsClient() {
		f.Impact = spec.ClientFailing
	}
	same := history.Filter(p.Findings(history.Anyone, f.Widen(check.EpisodeGap), f.Of), func(other *check.Finding) bool {
		return other.Subject.MayBe(f.Subject)
	})
	if len(same) == 0 {
		return p.Report(f)
	}
	latest := same[len(same)-1]
	known := latest.Citing(f.Proof...).Giving(f.Values)
	known.Confidence, known.Facts = spec.Confirmed, append(f.Facts, known.Facts...)
	if known.Subject.Name == "" && f.Subject.Name != "" {
		known.Subject = f.Subject
	}
	return p.Replace(known, latest)
}

// outlived reports whether a run is seen to go on long after a kill, whose victim was then another JVM.
func outlived(p *check.Pass, process history.Subject, kill history.Time) bool {
	before := p.RunAt(process, kill.Add(-check.LateNotice))
	silence, known := p.Silence(process, kill.Add(check.LateNotice))
	return known && before != nil && silence.To.Known() && p.RunAt(process, silence.To) == before
}
