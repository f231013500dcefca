package scan

import (
	"io"
	"iter"
	"sync"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
)

// source is an input being read. Whoever takes it from pipeline.ready may read its next chunk.
type source struct {
	index   int
	body    io.Closer
	chunker *parse.Chunker
	issued  int // chunks read so far
	fold    *fileFold

	mu     sync.Mutex
	early  map[int]piece // by position; they wait for those before them
	folded int           // chunks folded so far
}

// piece is an examined chunk, or with an error the end of its source.
type piece struct {
	batch *batch
	err   error
}

// handIn yields the pieces that are now due, in order. One that comes early is left for the worker
// that has the piece before it, so that a fast core never waits for a slow one.
func (s *source) handIn(position int, p piece) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for due := s.keepIfEarly(position, p); due && yield(p); {
			p, due = s.advance()
		}
	}
}

func (s *source) keepIfEarly(position int, p piece) (due bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if position != s.folded {
		s.early[position] = p
	}
	return position == s.folded
}

// advance counts a piece as folded, and returns the next if it is there.
func (s *source) advance() (piece, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.folded++
	next, found := s.early[s.folded]
	delete(s.early, s.folded)
	return next, found
}

// batchPool bounds the batches in use. It gives out the last one back, which is still in a cache.
type batchPool struct {
	index *match.Index
	inUse chan struct{}
	mu    sync.Mutex
	free  []*batch
}

func newBatchPool(index *match.Index, workers int) *batchPool {
	const mostEarly = 4
	return &batchPool{index: index, inUse: make(chan struct{}, workers+mostEarly)}
}

func (p *batchPool) get() *batch {
	p.inUse <- struct{}{}
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.free) == 0 {
		return &batch{matcher: p.index.NewMatcher()}
	}
	b := p.free[len(p.free)-1]
	p.free = p.free[:len(p.free)-1]
	return b
}

func (p *batchPool) put(b *batch) {
	p.mu.Lock()
	p.free = append(p.free, b)
	p.mu.Unlock()
	<-p.inUse
}
