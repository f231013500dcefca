package render

import (
	"regexp"
	"strings"
	"sync"
)

// Mark is in every report, at a fixed place for each format. Only a file that has it there may be
// replaced in a folder of inputs, so it must never change.
const Mark = "Written by kafka-rca."

// HeadBytes is how much of a file's start [MayBeReport] needs.
const HeadBytes = 4096

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

const (
	jsonOpening     = "{\n  \"schema\": "
	htmlOpening     = "<!DOCTYPE html>\n"
	markdownOpening = "# "
)

var (
	mark = regexp.QuoteMeta(Mark)
	// marked is the start of a report in each format but text, which has the mark as its last line.
	// The first release had no mark, and its JSON and HTML are known as surely without one.
	marked = lazily(`^(?:` +
		`\{\n  "schema": \d+,\n  (?:"generator": "` + mark + `"|"verdict": \{\n    "cause": ")|` +
		`<!DOCTYPE html>\n<html[^>]*>\n<head>\n(?:<meta[^>]*>\n)*<meta name="generator" content="kafka-rca">|` +
		`# .*\n\n_` + mark + `)`)
	causeLine     = lazily(`\nCause: [a-z0-9-]+ (?:found )?\(`)
	firstMarkdown = lazily(`^# Postmortem: .*\n\n_Drafted by kafka-rca\. It states only what the input shows\._\n\n## Summary\n`)
	firstText     = lazily(`^(?:.+\n)+Cause: [a-z0-9-]+ \((?:confirmed:|likely:|possible:|something)\s(?s:.*)` +
		`\nRead \d+ files?\s+\([\d.]+\s+[kMGT]?B[,)].*\n(?:[^\[\n].*\n)*$`)
)

// MayBeReport reports whether a file that starts with head is worth reading whole, for [IsReport] or [WasReport].
func MayBeReport(head string) bool {
	head = withPlainLineEnds(head)
	return opensAsList(head) || opensAsText(head) || opensAsDocument(head) && (marked().MatchString(head) || firstMarkdown().MatchString(head))
}

// IsReport reports whether text is surely a report, and so may be replaced.
func IsReport(text string) bool {
	text = withPlainLineEnds(text)
	if opensAsList(text) {
		return true
	}
	return opensAsText(text) && strings.HasSuffix(text, "\n"+Mark+"\n") || opensAsDocument(text) && marked().MatchString(text)
}

// WasReport is [IsReport], but also knows the first release's text and Markdown by their structure.
// That is sure enough to leave a file unread, and not to destroy it.
func WasReport(text string) bool {
	text = withPlainLineEnds(text)
	return IsReport(text) || firstMarkdown().MatchString(text) || opensAsText(text) && firstText().MatchString(text)
}

// opensAsList recognises the saved text of timeline, show, compare and settings, which has the mark as its first line.
func opensAsList(text string) bool { return strings.HasPrefix(text, Mark+"\n") }

func opensAsDocument(text string) bool {
	return strings.HasPrefix(text, jsonOpening) || strings.HasPrefix(text, htmlOpening) || strings.HasPrefix(text, markdownOpening)
}

// opensAsText reports whether the first paragraph names a cause.
func opensAsText(text string) bool {
	paragraph, _, _ := strings.Cut(text[:min(len(text), HeadBytes)], "\n\n")
	return strings.Contains(paragraph, "\nCause: ") && causeLine().MatchString(paragraph)
}

// withPlainLineEnds undoes what mail and Windows do to a saved report.
func withPlainLineEnds(text string) string {
	return strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
}
