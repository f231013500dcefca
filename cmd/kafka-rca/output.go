package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"kafka-rca/cmd/kafka-rca/internal/render"
)

// checkOutput refuses, before any work, an output that cannot be written or that is an input.
// Inside an input folder, only a file that isOurs may be replaced. It returns the file if it exists.
func checkOutput(output string, inputs []string, isOurs func(name string) bool) (os.FileInfo, error) {
	if output == "" {
		return nil, nil
	}
	if folder, err := os.Stat(filepath.Dir(output)); err != nil || !folder.IsDir() {
		return nil, fmt.Errorf("-o: the folder %q does not exist", filepath.Dir(output))
	}
	existing, err := os.Stat(output)
	if err == nil && existing.IsDir() {
		return nil, fmt.Errorf("-o: %q is a folder; name a file", output)
	}
	if err != nil || !existing.Mode().IsRegular() {
		return nil, nil //nolint:nilerr // A file that is not there yet cannot be an input.
	}
	replaceable := isOurs(output)
	for _, path := range inputs {
		input, err := os.Stat(path)
		if path == "-" {
			input, err = os.Stdin.Stat()
		}
		if err == nil && (os.SameFile(input, existing) || !replaceable && holds(path, existing, map[string]bool{})) {
			return nil, fmt.Errorf("-o: %q is part of the input, which is never written to; choose another name", output)
		}
	}
	return existing, nil
}

// holds reports whether reading path would come to file. It follows links, as the reading does.
func holds(path string, file os.FileInfo, entered map[string]bool) bool {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return err == nil && os.SameFile(info, file)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil || entered[target] {
		return false
	}
	entered[target] = true
	entries, _ := os.ReadDir(path) // What cannot be listed is not read either.
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return holds(filepath.Join(path, entry.Name()), file, entered)
	})
}

func isReport(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // It was only read.
	text, err := io.ReadAll(io.LimitReader(file, maxReport))
	return err == nil && render.IsReport(string(text))
}
