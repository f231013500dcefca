package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/fatih/color"

	"kafka-rca/rules"
)

// sections tell all of an incident that its answer has not.
func (i *incident) sections() []*section {
	chain := chainSection(i.Steps)
	why := &section{label: "Why", noun: "note"}
	for n, text := range i.Why {
		wanted := needMore
		if n == 0 || text == i.found.Explanation {
			wanted = needReason
		}
		why.say(wanted, text)
	}
	factors, settings := &section{label: "Factor", noun: "factor"}, &section{label: "Settings", noun: "setting"}
	for _, factor := range i.Factors {
		factors.say(needDetail, fmt.Sprintf("%s (%s)", factor.Text, factor.Source))
	}
	if len(i.Settings) > 0 {
		var pairs []string
		for _, setting := range i.Settings {
			pairs = append(pairs, joined(" ", setting.Pair, bracketed(setting.Scope)))
		}
		settings.add(needMore, func(s *screen, lead string) { s.wrap(lead, strings.Join(pairs, ", ")) }).size = len(pairs)
	}
	proof := []*section{chain, evidenceSection(i.Proof, false), lossSection(i.Losses), why, factors, settings}
	return slices.Concat(proof, i.Advice.sections())
}

var stepNeeds = map[int]need{stepEssential: always, stepTurn: needOutline, stepNew: needDetail, stepRepeated: needLeast}

func chainSection(steps []step) *section {
	chain := &section{label: "Chain", noun: "step", apart: true}
	if len(steps) < 2 {
		return chain // The headline has said it.
	}
	width, weight := 0, weights(steps)
	for _, one := range steps {
		width = max(width, len(one.Time))
	}
	for n, one := range steps {
		chain.add(stepNeeds[weight[n]], func(s *screen, lead string) {
			if width > 0 {
				lead += s.paint(padded(one.Time, width+2), color.Faint)
			}
			s.wrap(lead, fmt.Sprintf("%s (%s)", one.Told(), one.Place))
		})
	}
	return chain
}

func evidenceSection(evidence []rules.Evidence, apart bool) *section {
	quotes := &section{label: "Evidence", noun: "quote", apart: apart}
	needs := []need{always, needCommands, needMore}
	for n, e := range bareExcerpts(evidence) {
		quotes.add(needs[min(n, len(needs)-1)], func(s *screen, lead string) {
			s.line(lead + s.paint(e.Location(), color.FgCyan) + e.takenText())
			s.excerpt(e)
		})
	}
	return quotes
}

// quoteRoom is the width of a quoted line.
func (s *screen) quoteRoom() int { return max(s.Width-labelWidth-2, 20) }

func (s *screen) quoteRow(row string) { s.line(s.label("", 1) + s.paint("| ", color.Faint) + row) }

// excerpt keeps a table's columns in line, and wraps anything else.
func (s *screen) excerpt(e excerpt) {
	rows := leftColumns(e.texts(), s.quoteRoom())
	if !e.Output || rows == nil {
		s.quote(strings.Join(e.texts(), "\n"))
		return
	}
	if s.whole {
		rows = e.texts()
	}
	for _, row := range rows {
		s.quoteRow(row)
	}
}

// quote writes input lines behind a bar. Six rows hold all that a report keeps of a line, unless the window is narrow.
func (s *screen) quote(text string) {
	const maxRows = 6
	room := s.quoteRoom()
	for line := range strings.SplitSeq(text, "\n") {
		rows := flowed(line, room)
		if len(rows) > maxRows && !s.whole {
			rows = append(rows[:maxRows-1], ansi.Truncate(rows[maxRows-1], room-1, "")+"…")
		}
		for _, row := range rows {
			s.quoteRow(row)
		}
	}
}

// flowed breaks a line at its spaces, and within a word only if that is longer than a row.
func flowed(line string, room int) []string {
	rows := []string{""}
	for word := range strings.FieldsSeq(line) {
		last := len(rows) - 1
		longer := joined(" ", rows[last], word)
		switch {
		case ansi.StringWidth(longer) <= room:
			rows[last] = longer
		case ansi.StringWidth(word) <= room:
			rows = append(rows, word)
		default:
			rows = append(rows[:last], strings.Split(ansi.Hardwrap(longer, room, true), "\n")...)
		}
	}
	return rows
}

func lossSection(losses []loss) *section {
	lost := &section{label: "Records", noun: "offset range"}
	for n, l := range losses {
		lost.say(firstFew(n, 3, needOutline), l.Told())
	}
	return lost
}

// firstFew gives a need to the first items of a list, and the least to the others.
func firstFew(place, few int, n need) need {
	if place < few {
		return n
	}
	return needLeast
}

// sections never cut a fix short, as half of one may be worse than none.
func (a advice) sections() []*section {
	confirm := &section{label: "Confirm", noun: "command", apart: true}
	for n, command := range a.Confirm {
		confirm.add(firstFew(n, 2, needCommands), func(s *screen, lead string) { s.line(lead + s.paint("$ "+command, color.FgCyan)) })
	}
	fix := &section{label: "Fix"}
	if a.FixFrom > 1 {
		fix.label = "After"
	}
	for n, text := range a.Fix {
		fix.add(always, func(s *screen, lead string) { s.wrap(fmt.Sprintf("%s%d. ", lead, a.FixFrom+n), text) })
	}
	if a.SameAs > 0 {
		fix.label = "Fix"
		fix.say(always, fmt.Sprintf("As for incident %d.", a.SameAs))
	}
	collect := &section{label: "Collect"}
	collect.say(always, a.Collect...)
	return []*section{confirm, fix, collect}
}
