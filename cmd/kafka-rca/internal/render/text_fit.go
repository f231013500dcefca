package render

import (
	"slices"
	"strings"
)

// A text report is about a screen long. What it holds is chosen at one width, so that it says the same in any window.
const screenLines, screenWidth = 50, 100

// need says how much a text report needs an item. The more needed are given room first.
type need int

const (
	always need = iota // also when it makes the report longer
	needOutline
	needReason
	needCommands
	needDetail
	needMore
	needLeast
)

// section is a labelled list in a text report.
type section struct {
	label string
	noun  string // what an item is, for the count of those left out
	apart bool   // a blank line comes before it
	items []*item
}

type item struct {
	need    need
	size    int // how many of the section's noun it stands for
	write   func(s *screen, lead string)
	leftOut bool
}

func (c *section) add(n need, write func(s *screen, lead string)) *item {
	added := &item{need: n, size: 1, write: write}
	c.items = append(c.items, added)
	return added
}

// say adds paragraphs, but none that is empty.
func (c *section) say(n need, texts ...string) {
	for _, text := range texts {
		if text != "" {
			c.add(n, func(s *screen, lead string) { s.wrap(lead, text) })
		}
	}
}

func (i *item) lines() int {
	s := &screen{Terminal: Terminal{Width: screenWidth}}
	i.write(s, strings.Repeat(" ", labelWidth))
	return strings.Count(s.out.String(), "\n")
}

// fit leaves out the least needed items until the rest take no more than room lines. It says what they were.
func fit(sections []*section, room int) (leftOut []string) {
	for n := always; n <= needLeast; n++ {
		for _, c := range sections {
			room = c.fill(n, room)
		}
	}
	for _, c := range sections {
		missing := 0
		for _, i := range c.items {
			if i.leftOut {
				missing += i.size
			}
		}
		if missing > 0 {
			leftOut = append(leftOut, count(missing, c.noun))
		}
	}
	return leftOut
}

// fill gives room to the items of one need, and returns what is left. Once an item does not fit, no lesser one takes its place.
func (c *section) fill(n need, room int) int {
	isFull := slices.ContainsFunc(c.items, func(i *item) bool { return i.leftOut })
	for _, i := range c.items {
		if i.need != n {
			continue
		}
		lines := i.lines()
		isFull = isFull || n != always && lines > room
		i.leftOut = isFull
		if !isFull {
			room -= lines
		}
	}
	return room
}

func (s *screen) sections(sections []*section) {
	isApart := false
	for _, c := range sections {
		isApart = isApart || c.apart
		shown := slices.DeleteFunc(slices.Clone(c.items), func(i *item) bool { return i.leftOut })
		for place, i := range shown {
			if isApart {
				s.line("")
				isApart = false
			}
			i.write(s, s.label(c.label, place))
		}
	}
}
