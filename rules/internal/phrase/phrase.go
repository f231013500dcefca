// Package phrase words numbers, durations and lists for the sentences of a report.
package phrase

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Number writes n with thousands separators.
func Number[N int | int64](n N) string {
	text := strconv.FormatInt(int64(n), 10)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Count writes "1 partition" or "3 partitions".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Duration writes d in its two largest units.
func Duration(d time.Duration) string {
	seconds := int64(d.Round(time.Second).Seconds())
	switch {
	case d < time.Second:
		return fmt.Sprintf("%d ms", d.Milliseconds())
	case seconds < 120:
		return fmt.Sprintf("%d s", seconds)
	case seconds < 3600:
		return strings.TrimSuffix(fmt.Sprintf("%d min %d s", seconds/60, seconds%60), " 0 s")
	case seconds < 2*86400:
		return strings.TrimSuffix(fmt.Sprintf("%d h %d min", seconds/3600, seconds%3600/60), " 0 min")
	default:
		return strings.TrimSuffix(fmt.Sprintf("%d days %d h", seconds/86400, seconds%86400/3600), " 0 h")
	}
}

// List writes "a", "a and b" or "a, b and c", and counts the items past the fifth.
func List(items []string) string {
	const shown = 5
	if len(items) > shown+1 {
		items = append(items[:shown:shown], Number(len(items)-shown)+" more")
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Sentence gives a clause its capital and its full stop. A clause that starts with a name,
// such as a setting or a partition, keeps its spelling.
func Sentence(clause string) string {
	stop := "."
	if strings.HasSuffix(clause, stop) {
		stop = ""
	}
	word, _, _ := strings.Cut(clause, " ")
	first, size := utf8.DecodeRuneInString(clause)
	if size == 0 || unicode.IsUpper(first) || strings.ContainsAny(word, ".-_/:0123456789") {
		return clause + stop
	}
	return string(unicode.ToUpper(first)) + clause[size:] + stop
}

// Named writes "broker 1" or "brokers 1 and 2".
func Named(noun string, names []string) string {
	if len(names) != 1 {
		noun += "s"
	}
	return noun + " " + List(names)
}

// IDs writes "1, 2 and 3".
func IDs(ids []int) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = strconv.Itoa(id)
	}
	return List(names)
}
