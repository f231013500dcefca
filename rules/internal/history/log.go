package history

import (
	"slices"
	"sort"
	"time"

	"kafka-rca/parse"
)

// Log is what one process wrote, from all its files. Its end is not a death: a quiet broker logs nothing.
type Log struct {
	Writer   Subject
	Detail   parse.Detail // Lines whose times have another detail make a Log of their own.
	Activity []Activity   // in order; empty without times
	Runs     []*Run       // in the order in which they began
}

// Activity is a stretch in which a process logged.
type Activity struct {
	Span
	Records  int64
	Problems int64         // those at WARN or above
	Widest   time.Duration // the longest silence inside it
}

type logKey struct {
	writer Subject
	detail parse.Detail
}

// Span runs from the first line to the last.
func (l *Log) Span() Span {
	if len(l.Activity) == 0 {
		return Span{}
	}
	return Span{l.Activity[0].From, l.Activity[len(l.Activity)-1].To}
}

// LogOf returns the log of a process whose times can be compared with t, or nil.
func (h *History) LogOf(of Subject, t Time) *Log { return h.logs[logKey{of, t.Detail}] }

// LogsAfter reports whether a process is known to have logged anything after t.
func (h *History) LogsAfter(of Subject, t Time) bool {
	log := h.LogOf(of, t)
	return log != nil && log.Span().To.After(t)
}

// nearQuotes is how many records on each side of a moment are searched for what a process is.
const nearQuotes = 24

// QuotesNear returns the quotes of what a process logged around t, and as that run began.
func (h *History) QuotesNear(of Subject, t Time) (quotes []*Quote) {
	own := h.byWriter[of]
	at := sort.Search(len(own), func(i int) bool { return own[i].From.Compare(t) >= 0 })
	near := own[max(0, at-nearQuotes):min(len(own), at+nearQuotes)]
	if run := h.RunAt(of, t); run != nil {
		near = slices.Concat(run.beginnings, near)
	}
	for _, b := range near {
		quotes = append(quotes, b.Quote)
	}
	return slices.Compact(quotes)
}

// exactEnough is the longest silence that still counts as logging all the time.
const exactEnough = 3 * time.Second

// Silence returns the last line before t and the first line from t on. An end is unknown where there
// is no such line. It reports false if the input has no log of the process, or if the log's shape
// around t was not kept.
func (h *History) Silence(of Subject, t Time) (Span, bool) {
	log := h.LogOf(of, t)
	if log == nil || len(log.Activity) == 0 {
		return Span{}, false
	}
	all := log.Activity
	next := sort.Search(len(all), func(i int) bool { return !all[i].To.Before(t) })
	if next < len(all) && all[next].From.Before(t) {
		return At(t), all[next].Widest <= exactEnough
	}
	var silence Span
	if next > 0 {
		silence.From = all[next-1].To
	}
	if next < len(all) {
		silence.To = all[next].From
	}
	return silence, true
}
