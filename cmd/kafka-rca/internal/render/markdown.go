package render

import (
	"errors"
	"io"

	"kafka-rca/rules"
)

// Markdown is not written yet.
func Markdown(io.Writer, *rules.Report) error { return errors.ErrUnsupported }

// HTML is not written yet.
func HTML(io.Writer, *rules.Report) error { return errors.ErrUnsupported }
