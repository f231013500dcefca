package render

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"slices"

	"kafka-rca/rules"
)

// JSON writes the report as indented JSON, with every group. Those can be most of it, so it holds only a few at a time.
func JSON(w io.Writer, report *rules.Report) error {
	rest := *report
	rest.Groups = rest.Groups[:0]
	var frame bytes.Buffer
	err := writeJSON(&frame, struct {
		Schema    int    `json:"schema"` // here again, to stay first
		Generator string `json:"generator"`
		*rules.Report
	}{report.Schema, Mark, &rest})
	if err != nil {
		return err
	}
	// No string holds a line break, so this can only be the report's own key.
	const key = "\n  \"groups\": ["
	before, after, found := bytes.Cut(frame.Bytes(), []byte(key))
	if !found {
		_, err = frame.WriteTo(w)
		return err
	}
	out := bufio.NewWriterSize(w, 64<<10) // It keeps its first error for Flush.
	_, _ = out.Write(before)
	_, _ = out.WriteString(key)
	if err := writeGroups(out, report); err != nil {
		return err
	}
	_, _ = out.Write(after)
	return out.Flush()
}

// writeGroups writes what stands between the brackets of the report's list.
func writeGroups(out *bufio.Writer, report *rules.Report) error {
	const indent = "    "
	var compact bytes.Buffer
	var text []byte
	encoder := newEncoder(&compact)
	separator, end := "\n"+indent, ""
	write := func(groups iter.Seq[rules.Group]) error {
		var g rules.Group
		for g = range groups {
			compact.Reset()
			if err := encoder.Encode(&g); err != nil {
				return err
			}
			text = append(text[:0], separator...)
			text = appendIndented(text, bytes.TrimSpace(compact.Bytes()), indent)
			if _, err := out.Write(text); err != nil {
				return err
			}
			separator, end = ",\n"+indent, "\n  "
		}
		return nil
	}
	err := write(slices.Values(report.Groups))
	if err == nil && report.UnlistedGroups.All != nil {
		err = write(report.UnlistedGroups.All)
	}
	_, _ = out.WriteString(end)
	return err
}
