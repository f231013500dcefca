package redact

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"kafka-rca/parse"
	"kafka-rca/rules"
)

const (
	// blockBytes is how much text a worker takes at a time. It stays in a core's cache.
	blockBytes = 256 << 10
	// maxLineBytes is where a line is cut, to bound memory.
	maxLineBytes = 8 << 20
	// sniffBytes is how much parse looks at to tell text from other bytes.
	sniffBytes = 4 << 10
)

// Buffers are reused, as some bundles have thousands of small files.
var (
	chunks  = sync.Pool{New: func() any { return new(parse.Chunk) }}
	buffers = sync.Pool{New: func() any { return new([blockBytes]byte) }}
)

// block is a run of whole lines.
type block struct {
	above string // the line before it, which may say that the first is a secret
	text  string
}

func (b block) masked() string {
	if b.above == "" {
		return rules.MaskSecrets(b.text)
	}
	_, text, _ := strings.Cut(rules.MaskSecrets(b.above+b.text), "\n")
	return text
}

// maxPiece is how much of a line the forms see at once. What they find takes many times its size.
const maxPiece = 64 << 10

// linesOf is strings.Lines, but yields a very long line in pieces, cut between the items of a list if it has any.
func linesOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			for len(line) > maxPiece {
				piece := line[:maxPiece]
				end := cmp.Or(strings.LastIndexByte(piece, ',')+1, strings.LastIndexByte(piece, ' ')+1, maxPiece)
				if !yield(line[:end]) {
					return
				}
				line = line[end:]
			}
			if !yield(line) {
				return
			}
		}
	}
}

// textReader cuts an input into blocks of UTF-8.
type textReader struct {
	source io.Reader
	carry  []byte // read, and not yet handed out
	above  string
	cut    int // how many lines lost their end
}

var (
	errBareCR  = errors.New(`its lines end in a bare CR; convert them with: tr '\r' '\n'`)
	errMap     = errors.New("a redaction map, which must not be sent")
	mapOpening = pattern(`^\{\s*"version": ?\d+,\s*"tokens":`)
)

// Decode turns text with a byte order mark into UTF-8. Other text is not even copied, which is faster.
func Decode(body io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(body, 16)
	first, err := buffered.Peek(1)
	switch {
	case err != nil:
		return &blockReader{err: err}
	case first[0] < utf8.RuneSelf:
		return buffered
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
}

// newTextReader refuses what the diagnosis would not read as text.
func newTextReader(body io.Reader) (*textReader, error) {
	source := Decode(body)
	head, readErr := io.ReadAll(io.LimitReader(source, sniffBytes))
	if len(head) == 0 && readErr != nil {
		return nil, readErr
	}
	if bytes.Count(head, []byte("\r")) > 1 && !bytes.Contains(head, []byte("\n")) {
		return nil, errBareCR
	}
	if mapOpening().Match(head) {
		return nil, errMap
	}
	err := parse.NewChunker(bytes.NewReader(head), parse.Options{ChunkBytes: 2 * sniffBytes}).Next(new(parse.Chunk))
	if errors.Is(err, parse.ErrBinary) {
		return nil, err
	}
	if readErr != nil {
		source = &blockReader{err: readErr}
	}
	return &textReader{source: source, carry: head}, nil
}

// next returns the next block. The last one comes with io.EOF, or with the error that ended the input.
func (t *textReader) next() (block, error) {
	buffer := buffers.Get().(*[blockBytes]byte)
	defer buffers.Put(buffer)
	for isCut := false; ; {
		n, err := fill(t.source, buffer[:])
		read := buffer[:n]
		end := bytes.LastIndexByte(read, '\n') + 1
		if err != nil {
			end = n
		}
		if end == 0 && err == nil { // The line goes on.
			isCut = isCut || len(t.carry) >= maxLineBytes
			if !isCut {
				t.carry = append(t.carry, read...)
			}
			continue
		}
		start := 0
		if isCut {
			t.cut++
			start = len(read[:end]) - len(bytes.TrimLeftFunc(read[:end], func(r rune) bool { return r != '\n' }))
		}
		b := block{above: t.above, text: string(t.carry) + string(read[start:end])}
		t.carry = bytes.Clone(read[end:])
		t.above = b.text[strings.LastIndexByte(strings.TrimSuffix(b.text, "\n"), '\n')+1:]
		return b, err
	}
}

// fill is io.ReadFull, but keeps the end of the input apart from an archive that is cut short.
func fill(source io.Reader, buffer []byte) (n int, err error) {
	for n < len(buffer) && err == nil {
		var more int
		more, err = source.Read(buffer[n:])
		n += more
	}
	return n, err
}
