package check

import (
	"cmp"
	"maps"
	"slices"
	"sort"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// Finding is one condition on one subject over a stretch of time. Once reported it is never edited;
// a later check may explain it, or replace it with a changed copy.
type Finding struct {
	Of        Ref
	Condition *spec.Condition // set by Report
	Subject   history.Subject
	history.Span
	Confidence spec.Confidence
	Impact     spec.Impact // the condition's, if left empty
	Weight     Weight
	Count      int64            // of records, or else 1
	Proof      []*history.Quote // never empty, the most telling first
	Bursts     history.Bursts   // the records that it answers for
	Facts      []spec.Fact
	Values     Values
	Partitions []string // those that it concerns, beside any that its proof names
	Losses     []Loss
	Bug        *spec.Bug // the known bug that it matches, or nil

	// Snapshot is set when it rests on command output, which shows a state and not when that began.
	Snapshot bool
	// Recovery is the line that shows it to be over, where the catalogue's cleared_by cannot say.
	Recovery *history.Burst
	// Answer is set when it says what a group's table means.
	Answer *Answer
}

// SecondStart is the fact that a process failed beside one that went on running.
const SecondStart spec.Fact = "second-start"

// WhileStarting is the fact that a process was stopped before it had finished its start.
const WhileStarting spec.Fact = "while-starting"

// Values are what a check gives to placeholders.
type Values map[string]string

// Weight says whether a finding can be an incident by itself.
type Weight uint8

// The weights.
const (
	Full       Weight = iota
	Supporting        // it counts only as a step of something else
	Brief             // the same, because it passed at once; the timeline shows it all the same
)

// The kinds of loss, as the report names them.
const (
	Truncated = "truncated"
	Deleted   = "deleted"
	Skipped   = "skipped"
)

// Loss is records that were cut from a log, deleted unread or skipped by a reset.
type Loss struct {
	Partition, Kind string
	From, To        int64 // offsets; To is the first that was not lost
	Counted         bool  // false when the input does not give To
}

// Records returns how many offsets the loss spans, or 0 if that is not known.
func (l Loss) Records() int64 {
	if !l.Counted {
		return 0
	}
	return l.To - l.From
}

// FromBursts starts a finding that records are the proof of. The list must not be empty.
func FromBursts(of Ref, about history.Subject, confidence spec.Confidence, bursts history.Bursts) Finding {
	return Finding{
		Of: of, Subject: about, Span: bursts.Span(), Confidence: confidence,
		Count: bursts.Count(), Proof: []*history.Quote{bursts[0].Quote}, Bursts: bursts,
	}
}

// FromDump starts a finding that command output is the proof of.
func FromDump(of Ref, about history.Subject, confidence spec.Confidence, dump *history.Dump) Finding {
	return Finding{
		Of: of, Subject: about, Span: history.At(dump.Time), Confidence: confidence,
		Proof: []*history.Quote{dump.QuoteSource()}, Snapshot: true,
	}
}

// FromFindings starts a finding that others are the proof of. [Pass.Conclude] reports it.
func FromFindings(of Ref, about history.Subject, confidence spec.Confidence, parts ...*Finding) Finding {
	f := Finding{Of: of, Subject: about, Span: parts[0].Span, Confidence: confidence}
	for _, part := range parts {
		f.Span, f.Proof = f.Join(part.Span), append(f.Proof, part.Proof[0])
	}
	return f
}

// With returns a copy that also has a fact, and the values that go with it, which may be nil.
func (f Finding) With(fact spec.Fact, values Values) Finding {
	f.Facts = append(slices.Clip(f.Facts), fact)
	return f.Giving(values)
}

// Giving returns a copy that also has these values.
func (f Finding) Giving(values Values) Finding {
	if len(f.Values) == 0 && values != nil {
		f.Values = values
		return f
	}
	if len(values) > 0 {
		f.Values = maps.Clone(f.Values)
		maps.Copy(f.Values, values)
	}
	return f
}

// Citing returns a copy with more proof.
func (f Finding) Citing(quotes ...*history.Quote) Finding {
	f.Proof = slices.Concat(f.Proof, quotes)
	return f
}

// As returns a copy that is of another condition, and has that one's impact.
func (f Finding) As(of Ref) Finding {
	f.Of, f.Impact = of, ""
	return f
}

// Is reports whether the finding is of one of these conditions.
func (f *Finding) Is(refs ...Ref) bool { return slices.Contains(refs, f.Of) }

// Has reports whether a check or one of its signals has established a fact.
func (f *Finding) Has(fact spec.Fact) bool {
	return slices.Contains(f.Facts, fact) || slices.ContainsFunc(f.Bursts, func(b *history.Burst) bool {
		return b.Signal != nil && b.Signal.Gives(fact)
	})
}

// Value returns what a check or the proof gives for a name, or "".
func (f *Finding) Value(name string) string {
	if value := f.Values[name]; value != "" {
		return value
	}
	if string(f.Subject.Kind) == name && f.Subject.Name != "" {
		return f.Subject.Name
	}
	for _, q := range f.Quotes() {
		if value := q.Value(name); value != "" {
			return value
		}
	}
	return ""
}

// Quotes returns the proof, and then the quotes of the first bursts.
func (f *Finding) Quotes() []*history.Quote {
	const enough = 50
	quotes := slices.Clone(f.Proof)
	for _, b := range f.Bursts[:min(len(f.Bursts), enough)] {
		if !slices.Contains(quotes, b.Quote) {
			quotes = append(quotes, b.Quote)
		}
	}
	return quotes
}

// SharesRecord reports whether one record raised both findings.
func (f *Finding) SharesRecord(other *Finding) bool {
	few, many := f.Bursts, other.Bursts
	if len(few) > len(many) {
		few, many = many, few
	}
	return slices.ContainsFunc(few, func(b *history.Burst) bool {
		i := sort.Search(len(many), func(i int) bool { return many[i].From.Compare(b.From) >= 0 })
		for ; i < len(many) && many[i].From == b.From; i++ {
			if many[i].Quote.Record() == b.Quote.Record() {
				return true
			}
		}
		return false
	})
}

// OnlyClients reports whether it is a client's own trouble, or only clients logged it.
func (f *Finding) OnlyClients() bool {
	byOthers := slices.ContainsFunc(f.Bursts, func(b *history.Burst) bool { return !b.Writer.IsClient() })
	return f.Subject.IsClient() || len(f.Bursts) > 0 && !byOthers
}

// Timed reports whether its first line has a time of its own.
func (f *Finding) Timed() bool {
	return f.From.Known() && (len(f.Bursts) == 0 || !f.Bursts[0].Quote.Borrowed)
}

// Compare orders findings by their start, and those without times by their lines.
func (f *Finding) Compare(other *Finding) int {
	if !f.From.Known() && !other.From.Known() {
		return f.Proof[0].Compare(other.Proof[0])
	}
	return cmp.Or(f.From.Compare(other.From), f.Proof[0].Compare(other.Proof[0]))
}
