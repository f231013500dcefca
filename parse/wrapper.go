package parse

import "bytes"

// envelope is what the wrappers around a line say about it.
type envelope struct {
	stream  []byte
	stamp   Stamp
	runtime bool // the line came through a container runtime (CRI or Docker)
	stderr  bool // and there through this pipe
	partial bool // the container runtime split the line, and more of it follows
}

// strip removes one wrapper from the front of b, and reports whether there was one.
func (e *envelope) strip(b []byte) ([]byte, bool) {
	if hasPrefix(b, "> ") { // quoted in a mail or a ticket
		return b[2:], true
	}
	if hasPrefix(b, "[pod/") { // kubectl logs --prefix
		if end := bytes.IndexByte(b, ']'); end > 0 {
			e.stream = b[len("[pod/"):end]
			return afterSpace(b, end+1), true
		}
	}
	if stamp, n := readStamp(b); n > 0 {
		return e.stripStamp(b, stamp, n)
	}
	if rest, ok := e.stripCompose(b); ok {
		return rest, true
	}
	file, rest, isMatch := cutGrep(b)
	if file != nil {
		e.stream = file
	}
	return rest, isMatch
}

// afterSpace drops b[:i] and one separator, and keeps the line's own indentation.
func afterSpace(b []byte, i int) []byte {
	if c := at(b, i); c == ' ' || c == '\t' || c == ',' {
		i++
	}
	return b[min(i, len(b)):]
}

// stripStamp handles kubectl --timestamps, CloudWatch, CRI, journald and syslog.
func (e *envelope) stripStamp(b []byte, stamp Stamp, n int) ([]byte, bool) {
	if isDateLine(b, stamp, n) {
		return b, false
	}
	e.stamp = stamp
	rest := afterSpace(b, n)
	if hasPrefix(rest, "stdout ") || hasPrefix(rest, "stderr ") {
		if tag := at(rest, 7); tag == 'F' || tag == 'P' {
			e.runtime, e.partial, e.stderr = true, tag == 'P', hasPrefix(rest, "stderr")
			return afterSpace(rest, 8), true
		}
	}
	return e.stripSource(rest), true
}

// stripSource removes syslog's "host program[pid]:", or "host program:", if b opens with it.
func (e *envelope) stripSource(b []byte) []byte {
	host := skipToken(b, 0)
	if pid := pidStart(b[:host]); pid > 0 { // Heroku names no host.
		e.stream = b[:pid]
		return afterSpace(b, host)
	}
	if host == len(b) {
		return b
	}
	end := skipToken(b, host+1)
	source := b[:end]
	switch pid := pidStart(source); {
	case pid > 0:
		e.stream = source[:pid]
	case host > 0 && hasSuffix(source, ":") && (e.stamp.Detail == NoYear || hasSuffix(source, " kernel:")):
		e.stream = source[:end-1]
	default:
		return b
	}
	return afterSpace(b, end)
}

// pidStart returns where the "[pid]:" that ends a program's name starts, or 0.
func pidStart(source []byte) int {
	if !hasSuffix(source, "]:") || source[0] == '[' {
		return 0
	}
	pid := bytes.LastIndexByte(source, '[')
	if pid < 0 || isBlank(source[pid-1]) {
		return 0
	}
	return pid
}

// isDateLine reports whether b, whose first n bytes are the stamp, is the output of `date` and no wrapped line.
func isDateLine(b []byte, stamp Stamp, n int) bool {
	if len(b)-n > len(" \u202fPM ") {
		return false
	}
	hasAmbiguousDay := stamp.Detail == TimeOfDay && bytes.ContainsAny(b[:len("1/2/")], "/.-")
	hasDay := stamp.Detail == FullDate || hasAmbiguousDay
	rest := trimBlanks(b[n:])
	if len(rest) == 0 {
		// kubectl --timestamps puts such a stamp and a space before a blank line.
		isPrecise := at(b, len("2026-01-31")) == 'T' && at(b, len("2026-01-31T10:08:30")) == '.'
		return hasDay && (!isPrecise || n == len(b))
	}
	return hasDay && isZoneOrHalfDay(rest)
}

// isZoneOrHalfDay recognises what `date` puts after the time: CEST, -03, or PM after a narrow space.
func isZoneOrHalfDay(b []byte) bool {
	if len(b) > len("\u202fPM") {
		return false
	}
	isName := len(b) >= 3 && skipLetters(b, 0) == len(b) && isUpper(b[1]) && b[len(b)-1] == 'T'
	isOffset := (b[0] == '+' || b[0] == '-') && len(b) == 3 && skipDigits(b, 1) == 3
	return isName || isOffset || hasPrefix(b, "\u202f")
}

