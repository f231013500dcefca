package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"kafka-rca/rules"
)

// number writes n with thousands separators.
func number[N int | int64](n N) string {
	text := strconv.FormatInt(int64(n), 10)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

func count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number(n) + " " + noun
}

// tally says what a step's count is of.
func tally(step rules.Step) string { return count(step.Count, step.Unit) }

// figure writes an offset or a lag that may be unknown.
func figure(n *int64) string {
	if n == nil {
		return "unknown"
	}
	return number(*n)
}

func size(bytes int64) string {
	value, unit := float64(bytes), "B"
	for _, larger := range []string{"kB", "MB", "GB", "TB"} {
		if value < 1000 {
			break
		}
		value, unit = value/1000, larger
	}
	return fmt.Sprintf("%.3g %s", min(value, 999), unit)
}

// joined joins the parts that are not empty.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// cut ends a text that is too wide with "…".
func cut(text string, width int) string { return ansi.Truncate(text, width, "…") }

func bracketed(text string) string {
	if text == "" {
		return ""
	}
	return "(" + text + ")"
}

// series writes "a, b and c", and counts the items past the first few.
func series(items []string, most int) string {
	if len(items) > most {
		items = append(slices.Clip(items[:most]), number(len(items)-most)+" more")
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// head returns the first n items, or all if there are fewer.
func head[T any](items []T, n int) []T { return items[:min(len(items), n)] }

func appendNew[T comparable](items []T, more ...T) []T {
	for _, item := range more {
		if !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items
}

func location(e rules.Evidence) string { return fmt.Sprintf("%s:%d", e.File, e.Line) }

// source is where the first of some lines is, or "" when there are none.
func source(evidence []rules.Evidence) string {
	if len(evidence) == 0 {
		return ""
	}
	return location(evidence[0])
}

var kindNames = map[string]string{
	"zookeeper": "ZooKeeper", "connect": "Connect worker", "streams": "Streams application", "process": "a process",
}

// subjectName writes "broker 3" or "ZooKeeper".
func subjectName(s rules.Subject) string {
	if name, ok := kindNames[s.Kind]; ok {
		return joined(" ", name, s.Name)
	}
	return joined(" ", s.Kind, s.Name)
}

// phrasePart is a run of advice: prose, or a command.
type phrasePart struct {
	Text    string
	Command bool
}

// splitCommands cuts advice at its backquotes. One without a partner stays prose.
func splitCommands(advice string) []phrasePart {
	var parts []phrasePart
	for {
		before, rest, _ := strings.Cut(advice, "`")
		command, after, closed := strings.Cut(rest, "`")
		if !closed {
			return append(parts, phrasePart{Text: advice})
		}
		parts = append(parts, phrasePart{Text: before}, phrasePart{Text: command, Command: true})
		advice = after
	}
}
