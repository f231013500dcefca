package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kafka-rca/rules"
)

// entry is an incident as one line of a list.
type entry struct {
	Number int // 0 if the report has no details of it
	Time   string
	Who    string
	Status string
	Text   string

	subject rules.Subject
	start   string
	key     causeKey
}

// causeKey is equal for incidents that are repeats of each other. Two without a cause are so only if they failed alike.
type causeKey struct{ cause, title, reason string }

func newEntry(m rules.Mention, c clock) entry {
	key := causeKey{cause: m.Cause, title: m.Title}
	if m.Cause == undetermined {
		key.reason = m.Reason
	}
	return entry{
		Time: c.at(m.Start), Who: subjectName(m.Subject), Status: statusWord(m.Status), Text: m.Text,
		subject: m.Subject, start: m.Start, key: key,
	}
}

// cause is the incidents of one cause. Its own entry is that of the first, with everyone whom any of them befell.
type cause struct {
	entry
	ID        string
	Title     string
	Repeats   string // "" for a single incident
	Incidents []*incident
	Unlisted  []entry
}

// longestReason keeps a cause to a line or two in a list. Its incident has the whole of it.
const longestReason = 80

// byCause keeps the report's order, by each cause's first incident.
func byCause(incidents []*incident, unlisted []rules.Mention, c clock) (all []*cause) {
	causeOf := func(e entry) *cause {
		place := slices.IndexFunc(all, func(known *cause) bool { return known.key == e.key })
		if place >= 0 {
			return all[place]
		}
		reason := cut(e.key.reason, longestReason)
		all = append(all, &cause{entry: e, ID: e.key.cause, Title: joined(": ", e.key.title, quoted(reason))})
		return all[len(all)-1]
	}
	for _, i := range incidents {
		same := causeOf(i.entry)
		same.Incidents = append(same.Incidents, i)
	}
	for _, mention := range unlisted {
		e := newEntry(mention, c)
		same := causeOf(e)
		same.Unlisted = append(same.Unlisted, e)
	}
	for _, same := range all {
		same.sumUp(c)
	}
	return all
}

func quoted(text string) string {
	if text == "" {
		return ""
	}
	return `"` + text + `"`
}

// Size is how many incidents have the cause.
func (c *cause) Size() int { return len(c.Incidents) + len(c.Unlisted) }

func (c *cause) entries() (all []entry) {
	for _, i := range c.Incidents {
		all = append(all, i.entry)
	}
	return append(all, c.Unlisted...)
}

func (c *cause) sumUp(times clock) {
	if c.Size() == 1 {
		return
	}
	var subjects []rules.Subject
	earliest, statuses := c.start, map[string]int{}
	for _, e := range c.entries() {
		subjects = appendNew(subjects, e.subject)
		statuses[e.Status]++
		if isBefore(e.start, earliest) {
			earliest = e.start
		}
	}
	c.Who = subjectsName(subjects)
	c.Repeats = count(c.Size(), "time")
	if earliest != c.start {
		c.Repeats += " since " + times.at(earliest)
	}
	for _, status := range []string{"ongoing", "unknown"} {
		if n := statuses[status]; n > 0 && n < c.Size() {
			c.Repeats += fmt.Sprintf(", %s %s", number(n), status)
		}
	}
}

// subjectsName writes "brokers 1, 2" or "group billing +2".
func subjectsName(subjects []rules.Subject) string {
	const mostIDs = 3
	var ids []string
	for _, s := range subjects {
		if s.Kind == "broker" && s.Name != "" {
			ids = append(ids, s.Name)
		}
	}
	switch {
	case len(subjects) == 1:
		return subjectName(subjects[0])
	case len(ids) < len(subjects):
		return fmt.Sprintf("%s +%d", subjectName(subjects[0]), len(subjects)-1)
	case len(ids) > mostIDs:
		return count(len(ids), "broker")
	}
	slices.SortFunc(ids, compareNames)
	return "brokers " + strings.Join(ids, ", ")
}

// compareNames puts broker 2 before broker 10.
func compareNames(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }
