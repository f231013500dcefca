package parse

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

// entry is a Record in a form that outlives its chunk and reads well in a diff.
type entry struct {
	Line    int
	Stream  string
	Time    string
	Level   Level
	Message string
	More    []more
}

// more is a line of a record after the first.
type more struct {
	Kind LineKind
	Text string
}

func lines(text ...string) string { return strings.Join(text, "\n") + "\n" }

func eachRecord(source io.Reader, options Options, visit func(*Record)) error {
	chunker := NewChunker(source, options)
	var chunk Chunk
	for {
		if err := chunker.Next(&chunk); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		chunk.Parse()
		for i := range chunk.Records {
			visit(&chunk.Records[i])
		}
	}
}

func readEntries(source io.Reader, options Options) (entries []entry, err error) {
	err = eachRecord(source, options, func(r *Record) {
		e := entry{Line: r.Lines[0].Number, Stream: string(r.Stream), Time: formatStamp(r.Stamp), Level: r.Level, Message: string(r.Message())}
		for _, line := range r.Lines[1:] {
			e.More = append(e.More, more{line.Kind, string(line.Text)})
		}
		entries = append(entries, e)
	})
	return entries, err
}

func readDumps(input string, maxRows int) (dumps []Dump, dropped int, err error) {
	reader := NewDumpReader(maxRows, func(d Dump) { dumps = append(dumps, d) })
	err = eachRecord(strings.NewReader(input), Options{}, reader.Add)
	dropped = reader.Close()
	return dumps, dropped, err
}

// formatStamp prints as much as the stamp knows, and no more.
func formatStamp(s Stamp) string {
	layouts := [...]string{TimeOfDay: "15:04:05.000", NoYear: "01-02 15:04:05.000", FullDate: "2006-01-02 15:04:05.000"}
	text := time.UnixMilli(s.Millis).UTC().Format(layouts[s.Detail])
	if s.Zoned {
		text += fmt.Sprintf(" %+dm", s.Offset)
	}
	return text
}
