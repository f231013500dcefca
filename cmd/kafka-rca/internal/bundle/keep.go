package bundle

import (
	"fmt"
	"io"
	"os"
)

// TempFile returns a temporary file that is gone once it is closed, or the process ends.
func TempFile() (*os.File, error) { return namelessFile() }

// Keep copies standard input and each named pipe to a temporary file, so that [Bundle.Inputs] can be
// ranged over again. [Bundle.Close] releases them.
func (b *Bundle) Keep() error {
	b.kept = map[string]*os.File{}
	for _, path := range b.Paths {
		info, err := os.Stat(path)
		canBeReopened := path != "-" && (err != nil || info.IsDir() || info.Mode().IsRegular())
		if canBeReopened || b.kept[path] != nil {
			continue
		}
		if err := b.keep(path); err != nil {
			return fmt.Errorf("%q must be read twice, which needs a temporary file: %w", path, err)
		}
	}
	return nil
}

func (b *Bundle) keep(path string) (err error) {
	source := b.Stdin
	if path != "-" {
		source, err = os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = source.Close() }() // It was only read.
	}
	file, err := namelessFile()
	if err != nil {
		return err
	}
	b.kept[path] = file
	// One byte past the limit lets the reading say that it was met.
	_, err = io.Copy(file, io.LimitReader(source, max(b.Limits.Bytes, b.Limits.Bytes+1)))
	return err
}

// Close deletes what [Bundle.Keep] has copied.
func (b *Bundle) Close() {
	for _, file := range b.kept {
		_ = file.Close() // Nothing in it is needed any more.
	}
}

func (w *walk) openKept(path string) {
	name, file := path, w.kept[path]
	if path == "-" {
		name = "stdin"
	}
	info, err := file.Stat()
	if err != nil {
		w.fail(name, err)
		return
	}
	source := counted{file, &w.consumed}
	w.open(name, &stream{Reader: io.NewSectionReader(source, 0, info.Size()), whole: source, size: info.Size()}, 0)
}
