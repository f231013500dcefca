package redact

import (
	"io"
	"iter"
	"path"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules"
)

// Learn reads all inputs for their names, and closes them. It stops early only for [Redactor.Err].
func (r *Redactor) Learn(inputs iter.Seq[rules.Input]) error {
	for input := range inputs {
		r.learnPath(input.Name)
		if input.Body != nil {
			r.learnFrom(input.Body)
			_ = input.Body.Close() // It was only read.
		}
		if r.Err() != nil {
			break
		}
	}
	_ = r.workers.Wait() // They do not fail.
	return r.Err()
}

// Watch returns the same inputs, and learns from what is read of them. A stream is thus read only once.
func (r *Redactor) Watch(inputs iter.Seq[rules.Input]) iter.Seq[rules.Input] {
	return func(yield func(rules.Input) bool) {
		for input := range inputs {
			r.learnPath(input.Name)
			if input.Body != nil {
				input.Body = r.watch(input.Body)
			}
			if !yield(input) {
				return
			}
		}
	}
}

// watched is a body whose bytes are copied to a goroutine that learns from them.
type watched struct {
	io.Reader
	body   io.Closer
	copied *io.PipeWriter
	done   chan struct{}
}

func (r *Redactor) watch(body io.ReadCloser) *watched {
	reader, writer := io.Pipe()
	w := &watched{Reader: io.TeeReader(body, writer), body: body, copied: writer, done: make(chan struct{})}
	go func() {
		defer close(w.done)
		r.learnFrom(reader)
		_, _ = io.Copy(io.Discard, reader) // The other reader may want more than this one.
	}()
	return w
}

func (w *watched) Close() error {
	_ = w.copied.Close() // It cannot fail.
	<-w.done
	return w.body.Close()
}

func (r *Redactor) learnPath(name string) {
	var found lessons
	r.learnPassage(passage{text: rules.MaskSecrets(name), role: pathRole}, &found)
	r.keep(&found, r.options.MaxNames)
}

// learnFrom reads one input in two ways: its lines as they stand, and what parse makes of them.
// A failure to read is left for whoever replaces or diagnoses to report.
func (r *Redactor) learnFrom(body io.Reader) {
	text, err := newTextReader(body)
	if err != nil {
		return
	}
	blocks := &blockReader{next: func() (string, error) {
		b, err := text.next()
		if r.Err() != nil {
			return "", io.EOF
		}
		r.learnLater(b.masked)
		return b.text, err
	}}
	r.learnParsed(blocks)
	_, _ = io.Copy(io.Discard, blocks) // parse gives up on some lines.
}

func (r *Redactor) learnLater(masked func() string) {
	r.workers.Go(func() error {
		var found lessons
		r.learnPassage(passage{text: masked()}, &found)
		r.keep(&found, r.options.MaxNames)
		return nil
	})
}

// maxRows is high enough never to be met: the rows past it would still stand in the text.
const maxRows = 1 << 30

// learnParsed learns from tables, from the names that wrappers give, and from the lines inside wrappers.
func (r *Redactor) learnParsed(text io.Reader) {
	var found lessons
	dumps := parse.NewDumpReader(maxRows, func(dump parse.Dump) { r.learnDump(dump, &found) })
	chunker := parse.NewChunker(text, parse.Options{MaxLineBytes: maxLineBytes})
	chunk := chunks.Get().(*parse.Chunk)
	defer chunks.Put(chunk)
	stream := ""
	for chunker.Next(chunk) == nil {
		chunk.Parse()
		for i := range chunk.Records {
			record := &chunk.Records[i]
			if stream != string(record.Stream) {
				stream = string(record.Stream)
				r.learnStream(stream, &found)
			}
			if record.MayHoldDump() {
				dumps.Add(record)
			}
		}
		if inner := unwrapped(chunk); inner != "" {
			r.learnLater(func() string { return rules.MaskSecrets(inner) })
		}
		r.keep(&found, r.options.MaxNames)
		found = lessons{}
	}
	dumps.Close()
	r.keep(&found, r.options.MaxNames)
}

// unwrapped returns the lines of a chunk, or "" if they stand in the input just so.
func unwrapped(chunk *parse.Chunk) string {
	size := 0
	for _, line := range chunk.Lines {
		size += len(line.Text) + 1
	}
	if size == chunk.Size() {
		return ""
	}
	var text strings.Builder
	text.Grow(size)
	for _, line := range chunk.Lines {
		text.Write(line.Text)
		text.WriteByte('\n')
	}
	return text.String()
}

// learnDump learns the fields that are names. The rest of a dump stands in its lines.
func (r *Redactor) learnDump(dump parse.Dump, found *lessons) {
	if _, isPause := dump.(*parse.GCPause); isPause {
		return // They come in millions.
	}
	rewrite(dump, func(p passage) string {
		if p.role == nameRole {
			r.learnLine(p, found)
		}
		return p.text
	})
}

// learnStream learns from a wrapper: syslog's "host unit", kubectl's "pod/container", grep's file or a container.
func (r *Redactor) learnStream(stream string, found *lessons) {
	machine, _, isSyslog := strings.Cut(stream, " ")
	pod, _, _ := strings.Cut(stream, "/")
	p := passage{text: pod, role: nameRole, label: "pod"}
	switch {
	case fileSuffix().MatchString(path.Base(stream)):
		p = passage{text: stream, role: pathRole}
	case isSyslog:
		p.text, p.label = machine, string(host)
	}
	r.learnPassage(p, found)
}

// blockReader reads the blocks that next gives.
type blockReader struct {
	next func() (string, error)
	rest string
	err  error
}

func (b *blockReader) Read(p []byte) (int, error) {
	for b.rest == "" && b.err == nil {
		b.rest, b.err = b.next()
	}
	if b.rest == "" {
		return 0, b.err
	}
	n := copy(p, b.rest)
	b.rest = b.rest[n:]
	return n, nil
}
