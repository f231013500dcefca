package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/fatih/color"

	"kafka-rca/rules"
)

// widestName keeps one long name from pushing a list's last column off the screen.
const widestName = 24

// table lines up the leading cells of rows, and wraps the last.
type table struct{ widths []int }

func (t *table) row(cells ...string) func(*screen, string) {
	last := len(cells) - 1
	if t.widths == nil {
		t.widths = make([]int, last)
	}
	for i, cell := range cells[:last] {
		t.widths[i] = max(t.widths[i], min(ansi.StringWidth(cell), widestName))
	}
	return func(s *screen, lead string) {
		const narrowestText = 28
		columns := lead
		for i, cell := range cells[:last] {
			if t.widths[i] > 0 {
				columns += padded(cell, t.widths[i]) + "  "
			}
		}
		if s.Width-ansi.StringWidth(columns) < narrowestText {
			s.wrap(lead, strings.Join(cells, " "))
		} else {
			s.wrap(columns, cells[last])
		}
	}
}

// othersSection has a row for each cause.
func (v *view) othersSection() *section {
	const surelyListed, widestWho, widestWhat = 6, 20, 68
	others, rows := &section{label: "Also", noun: "incident", apart: true}, &table{}
	for n, c := range v.Others {
		place, what := "", c.ID
		if c.Number > 0 {
			place = fmt.Sprint("#", c.Number)
		}
		if c.Size() > 1 {
			what += ", " + count(c.Size(), "time")
		}
		if c.ID == undetermined {
			what += ": " + cmp.Or(c.key.reason, c.key.title)
		}
		wanted := needOutline
		if n < surelyListed {
			wanted = always
		}
		others.add(wanted, rows.row(place, c.Time, c.Status, cut(c.Who, widestWho), cut(what, widestWhat))).size = c.Size()
	}
	if v.Unnamed > 0 {
		others.say(always, "and "+count(v.Unnamed, "lesser incident"))
	}
	return others
}

func unlistedSection(c *cause) *section {
	unlisted, rows := &section{label: "Also", apart: true}, &table{}
	for _, e := range c.Unlisted {
		unlisted.add(always, rows.row(e.Time, e.Status, e.Who, fmt.Sprintf("%s (%s)", e.Text, c.ID)))
	}
	return unlisted
}

func groupsSection(list groupList) *section {
	groups, rows := &section{label: "Groups", noun: "group", apart: true}, &table{}
	if len(list.Shown) > 1 {
		for n, g := range list.Shown {
			groups.add(firstFew(n, fewGroups, needDetail), rows.row(g.Name, joined("; ", g.Fault, g.Caption)))
		}
	}
	groups.say(always, list.Rest)
	return groups
}

// leadsSection is needed more when no cause is known, as a lead is then all there is.
func leadsSection(leads []lead, isNeeded bool) *section {
	unknown := &section{label: "Unknown", noun: "unknown message", apart: true}
	wanted := needMore
	if isNeeded {
		wanted = needReason
	}
	for n, l := range leads {
		unknown.add(firstFew(n, 2, wanted), func(s *screen, lead string) {
			s.wrap(lead, fmt.Sprintf("%s (%s)", l.Caption, source(l.Evidence)))
			for i, e := range l.Evidence {
				if i == 0 || i == len(l.Evidence)-1 {
					s.quote(e.Text)
				}
			}
		})
	}
	return unknown
}

func unreadSection(input rules.Coverage) *section {
	unread := &section{label: "Not read", noun: "unread file", apart: true}
	files := problemFiles(input)
	var empty []string
	for n, f := range files {
		if f.Problem == emptyFile {
			empty = append(empty, f.Name)
			continue
		}
		wanted := needCommands
		if n == 0 && gravityOf(f) > 0 {
			wanted = always // It may be the one with the answer.
		}
		unread.say(firstFew(n, 3, wanted), f.Name+": "+f.Problem)
	}
	if len(empty) > 0 {
		listed := unread.add(needMore, func(s *screen, lead string) { s.wrap(lead, series(empty, 3)+": "+emptyFile) })
		listed.size = 0 // Nothing is missed if it is left out.
	}
	if more := input.Skipped - len(files); more > 0 {
		unread.say(always, fmt.Sprintf("and %s more; --verbose lists them", count(more, "file")))
	}
	return unread
}

// footer says what was read, under any list of a report's parts.
func (s *screen) footer(input rules.Coverage) {
	const room = 6
	unread := []*section{unreadSection(input)}
	unread[0].apart = false
	leftOut := fit(unread, room)
	s.line("")
	s.sections(unread)
	if len(leftOut) > 0 {
		s.wrap(s.label("", 1), "and "+leftOut[0]+" more; --verbose lists them")
	}
	v := newInputView(input)
	s.wrap("", v.Summary+" "+strings.Join(v.Remarks, " "), color.Faint)
}
