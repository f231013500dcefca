package parse

import (
	"bytes"
	"time"
)

// GCPause is a stop of application threads in a GC log, from JDK 8 or unified logging.
// Its stamp is the end of the pause, if the log gives dates.
type GCPause struct {
	Source
	// Duration is by the wall clock: the log's "real" time, where that is longer than the collector's own figure.
	Duration time.Duration
	Kind     PauseKind
	// CPUMillis is user and system time together. Far less than Duration means that the JVM was kept waiting.
	CPUMillis Number
}

// PauseKind says what stopped the threads.
type PauseKind uint8

// The kinds of pause.
const (
	Collection      PauseKind = iota // a young or mixed collection, or one phase of a concurrent cycle
	FullCollection                   // also a concurrent mode failure of CMS
	AllocationStall                  // ZGC held up one thread; several such lines can cover the same time
	Safepoint                        // a stop for any reason, which repeats the collection's if that was the reason
)

var gcFormat = format{
	words: []string{
		"Pause ", "Stall (", " User=", "were stopped", `Safepoint "`,
		" secs]", "[Full GC", "[GC (", "[GC pause", "[GC remark", "[ParNew", "[DefNew",
	},
	newReader: func(t *transcript) reader { return &gcReader{transcript: t} },
}

// gcReader uses no regexp, as a broker keeps up to a gigabyte of GC log.
type gcReader struct {
	*transcript
	ended   GCPause
	waiting bool // ended waits for the line with its CPU times
	// The rest is for JDK 8, whose pause is a nest of brackets that may run over several lines.
	depth   int // brackets still open; 0 outside a pause
	kind    PauseKind
	started Stamp
	// With PrintGCDetails, Shenandoah tells the start of a pause and its end on a line each. This is set between them.
	stampsEnd bool
}

func (r *gcReader) read(l *dumpLine) bool {
	text := l.trimmed
	switch {
	case hasSuffix(text, "ms"):
		return r.readUnified(l)
	case hasSuffix(text, "s") && contains(text, " User="):
		r.readTimes(l, text, unifiedTimes)
	case hasPrefix(text, "[Times: "):
		r.readTimes(l, text, jdk8Times)
		r.readBracketed(l) // Two JVMs that share a log write into each other's lines.
	case contains(text, `Safepoint "`):
		return r.readSafepoint(l, after(text, "Total: "), time.Nanosecond)
	case contains(text, "threads were stopped: "):
		return r.readSafepoint(l, after(text, "threads were stopped: "), time.Second)
	default:
		return r.readBracketed(l)
	}
	return true
}

// readUnified reads "GC(7) Pause Young (Normal) 90M->20M(512M) 2.500ms" and "Allocation Stall (main) 2.500ms".
func (r *gcReader) readUnified(l *dumpLine) bool {
	text := l.trimmed
	duration, ok := readDuration(text[bytes.LastIndexByte(text, ' ')+1:], time.Millisecond)
	if !ok {
		return false
	}
	pause := after(after(text, "GC("), "Pause ")
	switch {
	case hasPrefix(pause, "Full"):
		r.end(l, duration, FullCollection)
	case pause != nil:
		r.end(l, duration, Collection)
	case contains(text, "Allocation Stall (") || contains(text, "Relocation Stall ("):
		r.end(l, duration, AllocationStall)
		r.flush()
	default:
		return false
	}
	return true
}

func (r *gcReader) readSafepoint(l *dumpLine, total []byte, unit time.Duration) bool {
	duration, ok := readDuration(total, unit)
	if ok {
		r.end(l, duration, Safepoint)
		r.flush()
	}
	return ok
}

// readBracketed reads a line of JDK 8. A pause's duration stands before the bracket that closes its first.
// Those within belong to its phases, or to concurrent threads that wrote into the same line.
func (r *gcReader) readBracketed(l *dumpLine) bool {
	text := l.trimmed
	if start := pauseStart(text); start >= 0 {
		text = text[start:]
		r.depth, r.kind, r.started = 0, Collection, l.stamp
	} else if r.depth == 0 {
		return false
	}
	if hasAnyPrefix(text, "[Full GC", "[Pause Full") || collectsOldGeneration(text) {
		r.kind = FullCollection
	}
	for i, c := range text {
		switch c {
		case '[':
			r.depth++
		case ']':
			r.depth--
			if r.depth == 0 {
				r.endBracketed(l, text[:i], text[i:])
				return true
			}
		}
	}
	return true
}

// pauseStart returns where the bracket of a JDK 8 pause opens, or -1.
func pauseStart(text []byte) int {
	for i, c := range text {
		if c == '[' && hasAnyPrefix(text[i:], "[GC", "[Full GC", "[Pause ") &&
			!hasAnyPrefix(text[i:], "[GC concurrent", "[GC Worker", "[GC ref-proc") {
			return i
		}
	}
	return -1
}

