package history

import (
	"cmp"
	"reflect"
	"strings"

	"kafka-rca/parse"
)

// Dump is command output, with where it was found. It speaks for its own moment; an undated one,
// for the end of the input.
type Dump struct {
	parse.Dump
	File   string
	Writer Subject // the process in whose log or folder it lies
	Time   Time
	Around *Context // of the dump's own line, when it is one line long; else nil
	Whole  Whole    // of a config
}

// Compare orders dumps by their files and lines.
func (d *Dump) Compare(other *Dump) int {
	return cmp.Or(strings.Compare(d.File, other.File), d.Where().Line-other.Where().Line)
}

// Context is the lines around a line.
type Context struct{ Before, After []Line }

// Quote quotes one line of the dump's file.
func (d *Dump) Quote(number int, text string) *Quote { return new(d.quote(number, text)) }

func (d *Dump) quote(number int, text string) Quote {
	line := cutLine(number, text)
	q := Quote{File: d.File, Head: line, Match: line, Time: d.Time, Output: true}
	if d.Around != nil && number == d.Where().Line {
		q.Before, q.After = d.Around.Before, d.Around.After
	}
	return q
}

// QuoteSource quotes the dump's own line.
func (d *Dump) QuoteSource() *Quote { return d.Quote(d.Where().Line, d.Where().Text) }

// Host returns the server on whose machine the dump was taken, which may have no name.
func (d *Dump) Host() Subject {
	if d.Writer.Kind == ZooKeeper || d.Writer.IsClient() {
		return d.Writer
	}
	return Subject{Kind: Server, Name: d.Writer.Name, Place: d.Writer.Place}
}

// Dumps is all command output, in the order of files and lines.
type Dumps struct {
	all    []*Dump
	byType map[reflect.Type][]*Dump
}

func newDumps(all []*Dump) Dumps {
	dumps := Dumps{all: all, byType: map[reflect.Type][]*Dump{}}
	for _, d := range all {
		kind := reflect.TypeOf(d.Dump)
		dumps.byType[kind] = append(dumps.byType[kind], d)
	}
	return dumps
}

// Typed is a dump whose type is known.
type Typed[T parse.Dump] struct {
	*Dump
	Is T
}

// DumpsOf returns the dumps of one type that may have been taken in a span.
func DumpsOf[T parse.Dump](dumps Dumps, in Span) []Typed[T] {
	var found []Typed[T]
	for _, d := range dumps.byType[reflect.TypeFor[T]()] {
		if in.Overlaps(At(d.Time)) {
			found = append(found, Typed[T]{d, d.Dump.(T)})
		}
	}
	return found
}

// HasDumps reports whether there is a dump of one type.
func HasDumps[T parse.Dump](dumps Dumps) bool { return len(dumps.byType[reflect.TypeFor[T]()]) > 0 }

// HasLike reports whether there is output of the kind that a quote from other dumps is from.
func (dumps Dumps) HasLike(others Dumps, quote *Quote) bool {
	var source *Dump
	for _, d := range others.all {
		if d.File == quote.File && d.Where().Line <= quote.Match.Number {
			source = d
		}
	}
	return source != nil && len(dumps.byType[reflect.TypeOf(source.Dump)]) > 0
}
