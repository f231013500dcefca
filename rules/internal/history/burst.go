package history

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/spec"
)

// Ref names a condition, as in "broker-down", or those of its signals that give a fact, as in
// "peer-connection-failed/refused".
type Ref string

// Unknown names the warnings and errors that no rule knows.
const Unknown Ref = ""

// Split returns the condition's id, and the fact or "".
func (r Ref) Split() (id string, fact spec.Fact) {
	id, name, _ := strings.Cut(string(r), "/")
	return id, spec.Fact(name)
}

// Burst is one occurrence of a signal in one writer's log, or in a flood several that came close together.
type Burst struct {
	Signal *spec.Signal // nil for a record that no rule knows
	Writer Subject
	About  Subject // The process that logs is not always the one at fault.
	Peer   string  // the capture "peer"
	Key    string  // the subject's name or the capture "key"; for an unknown record, its template
	Span
	Count    int64
	Problems int64         // how many WARN, ERROR and FATAL records it answers for; each is in one burst
	Widest   time.Duration // the longest silence inside it
	Quote    *Quote        // of its first record, or of a like one moments before
}

// Is reports whether the burst is of one of these conditions or signals.
func (b *Burst) Is(refs ...Ref) bool {
	return slices.ContainsFunc(refs, func(ref Ref) bool {
		id, fact := ref.Split()
		if b.Signal == nil {
			return ref == Unknown
		}
		return b.Signal.Condition.ID == id && (fact == "" || b.Signal.Gives(fact))
	})
}

// Does returns what the burst does to its subject's life, or "".
func (b *Burst) Does() spec.Deed {
	if b.Signal == nil {
		return ""
	}
	return b.Signal.Condition.Does
}

// IsFailure reports whether the record says by itself that something failed: an error, or a warning
// with an exception.
func (b *Burst) IsFailure() bool {
	return b.Quote.Level >= parse.Error || b.Quote.Level == parse.Warn && b.Quote.Cause.Text != ""
}

// Follows reports whether b is known to begin after other has ended. Lines decide where times cannot.
func (b *Burst) Follows(other *Burst) bool {
	if b.From.Comparable(other.To) && b.From.Millis != other.To.Millis {
		return b.From.After(other.To)
	}
	return b.Quote.File == other.Quote.File && b.Quote.Match.Number > other.Quote.Match.Number
}

// Compare orders bursts by time, and within one moment by their place in the files.
func (b *Burst) Compare(other *Burst) int {
	if !b.From.Known() && !other.From.Known() {
		return cmp.Or(cmp.Compare(b.Quote.File, other.Quote.File), b.From.Compare(other.From))
	}
	return cmp.Or(b.From.Compare(other.From), b.Quote.Compare(other.Quote))
}

// Bursts is a list in the order of [Burst.Compare].
type Bursts []*Burst

// Merge joins lists in order.
func Merge(lists ...Bursts) Bursts {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, (*Burst).Compare)
	return all
}

// Count returns the number of records.
func (l Bursts) Count() (n int64) {
	for _, b := range l {
		n += b.Count
	}
	return n
}

// Span covers those bursts whose times are as detailed as the first one's.
func (l Bursts) Span() Span {
	span := l[0].Span
	for _, b := range l[1:] {
		span = span.Join(b.Span)
	}
	return span
}

// Last returns the burst that ends last. The list must not be empty.
func (l Bursts) Last() *Burst {
	last := l[0]
	for _, b := range l[1:] {
		if b.To.Detail == last.To.Detail && !b.To.Before(last.To) {
			last = b
		}
	}
	return last
}

// Where returns the bursts for which keep holds.
func (l Bursts) Where(keep func(*Burst) bool) Bursts { return Filter(l, keep) }

// Of returns the bursts of these conditions or signals.
func (l Bursts) Of(refs ...Ref) Bursts {
	return l.Where(func(b *Burst) bool { return b.Is(refs...) })
}

// Has reports whether a burst is of one of these conditions or signals.
func (l Bursts) Has(refs ...Ref) bool {
	return slices.ContainsFunc(l, func(b *Burst) bool { return b.Is(refs...) })
}

// Split cuts the list wherever more than gap passes between two bursts.
func (l Bursts) Split(gap time.Duration) (parts []Bursts) {
	start, end := 0, Time{}
	for i, b := range l {
		if i > start && (b.From.Detail != end.Detail || b.From.Sub(end) > gap) {
			parts, start = append(parts, l[start:i:i]), i
		}
		if i == start || b.To.After(end) {
			end = b.To
		}
	}
	if len(l) > 0 {
		parts = append(parts, l[start:])
	}
	return parts
}

// Widest returns the longest silence from the first record to the last.
func (l Bursts) Widest() (widest time.Duration) {
	var end Time
	for _, b := range l {
		widest = max(widest, b.Widest, b.From.Sub(end))
		if !b.To.Before(end) {
			end = b.To
		}
	}
	return widest
}

// Steady returns the longest stretch that is known to have no silence longer than gap.
func (l Bursts) Steady(gap time.Duration) (longest time.Duration) {
	dense := l.Where(func(b *Burst) bool { return b.Widest <= gap })
	for _, part := range dense.Split(gap) {
		longest = max(longest, part.Span().Length())
	}
	return longest
}

// Writers returns each process that logged one of the bursts, in order.
func (l Bursts) Writers() []Subject {
	var writers []Subject
	for _, b := range l {
		if !slices.Contains(writers, b.Writer) {
			writers = append(writers, b.Writer)
		}
	}
	slices.SortFunc(writers, Subject.Compare)
	return writers
}

// ByWriter splits the list by who logged it.
func (l Bursts) ByWriter() []Bursts { return GroupBy(l, func(b *Burst) Subject { return b.Writer }) }

// BySubject splits the list by whom it is about.
func (l Bursts) BySubject() []Bursts { return GroupBy(l, func(b *Burst) Subject { return b.About }) }
