package parse

import (
	"bytes"
	"strings"
)

// Pod is one row of `kubectl get pods`, or an evicted pod in `kubectl describe`, YAML or JSON.
type Pod struct {
	Source
	Name     string
	Status   string // such as Running, CrashLoopBackOff or Evicted
	Restarts int
	Message  string // why it was evicted; a row does not say
}

// KubeEvent is one row of `kubectl get events`, of `kubectl events`, or of the Events in `kubectl describe`.
type KubeEvent struct {
	Source
	Kind    string // of the object, in lower case, such as "pod" or "node"; "" when the input does not say
	Name    string // of the object; "" when the input does not say
	Warning bool   // its type is not Normal
	Reason  string // such as Unhealthy (a failed probe), Killing or Evicted
	Count   int    // how often it happened; 1 when the row does not say
	Message string
}

var podFormat = format{
	words: []string{
		"describe pod", "get pod", "OOMKilled", "Evicted", "Warning ", "Warning\t", "Normal ", "Normal\t",
		"(137)", "=9/KILL", "status=137", "e 137", "e:137", ": 137", "  137", ":\t137", `":137`, "de137", " Killed  ",
	},
	openings: []string{
		"Name:", "name:", "Node:", "Finished:", "finishedAt:", `"finishedAt"`, "Message:", "message:",
	},
	shapes:    []shape{{fits: hasReadyCell, needs: slashMark}},
	newReader: func(t *transcript) reader { return &podReader{transcript: t} },
}

// hasReadyCell reports whether text has a cell such as " 0/1".
func hasReadyCell(text []byte) bool {
	for {
		slash := bytes.IndexByte(text, '/')
		if slash < 0 {
			return false
		}
		if slash >= 2 && isDigit(text[slash-1]) && isBlank(text[slash-2]) {
			return true
		}
		text = text[slash+1:]
	}
}

// podReader holds what is said over several lines until all of it is known.
// `describe` gives a reason first, and YAML and JSON give it last.
type podReader struct {
	*transcript
	kind, name string // of the object that is being described
	kill       *Kill
	finished   Source // the line that gave the time of kill
	evicted    *Pod
	message    string // the latest that may belong to an eviction
}

// maxLinesToReason is how far below its time a reason can stand: only "message" sorts between them.
const maxLinesToReason = 2

var (
	podRow     = newPattern(`(?:^|\s)([a-z0-9][a-z0-9./-]*)\s+\d+/\d+\s+([A-Z][\w:/]+)\s+(\d+)\s`)
	podCommand = newPattern(`(?:describe|get) pods?[ /](?:-n \S+ )?([a-z0-9][a-z0-9.-]*)`)
	podOOM     = newPattern(`(?i)reason"?[:=]\s*"?OOMKilled|"OOMKilled": ?true|^OOMKilled$`)
	podEvicted = newPattern(`^"?[Rr]eason"?:\s*"?Evicted`)
	bareKill   = newPattern(
		`(?i)exit ?code"?:?\s*137\b|exited with code 137\b|Exited \(137\)|status=9/KILL|status=137\b|line \d+: +\d+ Killed\b`)
)

func (r *podReader) read(l *dumpLine) bool {
	return r.readEvent(l) || r.readRow(l) || r.readEnding(l) || r.readField(l)
}

func (r *podReader) readRow(l *dumpLine) bool {
	if !hasReadyCell(l.trimmed) {
		return false
	}
	m := podRow.find(l.text())
	if m == nil {
		return false
	}
	r.emit(&Pod{Source: l.source(), Name: m[1], Status: m[2], Restarts: intIn(m[3])})
	if m[2] == "OOMKilled" {
		r.emit(&Kill{Source: l.source(), Pod: m[1], OutOfMemory: true})
	}
	return true
}

