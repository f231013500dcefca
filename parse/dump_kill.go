package parse

// Kill is a process ended from outside, as told by dmesg, systemd, Docker or a pod's status.
type Kill struct {
	Source
	Process     string // the command that the kernel names
	Pod         string
	OutOfMemory bool // false for a bare SIGKILL or exit code 137, which prove no reason
}

// killFormat is what the kernel and systemd say. An exit code is read with a pod's status, which may explain it.
var killFormat = format{
	words:     []string{"Kill process ", "Killed process ", "oom-kill", "OOM killer"},
	newReader: eachLine(readKill),
}

var (
	kernelKill = newPattern(`(?:[Oo]ut of memory.*?: Kill(?:ed)?|^(?:\[.*\] )?Killed) process \d+ \(([^)]*)\)`)
	unitOOM    = newPattern(`Failed with result 'oom-kill'|killed by the OOM killer|\(Result: oom-kill\)`)
)

func readKill(t *transcript, l *dumpLine) bool {
	if m := l.match(kernelKill, " process "); m != nil {
		t.emit(&Kill{Source: l.source(), Process: m[1], OutOfMemory: true})
		return true
	}
	if unitOOM.matches(l.text()) {
		t.emit(&Kill{Source: l.source(), OutOfMemory: true})
		return true
	}
	return false
}
