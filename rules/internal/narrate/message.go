package narrate

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"kafka-rca/rules/internal/history"
)

// This file cuts a record's own words out of its lines.

var (
	// lead is what stands before the message of a line whose layout is not known: a stamp and a level.
	lead = regexp.MustCompile(`^.{0,60}?\b(?:INFO|WARN|WARNING|ERROR|FATAL|SEVERE)\b\]?:? +`)
	// label is what layouts put between the level and the message: a thread, a context, a logger.
	label = regexp.MustCompile(`^(?:[\s|:%-]+|\[[^\]]*\]|<\w+>|\{\}|\d+ --- |\w+\|[^\s|]*\||[\w:]+\] |` +
		`[\w$]+(?:\.[\w$]+)+(?::[\w<>]+)*\s+[-:] |Exception in thread "[^"]*" |Unhandled [Ee]xception[.:] )+`)
	// logger is what the stock layout puts after the message.
	logger = regexp.MustCompile(` *\([a-z]\w*(?:\.[\w$]+)+(?::\d+)?\)(?: \[[^\]]*\])?$`)
	// inlineException is one that a message gives in place of a trace.
	inlineException = regexp.MustCompile(`\.[A-Z]\w*Exception\b`)
	// messageField is the message among the pairs of a logfmt line.
	messageField = regexp.MustCompile(`\bmsg="([^"]+)"`)
	// wrappers are exceptions whose message is only the next exception, and the package of the last one.
	wrappers = regexp.MustCompile(`^(?:(?:[a-z]\w*\.)+[A-Z][\w$]*: )*(?:[a-z]\w*\.)+([A-Z][\w$]*(?:Exception|Error|Throwable)\w*)`)
	// joinedFrames are those of a trace whose line breaks were lost.
	joinedFrames = regexp.MustCompile(`\s+at [\w$./]+\.[\w$<>]+\(.*$`)
	// afterFrame is the jar after a Java frame, or the arguments of a Go one.
	afterFrame = regexp.MustCompile(`(\)) ~?\[.*$|\((?:\{?0x.*|\.\.\.)\)$`)
	// uninformative is an exception that says nothing without the place where it was thrown.
	uninformative = regexp.MustCompile(`^(?:[\w$.]+(?:: null)?$|NullPointerException|panic: runtime error|(?:Attribute|Type|Key|Index|Assertion)Error|\w*IndexOutOfBoundsException)`)
)

// messageIn returns a line without what its layout adds.
func messageIn(line string) string {
	text := strings.TrimSpace(line)
	if cause := strings.LastIndex(text, "Caused by: "); cause >= 0 {
		text = text[cause+len("Caused by: "):]
	}
	text = logger.ReplaceAllString(text, "")
	text = joinedFrames.ReplaceAllString(label.ReplaceAllString(text, ""), "")
	return wrappers.ReplaceAllString(text, "$1")
}

// headOf returns the message of a record's first line.
func headOf(q *history.Quote) string {
	if q.Body > 0 && q.Body < len(q.Head.Text) {
		return messageIn(q.Head.Text[q.Body:])
	}
	return messageIn(lead.ReplaceAllString(q.Head.Text, ""))
}

// thrownIn returns a record's deepest exception, or "". One that has no message of use gets its frame.
func thrownIn(q *history.Quote) string {
	if q.Cause.Text == "" {
		return ""
	}
	text := tidy(messageIn(q.Cause.Text) + q.Sequel)
	if q.Thrower != "" && uninformative.MatchString(text) {
		return text + " at " + afterFrame.ReplaceAllString(q.Thrower, "$1")
	}
	return text
}

// reasonIn returns a record's deepest exception, or else the message that matched.
func reasonIn(q *history.Quote) string {
	switch {
	case q.Cause.Text != "":
		return thrownIn(q)
	case q.Match == q.Head:
		return tidy(headOf(q) + q.Sequel)
	}
	return tidy(messageIn(lead.ReplaceAllString(q.Match.Text, "")) + q.Sequel)
}

func tidy(message string) string {
	return strings.TrimRight(logger.ReplaceAllString(message, ""), ". :")
}

// shortened cuts a text after the last word that fits in limit bytes.
func shortened(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	end := max(strings.LastIndexByte(text[:limit], ' '), limit/2)
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}
