package parse

// This file is the short way for free text: another program's syslog, a CSV, a listing. It gives what
// the unwrapper would, and leaves it every line about which there is doubt. FuzzFreeText holds the two equal.

// readFreeText fills p, if line has no header, no wrapper but one that opens with a time, and nothing to rewrite.
func readFreeText(line []byte, p *piece) bool {
	p.text, p.bond = line, byContext
	p.envelope = envelope{}
	if !p.stripSyslog() {
		return false
	}
	p.marks = marksOf(p.text)
	if (p.marks | marksOf(line[:len(line)-len(p.text)])).hasAny(backslashOrBarMark | escapeMark | nonASCIIMark) {
		return false
	}
	text := p.text[indentOf(p.text):]
	switch {
	case opensSentence(text):
		p.kind = Text
	case len(text) > 0 && mayOpenWithField(text, p.marks):
		return p.classifyPlain(text) && p.kind != Header
	default:
		p.kind = kindOf(text)
	}
	return p.kind != Text || !p.marks.hasAny(bracketMark) || findStockHeader(p.text, &p.head) < 0
}

// stripSyslog takes off a time, a host and a program. It fails if it finds the time alone.
func (p *piece) stripSyslog() bool {
	n := readSyslogStamp(p.text, &p.stamp)
	if n == 0 && (at(p.text, len("Dec")) == ' ' || at(p.text, len("2026")) == '-') {
		p.stamp, n = readStamp(p.text)
	}
	if n == 0 {
		return true
	}
	rest := afterSpace(p.text, n)
	if hasPrefix(rest, "std") { // It may be a container's.
		return false
	}
	p.text = p.stripSource(rest)
	return len(p.stream) > 0 && levelNamed(p.stream) == NoLevel
}

// opensSentence recognises two plain words, the second in small letters, that open no line of a trace.
func opensSentence(text []byte) bool {
	first := skipLetters(text, 0)
	if first < 2 || at(text, first) != ' ' || !isLower(text[1]) {
		return false
	}
	second := text[first+1:]
	return isLower(at(second, 0)) && skipKey(second) == 0 && !isFrame(text) && !isCausedBy(text) && !isUncaught(text)
}

// mayOpenWithField reports whether the first two words of text may belong to a wrapper, a header, JSON or a thread.
func mayOpenWithField(text []byte, found marks) bool {
	first := text
	if text[0] == '"' && !found.hasAny(colonMark) && !isThreadTitle(text) { // a quoted cell
		first = text[1:]
	}
	if !isLetter(at(first, 0)) && !isDigit(at(first, 0)) {
		return true
	}
	letters := skipLetters(first, 0)
	if at(first, letters) == '=' || levelAt(first, 0, letters, false) != NoLevel {
		return true
	}
	if _, _, isMatch := cutGrep(text); isMatch {
		return true
	}
	return found.hasAny(colonMark) && (opensWithTime(text) || opensWithTime(text[skipSeparators(text, skipField(text, 0, false)):]))
}

func opensWithTime(b []byte) bool {
	_, n := readStamp(b[skipKey(b):])
	return n > 0
}

// readSyslogStamp is readStamp for "Dec 25 10:08:30" before a host's name, at fixed positions.
func readSyslogStamp(b []byte, s *Stamp) int {
	const length = len("Dec 25 10:08:30")
	if len(b) < length+3 || b[3] != ' ' || b[6] != ' ' || b[9] != ':' || b[12] != ':' || b[length] != ' ' {
		return 0
	}
	if !isLower(b[length+1]) && !isLower(b[length+2]) { // It may be a zone, a year or "PM".
		return 0
	}
	month, day := monthAt(b, 0), twoDigits(b[4], b[5])
	if b[4] == ' ' {
		day = twoDigits('0', b[5])
	}
	hour, minute, second := twoDigits(b[7], b[8]), twoDigits(b[10], b[11]), twoDigits(b[13], b[14])
	if month == 0 || day < 1 || day > 31 || hour > 23 || minute > 59 || second > 60 {
		return 0
	}
	s.Millis = civilDays(placeholderYear, month, day)*millisPerDay + (hour*3600+minute*60+second)*1000
	s.Detail = NoYear
	return length
}

// twoDigits returns 100 for other bytes, which is too much for any part of a date.
func twoDigits(tens, ones byte) int64 {
	if !isDigit(tens) || !isDigit(ones) {
		return 100
	}
	return int64(tens-'0')*10 + int64(ones-'0')
}
