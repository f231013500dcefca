package parse

import (
	"bytes"
	"encoding/binary"
)

// This file is the short way for free text: another program's syslog, a CSV, a listing. It gives what
// the unwrapper would, and leaves it every line about which there is doubt. FuzzFreeText holds the two equal.

// rareMarks may belong to a wrapper, or to text that has to be rewritten.
const rareMarks = backslashOrBarMark | escapeMark | nonASCIIMark

// freeText is the piece that the short way read last.
type freeText struct {
	piece
	dayText  uint64 // "Dec 25 " of the latest syslog line
	midnight int64  // of that day
	// sources are copies of the latest "host program" that had a process id. A few programs write most of a syslog.
	sources [4][]byte
	oldest  int
}

// read reports whether line has no header, no wrapper but syslog's, and nothing to rewrite.
func (f *freeText) read(line []byte) bool {
	f.text, f.bond = line, byContext
	f.envelope = envelope{}
	if !f.stripSyslog() {
		return false
	}
	f.marks = marksOf(f.text)
	if f.marks.hasAny(rareMarks) {
		return false
	}
	text := f.text[indentOf(f.text):]
	switch {
	case opensSentence(text, f.marks):
		f.kind = Text
	case len(text) > 0 && mayOpenWithField(text, f.marks):
		return f.classifyPlain(text) && f.kind != Header
	default:
		f.kind = kindOf(text)
	}
	return f.kind != Text || !f.marks.hasAny(bracketMark) || findStockHeader(f.text, &f.head) < 0
}

// opensSyslogLine reports whether a line may start with a month's name, as no frame and no line of a GC log does.
func opensSyslogLine(line []byte) bool { return at(line, len("Dec")) == ' ' && isUpper(line[0]) }

// stripSyslog takes off a time, a host and a program. It fails if it finds the time alone.
func (f *freeText) stripSyslog() bool {
	n := f.readSyslogStamp()
	if n == 0 && (at(f.text, len("Dec")) == ' ' || at(f.text, len("2026")) == '-') {
		f.stamp, n = readStamp(f.text)
	}
	if n == 0 {
		return true
	}
	rest := afterSpace(f.text, n)
	if f.stripKnownSource(rest) {
		return true
	}
	mayBeContainers := hasPrefix(rest, "std")
	line := f.text
	f.text = f.stripSource(rest)
	hasHost := len(f.stream) > skipToken(rest, 0) // A name alone may be a level.
	if mayBeContainers || !hasHost || marksOf(line[:len(line)-len(f.text)]).hasAny(rareMarks) {
		return false
	}
	if rest[len(f.stream)] == '[' {
		f.sources[f.oldest] = append(f.sources[f.oldest][:0], f.stream...)
		f.oldest = (f.oldest + 1) % len(f.sources)
	}
	return true
}

// stripKnownSource takes off "host program[pid]: " if b opens with one of the latest sources.
func (f *freeText) stripKnownSource(b []byte) bool {
	for i := range f.sources {
		pid := len(f.sources[i])
		if pid == 0 || at(b, pid) != '[' || !bytes.Equal(b[:pid], f.sources[i]) {
			continue
		}
		if end := skipDigits(b, pid+1); hasPrefix(b[end:], "]: ") {
			f.stream, f.text = b[:pid], b[end+len("]: "):]
			return true
		}
	}
	return false
}

// opensSentence recognises two plain words, or a function's name and a colon, that open no line of a trace.
func opensSentence(text []byte, found marks) bool {
	first := skipLetters(text, 0)
	if first < 2 || !isLower(text[1]) {
		return false
	}
	isPlain := false
	switch at(text, first) {
	case ' ':
		isPlain = isPlainWord(text[first+1:])
	case '_', '(':
		isPlain = isLower(text[0]) && !found.hasAny(bracketMark) && opensWithFunction(text)
	}
	return isPlain && !isFrame(text) && !isCausedBy(text) && !isUncaught(text)
}

// isPlainWord reports whether b opens with a word that is no key, month or day.
func isPlainWord(b []byte) bool {
	return isLower(at(b, 0)) && skipKey(b) == 0 || isUpper(at(b, 0)) && isLetter(at(b, len("Dec")))
}

// opensWithFunction recognises "pam_unix(sshd:auth): ", with which half the lines of a log of logins open.
func opensWithFunction(text []byte) bool {
	name := text[:skipToken(text, 0)]
	return hasSuffix(name, "):") && at(name, skipKeyName(name)) == '(' && bytes.IndexByte(name, '.') < 0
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

// readSyslogStamp is readStamp for "Dec 25 10:08:30" before a host's name. It reads only the
// clock, if the line before had the same day.
func (f *freeText) readSyslogStamp() int {
	const clockStart, length = len("Dec 25 "), len("Dec 25 10:08:30")
	b := f.text
	if len(b) < length+3 || b[len("Dec")] != ' ' || b[length] != ' ' {
		return 0
	}
	mayGoOn := !isLower(b[length+1]) && !isLower(b[length+2]) // with a zone, a year or "PM"
	sinceMidnight, isClock := fixedClock((*[8]byte)(b[clockStart:]))
	if mayGoOn || !isClock {
		return 0
	}
	if dayText := binary.LittleEndian.Uint64(b) << 8; dayText != f.dayText { // The shift drops the clock's first digit.
		stamp, n := readStamp(b)
		if n != length || stamp.Detail != NoYear || b[clockStart-1] != ' ' {
			return 0
		}
		f.dayText, f.midnight = dayText, stamp.Millis-sinceMidnight
	}
	f.stamp.Millis, f.stamp.Detail = f.midnight+sinceMidnight, NoYear
	return length
}

// fixedClock reads "10:08:30" as milliseconds.
func fixedClock(b *[8]byte) (int64, bool) {
	pair := func(i int) int64 { return int64(b[i]-'0')*10 + int64(b[i+1]-'0') }
	hour, minute, second := pair(0), pair(3), pair(6)
	hasForm := b[2] == ':' && b[5] == ':' && isDigit(b[1]) && isDigit(b[4]) && isDigit(b[7])
	return (hour*3600 + minute*60 + second) * 1000, hasForm && hour < 24 && minute < 60 && second < 60
}
