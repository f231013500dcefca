package parse

import "bytes"

// bond is what a piece's own form says about the record above it.
type bond uint8

const (
	byContext bond = iota
	opensRecord
	joinsRecord
)

const (
	// minWrappedWidth is the narrowest window in which a paste is taken to be hard-wrapped.
	minWrappedWidth = 56
	// A line of at least minSentenceWords may go on over maxIndentedLines. More than that is a listing.
	minSentenceWords, maxIndentedLines = 4, 8
)

// continues reports whether p is more of the record with these lines. If it takes the record to
// tell what p is, it corrects p's kind.
func continues(lines []Line, p *piece, afterBlank bool) bool {
	if p.bond != byContext {
		return p.bond == joinsRecord
	}
	if p.kind == Frame {
		return true
	}
	if lines[len(lines)-1].Kind == Frame && !afterBlank {
		if kind := kindAfterFrame(lines, p.text); kind != Text {
			p.kind = kind
			return true
		}
	}
	switch p.kind {
	case Exception:
		return exceptionContinues(lines, p, afterBlank)
	case Setting:
		return settingContinues(lines, p, afterBlank)
	}
	return textContinues(lines, p, afterBlank)
}

func exceptionContinues(lines []Line, p *piece, afterBlank bool) bool {
	if isCausedBy(p.text) {
		return true
	}
	first, last := &lines[0], lastBeforeCut(lines)
	// Some messages end in their exception, and the trace then repeats it.
	return !isUncaught(p.text) && last.Kind != Frame && (first.Kind == Header || !afterBlank)
}

func settingContinues(lines []Line, p *piece, afterBlank bool) bool {
	first, last := &lines[0], lastBeforeCut(lines)
	if first.Kind == Exception {
		return !afterBlank && isIndentedUnder(first, p) && isProperty(trimBlanks(p.text))
	}
	return first.Kind == Header && last.Kind != Frame && !endsWithLogger(last.Text)
}

func textContinues(lines []Line, p *piece, afterBlank bool) bool {
	first, last := &lines[0], &lines[len(lines)-1]
	if hasPrefix(p.text[indentOf(p.text):], tracebackTitle) {
		underEntry := first.Kind == Header && !afterBlank && (last.Kind == Header || last.Kind == Text)
		return underEntry || isPythonLink(trimBlanks(last.Text))
	}
	switch {
	case afterBlank || hasPrefix(p.text, "```") || hasPrefix(p.text, "$ "):
		return false
	case last.Kind == Setting:
		return first.Kind == Header && endsWithLogger(p.text) || first.Kind != Setting && isIndentedUnder(first, p)
	case last.Kind == Frame:
		return isIndentedUnder(first, p) || isWrappedRest(last.Text, p)
	case first.Kind == Text:
		isHandWrapped := isIndentedUnder(first, p) && len(lines) <= maxIndentedLines && isSentence(first.Text)
		return isHandWrapped || isWrappedRest(last.Text, p)
	}
	return !endsWithLogger(last.Text) && (p.stamp.Detail == NoTime || first.Kind == Header)
}

// lastBeforeCut returns a record's last line, or the one before it if the last is "..." in a log entry.
func lastBeforeCut(lines []Line) *Line {
	last := len(lines) - 1
	if lines[0].Kind == Header && lines[last].Kind == Frame && isElision(trimBlanks(lines[last].Text)) {
		last--
	}
	return &lines[last]
}

func indentOf(text []byte) int { return skipBlanks(text, 0) }

func isIndentedUnder(first *Line, p *piece) bool {
	return isBlank(p.text[0]) && indentOf(p.text) > indentOf(first.Text)
}

// isSentence tells a message from the heading of a table or of a block of YAML.
func isSentence(text []byte) bool {
	text = trimBlanks(text)
	isAligned := marksOf(text).hasAny(twoSpacesMark) || contains(text, "\t")
	return !isAligned && bytes.Count(text, []byte(" "))+1 >= minSentenceWords
}

// isWrappedRest guesses whether p is the rest of a line that a terminal or a mail program broke.
func isWrappedRest(previous []byte, p *piece) bool {
	if len(previous) < minWrappedWidth || p.stamp.Detail != NoTime {
		return false
	}
	end, start := previous[len(previous)-1], p.text[0]
	if end == ')' || end == '.' || end == ']' || start == '[' || start == '#' {
		return false
	}
	opensError := hasPrefix(p.text, "Error: ") || hasPrefix(p.text, "Error while ") ||
		hasPrefix(p.text, "error: ") || hasPrefix(p.text, "% ERROR")
	return !p.marks.hasAny(twoSpacesMark) && !opensError
}

// endsWithLogger reports whether text ends as the stock layout does, in "(a.dotted.Name)".
// The logger comes after the message, so nothing but a stack trace can follow it.
func endsWithLogger(text []byte) bool {
	text = bytes.TrimRight(text, " ")
	if len(text) == 0 || text[len(text)-1] != ')' {
		return false
	}
	open := bytes.LastIndexByte(text, '(')
	name := text[open+1 : len(text)-1]
	return open >= 0 && bytes.IndexByte(name, '.') > 0 && !bytes.ContainsAny(name, " =/")
}