// stripCompose handles docker compose's "kafka-1  | text".
func (e *envelope) stripCompose(b []byte) ([]byte, bool) {
	if bytes.IndexByte(b, '|') < 0 {
		return b, false
	}
	end := skipToken(b, 0)
	bar := skipBlanks(b, end)
	if end == 0 || at(b, bar) != '|' || !isLetter(b[0]) && !isDigit(b[0]) {
		return b, false
	}
	if b[end-1] == '}' {
		return b, false // a series and its value, as a page of Prometheus shows them
	}
	rest := afterSpace(b, bar+1)
	if at(rest, 0) != '[' && bytes.Count(rest, []byte(" | ")) >= 2 && !isDigit(at(rest, 3)) {
		return b, false // a row of a Markdown table
	}
	e.stream = b[:end]
	return rest, true
}

// cutGrep handles "file:", "file:12:", "12:" and the dashes that mark context lines.
func cutGrep(b []byte) (file, rest []byte, found bool) {
	if _, end := digits(b, 0); end > 0 && (at(b, end) == ':' || at(b, end) == '-') && opensEntry(b[end+1:]) {
		return nil, b[end+1:], true
	}
	name := logNameEnd(b)
	if name == 0 {
		return nil, b, false
	}
	end := name
	for (at(b, end) == '.' || at(b, end) == '-') && isDigit(at(b, end+1)) {
		_, end = digits(b, end+1) // the suffix of a rotated file, or a context line's number
	}
	end += skipped(b, end, ".gz")
	sep, rest := at(b, end), b[min(end+1, len(b)):]
	if _, n := digits(rest, 0); n > 0 && sep == ':' && at(rest, n) == ':' {
		rest = rest[n+1:]
	}
	// "/data/0.log: No space left" is a message, "app.log-reader" is a name, and "kafka.log:type=Log" is an MBean.
	isMatch := sep == ':' && (at(rest, 0) != ' ' || at(rest, 1) == '(') && !isBeanProperty(rest)
	if isMatch || (sep == ':' || sep == '-') && opensEntry(rest) {
		return b[:name], rest, true
	}
	return nil, b, false
}

// logNameEnd returns the length of the log file's path that b starts with, or 0.
func logNameEnd(b []byte) int {
	b = b[:skipToken(b, 0)]
	for i := 0; ; i++ {
		n := bytes.IndexByte(b[i:], '.')
		if n < 0 {
			return 0
		}
		i += n
		if !opensWithLogSuffix(b[i:]) {
			continue
		}
		name := b[:i]
		if at(name, 1) == ':' { // a Windows drive
			name = name[len("C:"):]
		}
		if contains(name, ":") {
			return 0
		}
		return i + len(".log")
	}
}

// opensWithLogSuffix recognises the end of a file's name, as grep prints it.
func opensWithLogSuffix(b []byte) bool {
	if !hasPrefix(b, ".log") && !hasPrefix(b, ".out") && !hasPrefix(b, ".txt") {
		return false
	}
	rest := b[len(".log"):]
	return at(rest, 0) == ':' || at(rest, 0) == '-' || at(rest, 0) == '.' && isDigit(at(rest, 1)) || hasPrefix(rest, ".gz")
}

func opensEntry(b []byte) bool {
	if at(b, 0) == '[' || at(b, 0) == '\t' || at(b, 0) == '{' {
		return true
	}
	if stamp, _ := readStamp(b); stamp.Detail == FullDate {
		return true
	}
	kind := kindOf(b)
	return kind == Frame || kind == Exception
}

// maxUnknownPrefix is how far into a line a stock header is looked for.
const maxUnknownPrefix = 256

// findStockHeader returns where a stock header starts behind a prefix that no wrapper
// explains (a log shipper's, a line number, a backquote), or -1.
func findStockHeader(b []byte, h *header) int {
	for from := 1; from < min(len(b), maxUnknownPrefix); from++ {
		n := bytes.IndexByte(b[from:min(len(b), maxUnknownPrefix)], '[')
		if n < 0 {
			break
		}
		from += n
		if stockHeader(b[from:], h) {
			return from
		}
	}
	return -1
}
