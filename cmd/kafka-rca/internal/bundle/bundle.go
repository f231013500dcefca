// Package bundle turns paths into streams of text. It walks folders and opens archives and
// compressed files, nested or not, by their content. Nothing is unpacked under its own name,
// and a file that cannot be read costs only itself.
package bundle

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"kafka-rca/rules"
)

// Limits bound what a bundle can cost.
type Limits struct {
	Depth int   // archives and compression layers inside each other
	Bytes int64 // after decompression, in all
	Files int
}

// Bundle is the paths of one run.
type Bundle struct {
	Paths  []string // "-" is Stdin
	Stdin  *os.File
	Limits Limits
	Ignore os.FileInfo // the report's own file, if it exists already

	consumed atomic.Int64 // bytes of the files on disk
	expanded atomic.Int64
	kept     map[string]*os.File // by path; see Keep
}

// Consumed returns how many bytes of the files on disk have been read.
func (b *Bundle) Consumed() int64 { return b.consumed.Load() }

// ReadsStdin reports whether one of the paths is standard input.
func (b *Bundle) ReadsStdin() bool { return slices.Contains(b.Paths, "-") }

// Size adds up the files on disk. It is 0 when it cannot be known, as with a pipe.
func (b *Bundle) Size() (size int64) {
	if b.ReadsStdin() {
		return 0
	}
	for _, root := range b.Paths {
		visitFiles(root, map[string]bool{}, true, func(_ string, info os.FileInfo, err error) bool {
			if err == nil {
				size += info.Size()
			}
			return true
		})
	}
	return size
}

// walk is one pass over a bundle.
type walk struct {
	*Bundle
	yield   func(rules.Input) bool
	files   int
	stopped bool
}

// Inputs yields each stream in a fixed order. The consumer must close every body.
func (b *Bundle) Inputs() iter.Seq[rules.Input] {
	return func(yield func(rules.Input) bool) {
		b.consumed.Store(0)
		b.expanded.Store(0)
		w := &walk{Bundle: b, yield: yield}
		folders := map[string]bool{}
		for _, root := range b.Paths {
			if b.kept[root] != nil {
				w.openKept(root)
			} else if root == "-" {
				w.open("stdin", &stream{Reader: counted{b.Stdin, &b.consumed}}, 0)
			} else {
				visitFiles(root, folders, true, w.openFile)
			}
			if w.stopped {
				return
			}
		}
	}
}

// visitFiles calls visit for each file under name, in name order. It follows symbolic links,
// and enters each folder once. A pipe is read only when it is named, as in <(kubectl logs …).
func visitFiles(name string, folders map[string]bool, named bool, visit func(string, os.FileInfo, error) bool) bool {
	info, err := os.Stat(name)
	if err != nil || !info.IsDir() {
		if err == nil && !named && !info.Mode().IsRegular() {
			err = errors.New("not a regular file")
		}
		return visit(name, info, err)
	}
	target, err := filepath.EvalSymlinks(name)
	if err == nil {
		target, err = filepath.Abs(target)
	}
	if err == nil && folders[target] {
		err = errors.New("this folder was read already, through another path or a link")
	}
	if err != nil {
		return visit(name, nil, err)
	}
	folders[target] = true
	entries, err := os.ReadDir(name)
	if err != nil && !visit(name, nil, err) {
		return false
	}
	for _, entry := range entries {
		if !visitFiles(filepath.Join(name, entry.Name()), folders, false, visit) {
			return false
		}
	}
	return true
}

func (w *walk) openFile(path string, info os.FileInfo, err error) bool {
	name := filepath.ToSlash(path)
	if err == nil && w.Ignore != nil && os.SameFile(info, w.Ignore) {
		return true
	}
	var file *os.File
	if err == nil {
		file, err = os.Open(path)
	}
	if err != nil {
		if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
			err = pathError.Err // The report names the file already.
		}
		w.fail(name, err)
		return !w.stopped
	}
	source := counted{file, &w.consumed}
	s := &stream{Reader: source, closers: []func(){func() { _ = file.Close() }}} // It was only read.
	if info.Mode().IsRegular() {
		s.whole, s.size = source, info.Size()
	}
	w.open(name, s, 0)
	return !w.stopped
}

func (w *walk) fail(name string, err error) { w.emit(rules.Input{Name: name, Err: err}) }

func (w *walk) emit(input rules.Input) {
	var limit error
	w.files++
	if w.files > w.Limits.Files {
		limit = fmt.Errorf("this file and all after it were not read: the limit is %d files; --max-files raises it", w.Limits.Files)
	} else if w.expanded.Load() > w.Limits.Bytes {
		limit = fmt.Errorf("this file and all after it were not read: %w", w.tooLarge())
	}
	if input.Body != nil && (limit != nil || w.stopped) {
		_ = input.Body.Close() // It was not even read.
	}
	if limit != nil {
		input = rules.Input{Name: input.Name, Err: limit}
	}
	w.stopped = w.stopped || !w.yield(input) || limit != nil
}

func (b *Bundle) tooLarge() error {
	return fmt.Errorf("the input expands to more than the limit of %d bytes; --max-bytes raises it", b.Limits.Bytes)
}

// stream is bytes on their way to the analysis, and what must be released after them.
type stream struct {
	io.Reader
	whole   io.ReaderAt // set when the bytes can be read in any order, as a zip needs
	size    int64
	closers []func()
	once    sync.Once
}

func (s *stream) Close() error {
	s.once.Do(func() {
		for i := len(s.closers) - 1; i >= 0; i-- {
			s.closers[i]()
		}
	})
	return nil
}

// counted adds what is read to the progress.
type counted struct {
	file  *os.File
	count *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.file.Read(p)
	c.count.Add(int64(n))
	return n, err
}

func (c counted) ReadAt(p []byte, offset int64) (int, error) {
	n, err := c.file.ReadAt(p, offset)
	c.count.Add(int64(n))
	return n, err
}

// limited ends a stream once the whole bundle has expanded past its limit.
type limited struct {
	io.Reader
	bundle *Bundle
}

func (l limited) Read(p []byte) (int, error) {
	if l.bundle.expanded.Load() > l.bundle.Limits.Bytes {
		return 0, l.bundle.tooLarge()
	}
	n, err := l.Reader.Read(p)
	l.bundle.expanded.Add(int64(n))
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errTruncated
	}
	return n, err
}

var errTruncated = errors.New("the archive or compressed file is cut short")
