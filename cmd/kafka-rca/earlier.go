package main

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"kafka-rca/cmd/kafka-rca/internal/render"
	"kafka-rca/rules"
)

// maxReport is how much of a file is read to tell whether it is a report. Only a text report is
// known by its end, and it is a few screens long.
const maxReport = 1 << 20

var errEarlierReport = errors.New("an earlier report of kafka-rca, which is never diagnosed")

// withoutReports makes each earlier report among inputs fail to read. The lines that it quotes
// would otherwise be diagnosed as a log.
func withoutReports(inputs iter.Seq[rules.Input]) iter.Seq[rules.Input] {
	return func(yield func(rules.Input) bool) {
		for input := range inputs {
			if input.Body != nil {
				input.Body = &unlessReport{ReadCloser: input.Body}
			}
			if !yield(input) {
				return
			}
		}
	}
}

// unlessReport looks at the first read, so that files are still opened side by side.
type unlessReport struct {
	io.ReadCloser
	checked bool
	head    bytes.Buffer // read, and not yet handed on
	err     error        // what comes after head
}

func (u *unlessReport) Read(p []byte) (int, error) {
	if !u.checked {
		u.check()
	}
	switch {
	case u.head.Len() > 0:
		return u.head.Read(p)
	case u.err != nil:
		return 0, u.err
	}
	return u.ReadCloser.Read(p)
}

func (u *unlessReport) check() {
	u.checked = true
	_, u.err = io.CopyN(&u.head, u.ReadCloser, render.HeadBytes)
	if !render.MayBeReport(u.head.String()) {
		return
	}
	if u.err == nil {
		_, u.err = io.CopyN(&u.head, u.ReadCloser, maxReport)
	}
	if render.WasReport(u.head.String()) {
		u.head.Reset()
		u.err = errEarlierReport
	}
}
