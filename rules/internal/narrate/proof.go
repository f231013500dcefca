package narrate

import (
	"slices"
	"strings"

	"kafka-rca/rules/internal/history"
)

// Sources returns the records that gave a value to the root's clause. Such a value, an expiry date for one,
// may stand deep in a trace, and not on the line that matched.
func (s *Story) Sources() (sources []Source) {
	clause := s.Clause()
	var found []string
	for _, q := range s.Root.Quotes() {
		for _, value := range q.Values {
			if value.Text == "" || slices.Contains(found, value.Name) || !strings.Contains(clause, value.Text) {
				continue
			}
			found = append(found, value.Name)
			isShown := strings.Contains(q.Head.Text, value.Text) || strings.Contains(q.Match.Text, value.Text)
			sources = append(sources, Source{Quote: q, InCause: !isShown && strings.Contains(q.Cause.Text, value.Text)})
		}
	}
	return sources
}

// Source is a record that a clause takes a value from.
type Source struct {
	Quote   *history.Quote
	InCause bool // the value is in the record's deepest exception
}
