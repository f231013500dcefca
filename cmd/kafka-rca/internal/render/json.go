package render

import (
	"bufio"
	"bytes"
	"io"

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
	var text bytes.Buffer
	encoder := newEncoder(&text, indent)
	separator, end := "\n"+indent, ""
	stop := make(chan struct{})
	defer close(stop)
	for batch := range groupBatches(report, stop) {
		for i := range batch {
			text.Reset()
			text.WriteString(separator)
			if err := encoder.Encode(&batch[i]); err != nil {
				return err
			}
			if _, err := out.Write(bytes.TrimSuffix(text.Bytes(), []byte("\n"))); err != nil {
				return err
			}
			separator, end = ",\n"+indent, "\n  "
		}
	}
	_, err := out.WriteString(end)
	return err
}

// groupBatches gives every group. The unlisted ones are worded on another core, while those before
// them are written. A batch holds until the next one is received.
func groupBatches(report *rules.Report, stop <-chan struct{}) <-chan []rules.Group {
	const size = 1024
	batches := make(chan []rules.Group)
	send := func(batch []rules.Group) bool {
		select {
		case batches <- batch:
			return true
		case <-stop:
			return false
		}
	}
	go func() {
		defer close(batches)
		if !send(report.Groups) || report.UnlistedGroups.All == nil {
			return
		}
		var batch, sent []rules.Group
		for g := range report.UnlistedGroups.All {
			batch = append(batch, g)
			if len(batch) < size {
				continue
			}
			if !send(batch) {
				return
			}
			batch, sent = sent[:0], batch
		}
		send(batch)
	}()
	return batches
}
