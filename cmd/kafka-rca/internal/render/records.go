package render

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"

	"kafka-rca/rules"
)

// EachRecord visits records in order, until visit fails.
type EachRecord func(visit func(rules.Record) error) error

// Records writes each line as grep does: "file:line: text", with hyphens for a line that only stands near.
func Records(w io.Writer, each EachRecord, terminal Terminal) error {
	s, out := &screen{Terminal: terminal}, bufio.NewWriter(w)
	reason := ""
	err := each(func(r rules.Record) error {
		var text bytes.Buffer
		if r.SetAside != "" && r.SetAside != reason {
			reason = r.SetAside
			fmt.Fprintln(&text, s.paint("# set aside: "+reason, color.Bold))
		}
		sign, hue := ":", color.FgCyan
		if r.Context {
			sign, hue = "-", color.Faint
		}
		time := hiddenTime(r)
		for _, line := range r.Lines {
			fmt.Fprintf(&text, "%s %s%s\n", s.paint(fmt.Sprint(r.File, sign, line.Line, sign), hue), time, line.Text)
			time = ""
		}
		_, err := text.WriteTo(out)
		return err
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

// hiddenTime gives the time by which a record was merged where its line does not: a wrapper had it, or its zone is another.
func hiddenTime(r rules.Record) string {
	whole := seconds(r.Time)
	if strings.Contains(r.Lines[0].Text, whole[strings.LastIndexByte(whole, ' ')+1:]) {
		return ""
	}
	return "(" + whole + ") "
}

// RecordsJSON writes one document, with a record on each line, and holds none of them.
func RecordsJSON(w io.Writer, each EachRecord) error {
	out := bufio.NewWriter(w)
	var text bytes.Buffer
	fmt.Fprintf(&text, "{\n  \"schema\": %d,\n  \"generator\": %q,\n  \"records\": [", documentOpening.Schema, Mark)
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	separator := "\n    "
	err := each(func(r rules.Record) error {
		text.WriteString(separator)
		separator = ",\n    "
		if err := encoder.Encode(r); err != nil {
			return err
		}
		text.Truncate(text.Len() - len("\n"))
		_, err := text.WriteTo(out)
		return err
	})
	if err != nil {
		return err
	}
	text.WriteString("\n  ]\n}\n")
	if _, err := text.WriteTo(out); err != nil {
		return err
	}
	return out.Flush()
}
