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

// podReader holds a terminated container's reason until the lines after it have given its time.
type podReader struct {
	name string
	kill *Kill
}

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
		d.pod.kill = &Kill{Source: s, Pod: d.pod.name, OutOfMemory: true}
	} else if submatch(unitOOM, text, "oom-kill") != nil || submatch(unitOOM, text, "OOM killer") != nil {
		d.emit(&Kill{Source: s, OutOfMemory: true})
	} else if submatch(bareKill, text, "137") != nil || submatch(bareKill, text, "9/KILL") != nil {
		if d.pod.kill == nil {
			d.pod.kill = &Kill{Source: s, Pod: d.pod.name}
		}
	} else if strings.HasPrefix(s.Text, "Name:") || strings.HasPrefix(s.Text, "  name:") {
		d.closePod()
		d.pod.name = value
	} else if d.pod.kill != nil && (key == "Finished" || key == "finishedAt") {
		d.pod.kill.Stamp, _ = readStamp([]byte(value))
		d.closePod()
	} else {
		return false
	}
	return true
}

func podRowIn(text string) []string {
	if slash := strings.LastIndexByte(text, '/'); slash < 2 || !isDigit(text[slash-1]) || !isBlank(text[slash-2]) {
		return nil
	}
	return podRow.FindStringSubmatch(text)
}

func (d *DumpReader) closePod() {
	if d.pod.kill != nil {
		d.emit(d.pod.kill)
		d.pod.kill = nil
	}
}
