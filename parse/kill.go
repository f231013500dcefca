package parse

import (
	"regexp"
	"strconv"
	"strings"
)

// Kill is a process ended from outside, as told by dmesg, systemd, Docker or a pod's status.
type Kill struct {
	Source
	Process     string // the command that the kernel names
	Pod         string
	OutOfMemory bool // false for a bare SIGKILL or exit code 137, which prove no reason
}

// Pod is one row of `kubectl get pods`.
type Pod struct {
	Source
	Name     string
	Status   string // such as Running or CrashLoopBackOff
	Restarts int
}

// podReader holds a terminated container's reason and time until both are known.
// `describe` gives the reason first, and YAML and JSON give it last.
type podReader struct {
	name     string
	kill     *Kill
	finished Source // the line that gave the time of kill
}

// maxLinesToReason is how far below its time a reason can stand: only "message" sorts between them.
const maxLinesToReason = 2

var (
	kernelKill = regexp.MustCompile(`(?:[Oo]ut of memory.*?: Kill(?:ed)?|^(?:\[.*\] )?Killed) process \d+ \(([^)]*)\)`)
	podOOM     = regexp.MustCompile(`(?i)reason"?[:=]\s*"?OOMKilled|"OOMKilled": ?true|^OOMKilled$`)
	podRow     = regexp.MustCompile(`(?:^|\s)([a-z0-9][a-z0-9./-]*)\s+\d+/\d+\s+([A-Z][\w:/]+)\s+(\d+)\s`)
	podCommand = regexp.MustCompile(`(?:describe|get) pods?[ /](?:-n \S+ )?([a-z0-9][a-z0-9.-]*)`)
	unitOOM    = regexp.MustCompile(`Failed with result 'oom-kill'|killed by the OOM killer|\(Result: oom-kill\)`)
	bareKill   = regexp.MustCompile(`(?i)exit ?code"?:?\s*137\b|exited with code 137\b|Exited \(137\)|status=9/KILL|status=137\b`)
)

func (d *DumpReader) readKill(s Source, text string) bool {
	key, value, _ := strings.Cut(text, ":")
	value = strings.Trim(value, ` "`)
	if m := submatch(kernelKill, text, " process "); m != nil {
		d.emit(&Kill{Source: s, Process: m[1], OutOfMemory: true})
	} else if m := podRowIn(text); m != nil {
		restarts, _ := strconv.Atoi(m[3])
		if d.emit(&Pod{Source: s, Name: m[1], Status: m[2], Restarts: restarts}); m[2] == "OOMKilled" {
			d.emit(&Kill{Source: s, Pod: m[1], OutOfMemory: true})
		}
	} else if m := submatch(podCommand, text, " pod"); m != nil {
		d.closePod()
		d.pod.name = m[1]
	} else if submatch(podOOM, text, "OOMKilled") != nil {
		if d.pod.finished.Line > 0 && s.Line > d.pod.finished.Line+maxLinesToReason {
			d.closePod()
		}
		d.pod.kill = &Kill{Source: s, Pod: d.pod.name, OutOfMemory: true}
	} else if submatch(unitOOM, text, "oom-kill") != nil || submatch(unitOOM, text, "OOM killer") != nil {
		d.emit(&Kill{Source: s, OutOfMemory: true})
	} else if submatch(bareKill, text, "137") != nil || submatch(bareKill, text, "9/KILL") != nil {
		if d.pod.finished.Line > 0 {
			d.closePod()
		}
		if d.pod.kill == nil {
			d.pod.kill = &Kill{Source: s, Pod: d.pod.name}
		}
	} else if strings.HasPrefix(s.Text, "Name:") || strings.HasPrefix(s.Text, "  name:") {
		d.closePod()
		d.pod.name = value
	} else if key = strings.Trim(key, `"`); d.pod.kill != nil && d.pod.finished.Line == 0 && (key == "Finished" || key == "finishedAt") {
		d.pod.finished = s
		if d.pod.finished.Stamp, _ = readStamp([]byte(value)); d.pod.kill.OutOfMemory {
			d.closePod()
		}
	} else {
		return false
	}
	return true
}

// podRowIn runs the regexp only on a line with a READY cell, such as " 0/1".
func podRowIn(text string) []string {
	for i := 2; i < len(text); i++ {
		if text[i] == '/' && isDigit(text[i-1]) && isBlank(text[i-2]) {
			return podRow.FindStringSubmatch(text)
		}
	}
	return nil
}

func (d *DumpReader) closePod() {
	if d.pod.kill != nil {
		if d.pod.finished.Line > 0 {
			d.pod.kill.Stamp = d.pod.finished.Stamp
		}
		d.emit(d.pod.kill)
	}
	d.pod = podReader{name: d.pod.name}
}
