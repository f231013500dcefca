package main

import (
	"fmt"
	"os"
	"path/filepath"

	"kafka-rca/cmd/kafka-rca/internal/render"
)

// checkOutput refuses, before any work, an output that cannot be written or that is an input.
func (c *analyzeCommand) checkOutput() (os.FileInfo, error) {
	if c.Output == "" {
		return nil, nil
	}
	if folder, err := os.Stat(filepath.Dir(c.Output)); err != nil || !folder.IsDir() {
		return nil, fmt.Errorf("-o: the folder %q does not exist", filepath.Dir(c.Output))
	}
	existing, err := os.Stat(c.Output)
	if err != nil || !existing.Mode().IsRegular() {
		return nil, nil //nolint:nilerr // A file that is not there yet cannot be an input.
	}
	for _, path := range c.Paths {
		input, err := os.Stat(path)
		if path == "-" {
			input, err = os.Stdin.Stat()
		}
		if err == nil && (os.SameFile(input, existing) || input.IsDir() && isInside(c.Output, input) && !isReport(c.Output)) {
			return nil, fmt.Errorf("-o: %q is part of the input, which is never written to; choose another name", c.Output)
		}
	}
	return existing, nil
}

func isInside(file string, folder os.FileInfo) bool {
	path, err := filepath.Abs(file)
	if target, linkErr := filepath.EvalSymlinks(path); linkErr == nil {
		path = target
	}
	for ; err == nil && path != filepath.Dir(path); path = filepath.Dir(path) {
		if info, err := os.Stat(filepath.Dir(path)); err == nil && os.SameFile(info, folder) {
			return true
		}
	}
	return false
}

// isReport recognises an earlier report, which may be replaced even inside an input folder.
func isReport(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // It was only read.
	head := make([]byte, 2048)
	n, _ := file.Read(head) // What cannot be read is no report.
	return render.IsReport(head[:n])
}
