// Package host reads what the JVM, the kernel and Kubernetes say of a process: pauses, crashes and kills.
package host

import (
	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/lifecycle"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	jvmPause       check.Ref = "jvm-pause"
	oomKilled      check.Ref = "oom-killed"
	uncleanStop    check.Ref = "unclean-stop"
	serviceFailing check.Ref = "service-failing"
	brokerExited   check.Ref = "broker-exited"
	diskFull       check.Ref = "disk-full"

	undated   spec.Fact = "undated"
	sigkill   spec.Fact = "sigkill"
	podStatus spec.Fact = "pod-status"
	crashed   spec.Fact = "crashed"
	sigbus    spec.Fact = "sigbus"
)

// Check reads GC logs, hs_err files, dmesg and the status of pods.
var Check = &check.Check{
	Name: "host",
	Raises: []check.Raise{
		{Condition: jvmPause, Facts: []spec.Fact{undated}, Values: []string{"length"}},
		{Condition: oomKilled, Values: []string{"pod"}},
		{Condition: uncleanStop, Facts: []spec.Fact{sigkill}, Values: []string{"pod"}},
		{Condition: serviceFailing, Facts: []spec.Fact{podStatus}, Values: []string{"pod", "status", "restarts"}},
		{Condition: brokerExited, Facts: []spec.Fact{crashed}, Values: []string{"frame"}},
		{Condition: diskFull, Facts: []spec.Fact{sigbus}},
	},
	Requires: []*check.Check{lifecycle.Check},
	Run:      run,
}

func run(p *check.Pass) {
	findPauses(p)
	for _, kill := range history.DumpsOf[*parse.Kill](p.Dumps, history.Always) {
		reportKill(p, kill)
	}
	for _, pod := range history.DumpsOf[*parse.Pod](p.Dumps, history.Always) {
		reportPod(p, pod)
	}
	for _, crash := range history.DumpsOf[*parse.JVMCrash](p.Dumps, history.Always) {
		reportCrash(p, crash)
	}
}

// event starts a finding for something that happened once, which output tells of later.
func event(of check.Ref, about history.Subject, dump *history.Dump) check.Finding {
	f := check.FromDump(of, about, spec.Confirmed, dump)
	f.Snapshot = false
	return f
}

func reportCrash(p *check.Pass, crash history.Typed[*parse.JVMCrash]) {
	exit := p.Report(event(brokerExited, crash.Host(), crash.Dump).With(crashed, check.Values{"frame": crash.Is.Frame}))
	if crash.Is.Signal == "SIGBUS" {
		p.Conclude(check.FromFindings(diskFull, exit.Subject, spec.Possible, exit).With(sigbus, nil), exit)
	}
}
