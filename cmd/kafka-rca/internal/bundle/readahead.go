package bundle

import "io"

const (
	// aheadAfter keeps small files, which are decompressed side by side anyway, from paying for a goroutine.
	aheadAfter = 1 << 20
	// The blocks hold about ten milliseconds of work, so the decompressor rarely waits for a free one.
	blockBytes, blocksAhead = 256 << 10, 32
)

// readAhead decompresses on a goroutine of its own. One stream cannot be decompressed on
// several cores, so that core must do nothing else and never wait.
type readAhead struct {
	source  io.Reader
	direct  int // bytes read before the goroutine began
	filled  chan block
	free    chan []byte
	stop    chan struct{}
	current block
	offset  int
}

type block struct {
	data []byte
	err  error
}

func (r *readAhead) Read(p []byte) (int, error) {
	if r.direct < aheadAfter {
		n, err := r.source.Read(p)
		r.direct += n
		return n, err
	}
	if r.filled == nil {
		r.filled, r.free, r.stop = make(chan block, blocksAhead), make(chan []byte, blocksAhead), make(chan struct{})
		go r.fill()
	}
	for r.offset == len(r.current.data) {
		if r.current.err != nil {
			return 0, r.current.err
		}
		if r.current.data != nil {
			r.free <- r.current.data
		}
		r.current, r.offset = <-r.filled, 0
	}
	n := copy(p, r.current.data[r.offset:])
	r.offset += n
	return n, nil
}

func (r *readAhead) fill() {
	defer close(r.filled)
	for made := 0; ; {
		if len(r.free) == 0 && made < blocksAhead {
			r.free <- make([]byte, blockBytes)
			made++
		}
		var b block
		select {
		case b.data = <-r.free:
		case <-r.stop:
			return
		}
		n := 0
		for n < len(b.data) && b.err == nil {
			var more int
			more, b.err = r.source.Read(b.data[n:])
			n += more
		}
		b.data = b.data[:n]
		r.filled <- b
		if b.err != nil {
			return
		}
	}
}

// close returns once the source is no longer being read, so that it can be released.
func (r *readAhead) close() {
	if r.filled != nil {
		close(r.stop)
		for open := true; open; {
			_, open = <-r.filled
		}
	}
}

// decompressAhead puts a readAhead in front of a stream that is being decompressed.
func (s *stream) decompressAhead() *stream {
	ahead := &readAhead{source: s.Reader}
	s.Reader, s.closers = ahead, append(s.closers, ahead.close)
	return s
}