// collectsOldGeneration recognises a young collection that turned into a full one.
func collectsOldGeneration(text []byte) bool {
	return contains(text, "(concurrent mode ") || contains(text, "[CMS: ") || contains(text, "[Tenured")
}

// endBracketed is given the line up to the pause's closing bracket, and the rest of it.
func (r *gcReader) endBracketed(l *dumpLine, pause, rest []byte) {
	unit := time.Second
	if hasSuffix(pause, " ms") { // Shenandoah
		unit = time.Millisecond
	} else if !hasSuffix(pause, " secs") {
		r.stampsEnd = r.stampsEnd || hasSuffix(pause, ", start")
		return
	}
	number := pause[:bytes.LastIndexByte(pause, ' ')]
	duration, ok := readDuration(number[bytes.LastIndexByte(number, ' ')+1:], unit)
	if !ok {
		return
	}
	r.end(l, duration, r.kind)
	if !r.stampsEnd { // JDK 8 stamps the start.
		r.ended.Stamp = later(r.started, duration)
	}
	r.stampsEnd = false
	if hasPrefix(rest, "] [Times: ") {
		r.readTimes(l, rest, jdk8Times)
	}
}

func (r *gcReader) end(l *dumpLine, duration time.Duration, kind PauseKind) {
	r.flush()
	r.ended, r.waiting = GCPause{Duration: duration, Kind: kind}, true
	if duration >= r.minPause {
		r.ended.Source = l.source()
	} else { // If it turns out longer, the line that says so is its source.
		r.ended.Stream, r.ended.Stamp = string(l.stream), l.stamp
	}
}

// realTimeSlack is how far "real" may exceed a pause and still mean the same: it is counted in
// ticks of 10 ms, and includes the writing of the log.
const realTimeSlack = 100 * time.Millisecond

// timeKeys is how a GC log names the CPU times and the wall clock's.
type timeKeys struct{ user, system, wall string }

var (
	unifiedTimes = timeKeys{"User=", "Sys=", "Real="}
	jdk8Times    = timeKeys{"user=", "sys=", "real="}
)

// readTimes completes the last pause.
func (r *gcReader) readTimes(l *dumpLine, text []byte, keys timeKeys) {
	pause := &r.ended
	if !r.waiting || pause.Stream != string(l.stream) {
		return
	}
	wallText := after(text, keys.wall)
	wall, _ := readDuration(wallText, time.Second)
	if wall > pause.Duration+realTimeSlack && isWholeTime(wallText) {
		end := later(pause.Stamp, wall-pause.Duration)
		if keys == unifiedTimes { // Unified logging stamps the end.
			end = l.stamp
		}
		pause.Source, pause.Duration = l.source(), wall
		pause.Stamp = end
	}
	if pause.Duration >= r.minPause {
		pause.CPUMillis = cpuMillis(text, keys)
	}
	r.flush()
}

func cpuMillis(text []byte, keys timeKeys) Number {
	user, hasUser := readDuration(after(text, keys.user), time.Second)
	system, hasSystem := readDuration(after(text, keys.system), time.Second)
	if !hasUser || !hasSystem {
		return Number{}
	}
	return Number{Value: (user + system).Milliseconds(), Known: true}
}

// isWholeTime reports whether no other line was written into the number that text starts with.
func isWholeTime(text []byte) bool {
	return hasAnyPrefix(bytes.TrimLeft(text, "0123456789.,"), "s", " secs]")
}

func (r *gcReader) flush() {
	switch {
	case !r.waiting:
	case r.ended.Duration < r.minPause:
		r.shortPauses++
	default:
		pause := r.ended
		r.emit(&pause)
	}
	r.waiting = false
}

func later(s Stamp, by time.Duration) Stamp {
	if s.Detail != NoTime {
		s.Millis += by.Milliseconds()
	}
	return s
}

// readDuration reads the number that b starts with. Some locales put a comma before the fraction.
func readDuration(b []byte, unit time.Duration) (time.Duration, bool) {
	const longest = 365 * 24 * time.Hour // no pause, and far from an overflow
	whole, end := digits(b, 0)
	if end == 0 || whole < 0 || whole > int64(longest/unit) {
		return 0, false
	}
	duration := time.Duration(whole) * unit
	if at(b, end) == '.' || at(b, end) == ',' {
		for i := end + 1; isDigit(at(b, i)); i++ {
			unit /= 10
			duration += time.Duration(b[i]-'0') * unit
		}
	}
	return duration, true
}
