package parse

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrBinary is returned for input that is not text.
var ErrBinary = errors.New("not text (a binary file, or UTF-16 without a byte order mark)")

var (
	errEndless = errors.New("no line break in 2 GiB, so this is not a log")
	errBareCR  = errors.New(`its lines end in a bare CR; convert them with: tr '\r' '\n'`)
)

// Options bound what a Chunker holds in memory. A zero field takes its default.
type Options struct {
	ChunkBytes   int // the size aimed at; 256 KiB, which stays in a core's cache. It never changes the records.
	MaxLineBytes int // the rest of a longer line is dropped; 64 MiB
}

const (
	defaultChunkBytes = 256 << 10
	// defaultMaxLineBytes holds the one line of kafka-log-dirs for half a million replicas.
	defaultMaxLineBytes = 64 << 20
	// maxRecordBytes is where text with no header in it is cut all the same. It is counted
	// from the last header, so the cut does not move with the chunk size.
	maxRecordBytes = 512 << 10
	// headlessSearchBytes is how much of the next such text is searched for a header. It holds a long trace.
	headlessSearchBytes = 16 << 10
	// maxSkippedBytes ends the search for a line break in a decompression bomb.
	maxSkippedBytes int64 = 2 << 30
	sniffBytes            = 4 << 10
)

// Chunker cuts a stream into chunks at record boundaries.
type Chunker struct {
	source    io.Reader
	options   Options
	started   bool
	headless  bool   // the last chunk had no header to cut at
	carry     []byte // read, and not yet handed out
	err       error  // from source; reported once carry is empty
	line      int
	unwrapper unwrapper
	freeText  freeText
}

// NewChunker returns a Chunker for UTF-8 text, or for UTF-16 with a byte order mark.
func NewChunker(r io.Reader, options Options) *Chunker {
	options.ChunkBytes = min(cmp.Or(options.ChunkBytes, defaultChunkBytes), maxRecordBytes)
	options.MaxLineBytes = cmp.Or(options.MaxLineBytes, defaultMaxLineBytes)
	decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	return &Chunker{source: decoded, options: options, line: 1}
}

// Next fills chunk with the next records. It returns io.EOF after the last chunk.
// On any other error, all that came before it has been handed out.
func (c *Chunker) Next(chunk *Chunk) error {
	if !c.started {
		if err := c.start(); err != nil {
			c.err = err
			return err
		}
	}
	data, end := c.cut(append(chunk.data[:0], c.carry...))
	if end == 0 {
		chunk.data = data
		return c.err
	}
	c.carry = append(c.carry[:0], data[end:]...)
	chunk.data, chunk.firstLine, chunk.maxLine = data[:end], c.line, c.options.MaxLineBytes
	c.line += bytes.Count(chunk.data, []byte("\n"))
	return nil
}

// cut reads on from data, and returns it with the place where the chunk ends. That is 0 at the end of the input.
func (c *Chunker) cut(data []byte) ([]byte, int) {
	size, searchFrom := c.options.ChunkBytes, 0
	if c.headless { // More of the same is likely, and a search of it all would be in vain.
		size, searchFrom = maxRecordBytes, maxRecordBytes-headlessSearchBytes
	}
	c.headless = false
	for {
		data = c.fill(data, size)
		if len(data) < size {
			return data, len(data)
		}
		if end := c.lastBoundary(data[:size], searchFrom); end > 0 {
			return data, end
		}
		if size == maxRecordBytes {
			break
		}
		size = min(2*size, maxRecordBytes)
	}
	c.headless = true
	if end := bytes.LastIndexByte(data[:size], '\n') + 1; end > 0 {
		return data, end
	}
	return c.longLine(data)
}

// start looks at the first bytes, to refuse binary input and to recognise a CSV export.
func (c *Chunker) start() error {
	c.started = true
	buffered := bufio.NewReaderSize(c.source, sniffBytes)
	head, err := buffered.Peek(sniffBytes)
	if isBinary(head) {
		return ErrBinary
	}
	c.source = buffered
	if err != nil { // All of it is in head.
		c.source = io.MultiReader(bytes.NewReader(head), failing{err})
	}
	if bytes.Count(head, []byte("\r")) > 1 && bytes.IndexByte(head, '\n') < 0 {
		return errBareCR
	}
	if export, ok := newCSVExport(head, c.source, c.options.MaxLineBytes); ok {
		c.source = export
	}
	return nil
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// isBinary judges by control characters. A run of NULs counts once, because logs hold
// such runs after a crash or a copytruncate rotation. Kafka's segment files hold text
// too, so the first bytes, where their batch header is, are judged apart.
func isBinary(head []byte) bool {
	const batchHeaderBytes, maxInHeader = 64, 4
	head = bytes.TrimLeft(head, "\x00")
	controls := 0
	for i, c := range head {
		if c < ' ' && c != '\t' && c != '\n' && c != '\r' && c != 0x1b && (c != 0 || head[i-1] != 0) {
			controls++
			if i < batchHeaderBytes && controls > maxInHeader {
				return true
			}
		}
	}
	return controls > maxInHeader && controls*20 > len(head)
}

// fill reads until data has size bytes or the source ends.
func (c *Chunker) fill(data []byte, size int) []byte {
	data = slices.Grow(data, max(0, size-len(data)))
	for len(data) < size && c.err == nil {
		var n int
		n, c.err = c.source.Read(data[len(data):size])
		data = data[:len(data)+n]
	}
	return data
}

// longLine reads to the end of the line that data starts with, and keeps one byte more than the limit.
func (c *Chunker) longLine(data []byte) ([]byte, int) {
	keep := c.options.MaxLineBytes + 1
	for searched, skipped := 0, int64(0); ; {
		if n := bytes.IndexByte(data[searched:], '\n'); n >= 0 {
			return data, searched + n + 1
		}
		if len(data) > keep {
			skipped += int64(len(data) - keep)
			data = data[:keep]
		}
		if skipped > maxSkippedBytes {
			c.err = errEndless
		}
		if c.err != nil {
			return data, len(data)
		}
		searched = len(data)
		data = c.fill(data, len(data)+maxRecordBytes)
	}
}
