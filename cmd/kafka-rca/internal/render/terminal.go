package render

import (
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/fatih/color"
)

// Terminal is where text goes.
type Terminal struct {
	Width  int
	Colour bool
}

// screen builds wrapped text.
type screen struct {
	Terminal
	whole bool // no quote is cut
	out   strings.Builder
}

func (s *screen) paint(text string, attributes ...color.Attribute) string {
	if !s.Colour {
		return text
	}
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

func (s *screen) line(text string) {
	s.out.WriteString(strings.TrimRight(text, " "))
	s.out.WriteByte('\n')
}

// wrap writes text after lead, with the following lines indented as far. It breaks only at
// spaces, as an id, a path or an option that is broken at its hyphen cannot be copied.
func (s *screen) wrap(lead, text string, attributes ...color.Attribute) {
	indent := ansi.StringWidth(lead)
	room := max(s.Width-indent, 20)
	var words []string
	flush := func() {
		line := strings.Join(words, " ")
		if len(attributes) > 0 {
			line = s.paint(line, attributes...)
		}
		s.line(lead + line)
		lead, words = strings.Repeat(" ", indent), nil
	}
	width := 0
	for word := range strings.FieldsSeq(text) {
		if len(words) > 0 && width+ansi.StringWidth(word) > room {
			flush()
			width = 0
		}
		words, width = append(words, word), width+ansi.StringWidth(word)+1
	}
	flush()
}

// labelWidth is the longest label and two spaces.
const labelWidth = len("Evidence  ")

// label returns a section's label for its first item, and a blank of that width for the others.
func (s *screen) label(name string, item int, attributes ...color.Attribute) string {
	if item > 0 {
		return strings.Repeat(" ", labelWidth)
	}
	return s.paint(name, append(attributes, color.Bold)...) + strings.Repeat(" ", labelWidth-len(name))
}

func (s *screen) section(name string, items []string, attributes ...color.Attribute) {
	for i, item := range items {
		s.wrap(s.label(name, i, attributes...), item)
	}
}

// commands are never wrapped, so that they can be copied whole.
func (s *screen) commands(name string, commands []string) {
	for i, command := range commands {
		s.line(s.label(name, i) + s.paint("$ "+command, color.FgCyan))
	}
}

func (s *screen) steps(name string, steps []string) {
	for i, step := range steps {
		number := ""
		if len(steps) > 1 {
			number = string(rune('1'+i%9)) + ". "
		}
		s.wrap(s.label(name, i)+number, step)
	}
}

func (s *screen) flush(w io.Writer) error {
	_, err := io.WriteString(w, s.out.String())
	return err
}
