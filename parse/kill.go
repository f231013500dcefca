package parse

import (
	"regexp"
	"strings"
)

// Kill is a process ended from outside, as told by dmesg, systemd, Docker or a pod's status.
type Kill struct {
	Source
	Process     string // the command that the kernel names
	Pod         string
	OutOfMemory bool // false for a bare SIGKILL or exit code 137, which prove no reason
}

// podReader holds a terminated container's reason until the lines after it have given its time.
type podReader struct {
	name string
	kill *Kill
}

var (
	kernelKill = regexp.MustCompile(`(?:[Oo]ut of memory.*?: Kill(?:ed)?|^(?:\[.*\] )?Killed) process \d+ \(([^)]*)\)`)
	podOOM     = regexp.MustCompile(`(?i)reason"?[:=]\s*"?OOMKilled|"OOMKilled": ?true|^(\S+)\s+\d+/\d+\s+OOMKilled`)
	unitOOM    = regexp.MustCompile(`Failed with result 'oom-kill'|killed by the OOM killer|\(Result: oom-kill\)`)
	bareKill   = regexp.MustCompile(`(?i)exit ?code"?:?\s*137\b|exited with code 137\b|Exited \(137\)|status=9/KILL|status=137\b`)
)

func (d *DumpReader) readKill(s Source, text string) bool {
	key, value, _ := strings.Cut(text, ":")
	value = strings.Trim(value, ` "`)
	if m := submatch(kernelKill, text, " process "); m != nil {
		d.emit(&Kill{Source: s, Process: m[1], OutOfMemory: true})
	} else if m := submatch(podOOM, text, "OOMKilled"); m != nil {
		if m[1] != "" {
			d.closePod()
			d.pod.name = m[1]
		}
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

func (d *DumpReader) closePod() {
	if d.pod.kill != nil {
		d.emit(d.pod.kill)
		d.pod.kill = nil
	}
}
