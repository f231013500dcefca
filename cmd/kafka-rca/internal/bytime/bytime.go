// Package bytime merges records by time in bounded memory. What does not fit goes to a temporary file in sorted runs.
package bytime

import (
	"bufio"
	"cmp"
	"container/heap"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"kafka-rca/cmd/kafka-rca/internal/bundle"
	"kafka-rca/rules"
)

// defaultMemory is how many bytes of records are held before a run is written.
const defaultMemory = 32 << 20

// Sorter takes records in any order. The zero value is ready for use.
type Sorter struct {
	Memory int // in bytes; 0 for the default

	held []rules.Record
	size int
	file *os.File
	ends []int64 // of each run in file
}

// Add takes a record.
func (s *Sorter) Add(r rules.Record) error {
	const perRecord, perLine = 200, 32
	s.held, s.size = append(s.held, r), s.size+perRecord
	for _, line := range r.Lines {
		s.size += perLine + len(line.Text)
	}
	if s.size < cmp.Or(s.Memory, defaultMemory) {
		return nil
	}
	if err := s.spill(); err != nil {
		return fmt.Errorf("sorting this many records needs a temporary file: %w", err)
	}
	return nil
}

func (s *Sorter) spill() (err error) {
	if s.file == nil {
		s.file, err = bundle.TempFile()
		if err != nil {
			return err
		}
	}
	slices.SortFunc(s.held, compare)
	buffer := bufio.NewWriter(s.file)
	encoder := gob.NewEncoder(buffer)
	for i := range s.held {
		if err := encoder.Encode(&s.held[i]); err != nil {
			return err
		}
	}
	if err := buffer.Flush(); err != nil {
		return err
	}
	end, err := s.file.Seek(0, io.SeekCurrent)
	s.held, s.size, s.ends = nil, 0, append(s.ends, end)
	return err
}

// Close deletes the temporary file.
func (s *Sorter) Close() {
	if s.file != nil {
		_ = s.file.Close() // Nothing in it is needed any more.
	}
}

func compare(a, b rules.Record) int {
	if a.Order != b.Order {
		return cmp.Compare(a.Order, b.Order)
	}
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Lines[0].Line, b.Lines[0].Line))
}

// Each visits the records in order, and may be called again. A record that a server's second file repeats, as
// kafkaServer.out does server.log, is visited once.
func (s *Sorter) Each(visit func(rules.Record) error) error {
	slices.SortFunc(s.held, compare)
	open := runs{}
	for _, r := range s.runs() {
		more, err := r.advance()
		if err != nil {
			return err
		}
		if more {
			heap.Push(&open, r)
		}
	}
	var seen copies
	for len(open) > 0 {
		if !seen.isCopy(open[0].head) {
			if err := visit(open[0].head); err != nil {
				return err
			}
		}
		more, err := open[0].advance()
		switch {
		case err != nil:
			return err
		case more:
			heap.Fix(&open, 0)
		default:
			heap.Pop(&open)
		}
	}
	return nil
}

func (s *Sorter) runs() []*run {
	all := []*run{{held: s.held}}
	var start int64
	for _, end := range s.ends {
		all = append(all, &run{decoder: gob.NewDecoder(io.NewSectionReader(s.file, start, end-start))})
		start = end
	}
	return all
}

// run is sorted records, in memory or in the file.
type run struct {
	head    rules.Record
	held    []rules.Record
	decoder *gob.Decoder
}

func (r *run) advance() (more bool, err error) {
	if r.decoder == nil {
		if len(r.held) == 0 {
			return false, nil
		}
		r.head, r.held = r.held[0], r.held[1:]
		return true, nil
	}
	r.head = rules.Record{}
	err = r.decoder.Decode(&r.head)
	if errors.Is(err, io.EOF) {
		return false, nil
	}
	return err == nil, err
}

// runs is a heap, by each run's next record.
type runs []*run

func (h runs) Len() int           { return len(h) }
func (h runs) Less(i, j int) bool { return compare(h[i].head, h[j].head) < 0 }
func (h runs) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *runs) Push(r any)        { *h = append(*h, r.(*run)) }

func (h *runs) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