// readEnding reads a line that says how a container or a pod ended.
func (r *podReader) readEnding(l *dumpLine) bool {
	switch {
	case l.match(podOOM, "OOMKilled") != nil:
		if r.finished.Line > 0 && l.Number > r.finished.Line+maxLinesToReason {
			r.flushKill()
		}
		r.kill = &Kill{Source: l.source(), Pod: r.name, OutOfMemory: true}
	case l.match(bareKill, "137") != nil || l.match(bareKill, "9/KILL") != nil || l.match(bareKill, " Killed ") != nil:
		if r.finished.Line > 0 {
			r.flushKill()
		}
		if r.kill == nil {
			r.kill = &Kill{Source: l.source(), Pod: r.name}
		}
	case l.match(podEvicted, "Evicted") != nil:
		r.flushEvicted()
		r.evicted = &Pod{Source: l.source(), Name: r.name, Status: "Evicted", Message: r.message}
	default:
		return false
	}
	return true
}

// readField reads a line that says whose status this is, or adds to an ending.
// Indentation tells the pod's own name and message from those of its parts.
func (r *podReader) readField(l *dumpLine) bool {
	value := bytes.Trim(after(l.trimmed, ":"), " \t\"',")
	if m := l.match(podCommand, " pod"); m != nil {
		r.flush()
		r.kind, r.name = "pod", m[1]
		return true
	}
	switch {
	case hasAnyPrefix(l.Text, "Name:", "  name:"):
		r.flush()
		if r.name != string(value) {
			r.kind, r.name = "", string(value)
		}
	case hasPrefix(l.Text, "Node:"):
		r.kind = "pod"
	case hasPrefix(l.Text, "  message:"):
		r.message = string(value)
	case hasPrefix(l.trimmed, "Message:") && r.evicted != nil && r.evicted.Line == l.Number-1:
		r.evicted.Message = string(value)
	case hasAnyPrefix(l.trimmed, "Finished:", "finishedAt:", `"finishedAt"`) && r.kill != nil && r.finished.Line == 0:
		r.finished = l.source()
		r.finished.Stamp, _ = readStamp(value)
		if r.kill.OutOfMemory {
			r.flushKill()
		}
	default:
		return false
	}
	return true
}

// eventAge is "5m", "<unknown>" or "2m (x12 over 10m)", and captures the count.
const eventAge = `(?:\d\w+|<\w+>)(?: \(x(\d+) over \S+\))?`

var (
	// listedEvent is LAST SEEN, TYPE, REASON, OBJECT and MESSAGE, perhaps after NAMESPACE.
	listedEvent = newPattern(`^(?:\S+\s+)?` + eventAge + `\s+(Normal|Warning)\s+(\w+)\s+([\w.]+)/(\S+)\s+(.*)`)
	// describedEvent is Type, Reason, Age, From and Message. Old versions add the node to From, after a comma.
	describedEvent = newPattern(`^(Normal|Warning)\s+(\w+)\s+` + eventAge + `\s+(?:\S+, )?\S+\s+(.*)`)
)

func (r *podReader) readEvent(l *dumpLine) bool {
	if !l.contains("Warning") && !l.contains("Normal") {
		return false
	}
	var event KubeEvent
	if m := listedEvent.find(l.text()); m != nil {
		event = KubeEvent{Count: intIn(m[1]), Warning: m[2] == "Warning", Reason: m[3], Message: m[6]}
		event.Kind, event.Name = strings.ToLower(m[4]), m[5]
	} else if m := describedEvent.find(l.text()); m != nil {
		event = KubeEvent{Warning: m[1] == "Warning", Reason: m[2], Count: intIn(m[3]), Message: m[4]}
		event.Kind, event.Name = r.kind, r.name
	} else {
		return false
	}
	event.Source, event.Count = l.source(), max(event.Count, 1)
	if r.admitRow() {
		r.emit(&event)
	}
	return true
}

func (r *podReader) flush() {
	r.flushKill()
	r.flushEvicted()
	r.message = ""
}

func (r *podReader) flushKill() {
	if r.kill != nil {
		if r.finished.Line > 0 {
			r.kill.Stamp = r.finished.Stamp
		}
		r.emit(r.kill)
	}
	r.kill, r.finished = nil, Source{}
}

func (r *podReader) flushEvicted() {
	if r.evicted != nil {
		r.emit(r.evicted)
		r.evicted = nil
	}
}
