package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"kafka-rca/cmd/kafka-rca/internal/outfile"
	"kafka-rca/cmd/kafka-rca/internal/render"
)

// destinationFlags are for a command that writes text or JSON.
type destinationFlags struct {
	Format string `short:"f" enum:",text,json" default:"" placeholder:"FORMAT" help:"text or json. By default the name after -o decides, or else text."`
	Output string `short:"o" placeholder:"FILE" predictor:"path" help:"Write to a file."`
}

// check refuses an output that is an input, and returns the file if it exists.
func (f *destinationFlags) check(inputs []string) (os.FileInfo, error) {
	if f.Output == "-" {
		f.Output = ""
	}
	return checkOutput(f.Output, inputs, isReport)
}

// write calls the one of the two that the format asks for.
func (f *destinationFlags) write(asText func(io.Writer, render.Terminal) error, asJSON func(io.Writer) error) error {
	isJSON := f.Format == "json" || f.Format == "" && strings.EqualFold(filepath.Ext(f.Output), ".json")
	switch {
	case f.Output == "" && isJSON:
		return asJSON(os.Stdout)
	case f.Output == "":
		return asText(stdout(), terminalOf(os.Stdout))
	}
	return outfile.Write(f.Output, 0o666, func(file *os.File) error {
		if isJSON {
			return asJSON(file)
		}
		// The mark keeps the lines that it quotes from being diagnosed, should it be saved beside the logs.
		if _, err := fmt.Fprintln(file, render.Mark); err != nil {
			return err
		}
		return asText(file, render.Terminal{Width: defaultWidth})
	})
}
