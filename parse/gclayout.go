package parse

import "bytes"

// jvmStampLen is the length of "2026-01-31T10:08:30.035+0000", the JVM's stamp in both forms of GC log.
const jvmStampLen = 28

// gcHeader reads a line of a GC log. A third of a real bundle is such lines, so their stamp
// is read at fixed positions, as the stock layout's is.
func gcHeader(b []byte, h *header) bool {
	if len(b) < jvmStampLen+2 {
		return false
	}
	if b[0] == '[' {
		return isDigit(b[1]) && unifiedHeader(b, h)
	}
	if b[jvmStampLen] != ':' || b[jvmStampLen+1] != ' ' || !jvmStamp(b, h) { // JDK 8
		return false
	}
	h.level, h.body = NoLevel, jvmStampLen+2
	return true
}

// lastGCHeader is gcHeader for line after line. Most lines of a pause are written in one millisecond.
type lastGCHeader struct {
	header
	decorations []byte // what stood before the tags; empty after any other line
}

func (h *lastGCHeader) read(b []byte) bool {
	if n := len(h.decorations); n > 0 && len(b) >= jvmStampLen+2 && bytes.HasPrefix(b, h.decorations) && isGCTag(b[n:]) {
		return true
	}
	found := gcHeader(b, &h.header)
	h.decorations = h.decorations[:0]
	if found && b[0] == '[' {
		h.decorations = b[:h.body]
	}
	return found
}

// unifiedHeader reads "[time][uptime][level][tags] ", in which all but the tags may be missing.
// The message starts at the tags.
func unifiedHeader(b []byte, h *header) bool {
	h.stamp, h.level, h.logfmt = Stamp{}, NoLevel, false
	i := 0
	if b[jvmStampLen+1] == ']' && jvmStamp(b[1:], h) {
		i = jvmStampLen + 2
	}
	for at(b, i) == '[' && !isGCTag(b[i:]) {
		n := bytes.IndexByte(b[i:], ']')
		if n < 0 {
			return false
		}
		if h.level == NoLevel {
			h.level = levelNamed(b[i+1 : skipLetters(b, i+1)])
		}
		i += n + 1
	}
	h.body = i
	return isGCTag(b[i:]) && (h.stamp.Detail != NoTime || i > 0 && h.level != NoLevel && at(b, 5) != '-')
}

// isGCTag reports whether a message opens with a tag of unified logging under which pauses are told.
func isGCTag(message []byte) bool {
	return hasPrefix(message, "[gc") || hasPrefix(message, "[safepoint")
}

// jvmStamp reads the stamp that b starts with. b must have jvmStampLen bytes.
func jvmStamp(b []byte, h *header) bool {
	b = b[:jvmStampLen]
	if b[4] != '-' || b[10] != 'T' || b[19] != '.' || b[23] != '+' && b[23] != '-' {
		return false
	}
	if !isDigit(b[0]) || !isDigit(b[12]) || !isDigit(b[26]) {
		return false // a stamp that someone blanked out, or an offset with a colon
	}
	pair := func(i int) int64 { return int64(b[i]-'0')*10 + int64(b[i+1]-'0') }
	offset := int16(pair(24)*60 + pair(26))
	if b[23] == '-' {
		offset = -offset
	}
	h.stamp = Stamp{Millis: h.fixedMillis(b), Offset: offset, Zoned: true, Detail: FullDate}
	return true
}

// isGCDetail recognises the indented figures under a pause of JDK 8's G1, such as
// "   [Parallel Time: 3.8 ms, GC Workers: 2]". They are nine lines in ten of such a log.
func isGCDetail(b []byte) bool {
	start := skipBlanks(b, 0)
	if start == 0 || at(b, start) != '[' || !isUpper(at(b, start+1)) {
		return false
	}
	i := start + 1
	for i < len(b) && (isLetter(b[i]) || b[i] == ' ' || b[i] == '(' || b[i] == ')') {
		i++
	}
	if at(b, i) != ':' || !hasSuffix(trimBlanks(b), "]") {
		return false
	}
	value := b[skipBlanks(b, i+1):]
	return isDigit(at(value, 0)) || hasPrefix(value, "Min: ") || hasPrefix(value, "user=")
}

var gcOnly = cues.words.find([]byte(" User="))

// gcCues is cues.find for a line that is known to be a GC log's, and so no row or setting.
// Most lines of unified logging give sizes, counts or the times of phases.
func gcCues(message []byte) formatSet {
	if !hasPrefix(message, "[gc") {
		return cues.words.find(message)
	}
	if last := message[len(message)-1]; last != 's' && !isBlank(last) { // It gives no time.
		return 0
	}
	message = trimBlanks(message)
	isPause := hasSuffix(message, "ms") && !isPhaseTime(message) && (contains(message, "Pause ") || contains(message, "Stall ("))
	if isPause || hasPrefix(message, "[gc,cpu") {
		return gcOnly
	}
	return 0
}

// isPhaseTime recognises "Evacuate Collection Set: 1.2ms". No colon stands before the time of a pause.
func isPhaseTime(message []byte) bool {
	return hasSuffix(message[:bytes.LastIndexByte(message, ' ')+1], ": ")
}
