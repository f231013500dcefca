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
	jvmPause          check.Ref = "jvm-pause"
	oomKilled         check.Ref = "oom-killed"
	uncleanStop       check.Ref = "unclean-stop"
	serviceFailing    check.Ref = "service-failing"
	diskFull          check.Ref = "disk-full"
	jvmCrash          check.Ref = "jvm-crash"
	stoppedExternally check.Ref = "stopped-externally"

	undated         spec.Fact = "undated"
	starved         spec.Fact = "starved"
	fullCollection  spec.Fact = "full-collection"
	allocationStall spec.Fact = "allocation-stall"
	evicted         spec.Fact = "evicted"
	probeFailed     spec.Fact = "probe-failed"
	sigkill         spec.Fact = "sigkill"
	podStatus       spec.Fact = "pod-status"
	cannotStart     spec.Fact = "cannot-start"
	exitCodeOnly    spec.Fact = "exit-code-only"
	sigbus          spec.Fact = "sigbus"
)

// Check reads GC logs, hs_err files, dmesg and the status and events of pods.
var Check = &check.Check{
	Name: "host",
	Raises: []check.Raise{
		{
			Condition: jvmPause, Facts: []spec.Fact{undated, starved, fullCollection, allocationStall},
			Values: []string{"length", "pauses", "cpu", "real"},
		},
		{Condition: stoppedExternally, Facts: []spec.Fact{evicted, probeFailed}, Values: []string{"pod", "message"}},
		{Condition: oomKilled, Facts: []spec.Fact{exitCodeOnly}, Values: []string{"pod"}},
		{Condition: uncleanStop, Facts: []spec.Fact{sigkill}, Values: []string{"pod"}},
		{Condition: serviceFailing, Facts: []spec.Fact{podStatus, cannotStart}, Values: []string{"pod", "status", "restarts", "message"}},
		{Condition: jvmCrash, Values: []string{"frame", "signal"}},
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
	reportEvents(p)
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
	values := check.Values{"frame": crash.Is.Frame, "signal": crash.Is.Signal}
	exit := reportDown(p, event(jvmCrash, crash.Host(), crash.Dump).Giving(values))
	if crash.Is.Signal == "SIGBUS" {
		p.Conclude(check.FromFindings(diskFull, exit.Subject, spec.Possible, exit).With(sigbus, nil), exit)
	}
}
