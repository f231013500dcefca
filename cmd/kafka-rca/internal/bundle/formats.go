package bundle

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"kafka-rca/rules"
)

// sniffBytes is one tar header, the longest signature.
const sniffBytes = 512

// Buffers and gzip states are reused, as MSK delivers thousands of small files.
var (
	// 64 KiB makes few system calls, and still fits a core's cache beside the chunk.
	buffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, 64<<10) }}
	gunzips = sync.Pool{New: func() any { return new(gzip.Reader) }}
)

// unsupported are formats that people send, and that need another tool first.
var unsupported = []struct{ magic, name string }{
	{"7z\xbc\xaf\x27\x1c", "a 7z archive"}, {"Rar!\x1a\x07", "a rar archive"}, {"\x04\x22\x4d\x18", "an lz4 file"},
}

// open looks at the first bytes of s, and hands it on as text or opens it as what it is. It closes s or has it closed.
func (w *walk) open(name string, s *stream, depth int) {
	buffered := buffers.Get().(*bufio.Reader)
	buffered.Reset(s.Reader)
	s.Reader, s.closers = buffered, append(s.closers, func() { buffered.Reset(nil); buffers.Put(buffered) })
	head, err := buffered.Peek(sniffBytes)
	if err != nil { // Peek has used up the error, so it is given again after the bytes.
		s.Reader = io.MultiReader(bytes.NewReader(head), failed{err})
	}
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	isZip, isTar := starts("PK\x03\x04") || starts("PK\x05\x06"), len(head) > 262 && string(head[257:262]) == "ustar"
	decompress := decompressor(head)
	for _, format := range unsupported {
		if starts(format.magic) {
			w.refuse(name, s, fmt.Errorf("%s, which is not read; unpack it first", format.name))
			return
		}
	}
	switch {
	case !isZip && !isTar && decompress == nil:
		s.Reader = limited{s.Reader, w.Bundle}
		w.emit(rules.Input{Name: name, Body: s})
	case depth >= w.Limits.Depth:
		w.refuse(name, s, fmt.Errorf("archives are nested more than %d deep; --max-depth raises the limit", w.Limits.Depth))
	case isZip:
		w.openZip(name, s, depth+1)
	case isTar:
		w.openTar(name, s, depth+1)
	default:
		if err := decompress(s); err != nil {
			w.refuse(name, s, damaged(err))
			return
		}
		s.whole = nil
		w.open(name, s.decompressAhead(), depth+1)
	}
}

func (w *walk) refuse(name string, s *stream, err error) {
	_ = s.Close() // It cannot fail.
	w.fail(name, err)
}

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errTruncated
	}
	return err
}

type failed struct{ err error }

func (f failed) Read([]byte) (int, error) { return 0, f.err }

// maxWindow is what `zstd --long` uses, and twice the dictionary of `xz -9`.
// A larger one would be memory that the input chooses.
const maxWindow = 128 << 20

// decompressor returns a function that puts the right decompressor in front of a stream, or nil.
func decompressor(head []byte) func(*stream) error {
	switch {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return func(s *stream) error {
			reader := gunzips.Get().(*gzip.Reader)
			err := reader.Reset(s.Reader)
			s.Reader, s.closers = reader, append(s.closers, func() { gunzips.Put(reader) })
			return err
		}
	case bytes.HasPrefix(head, []byte("\x28\xb5\x2f\xfd")), bytes.HasPrefix(head, []byte("\x50\x2a\x4d\x18")): // The second is pzstd's.
		return func(s *stream) error {
			reader, err := zstd.NewReader(s.Reader, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
			if err == nil {
				s.Reader, s.closers = reader, append(s.closers, reader.Close)
			}
			return err
		}
	case bytes.HasPrefix(head, []byte("\xfd7zXZ\x00")):
		return func(s *stream) (err error) {
			s.Reader, err = newXZReader(s.Reader)
			return err
		}
	case len(head) > 10 && string(head[:3]) == "BZh" && string(head[4:10]) == "1AY&SY":
		return func(s *stream) error {
			s.Reader = bzip2.NewReader(s.Reader)
			return nil
		}
	}
	return nil
}
