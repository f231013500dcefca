package scan

import (
	"context"
	"io"
	"iter"
	"runtime"
	"sync"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
)

// Input is one named stream. Run closes Body. Err stands for an input that could not be opened.
type Input struct {
	Name string
	Body io.ReadCloser
	Err  error
	Zone *time.Location // of stamps that have none, where Options.Clock gives no zone; may be nil
}

// Options are the settings of one run. None may be left zero but those that say so.
type Options struct {
	Workers   int
	Parse     parse.Options
	MaxRows   int
	MaxGroups int             // may be 0, for all; the checks keep this many groups' answers
	Clock     Clock           // may be zero
	Settings  map[string]bool // the config keys worth keeping
	OnFile    func(File)      // may be nil; called in input order

	Replayable bool                   // may be false; see [Replay]
	Pinned     func(name string) bool // may be nil; the subjects that a cap drops last
	newTap     func(file int) *tap
}

// pipeline lets each worker read, match and fold one chunk at a time. A chunk thus stays in one
// core's cache, and one worker decompresses while the others match. Chunks are folded in their
// file's order and files are merged in input order, so scheduling never shows in the result.
type pipeline struct {
	batches  *batchPool
	options  Options
	incoming chan *source
	ready    chan *source
	window   chan struct{} // one token for each file that is open or waits to be merged
	pending  sync.WaitGroup

	mu       sync.Mutex
	finished map[int]*fileFold
	merged   int
	total    *merger
}

// Run reads all inputs. It fails only when ctx ends; a bad input is noted in Facts.Files.
func Run(ctx context.Context, index *match.Index, inputs iter.Seq[Input], options Options) (*Facts, error) {
	window := 4 * options.Workers
	p := &pipeline{
		batches: newBatchPool(index, options.Workers), options: options, total: newMerger(options), finished: map[int]*fileFold{},
		incoming: make(chan *source, options.Workers), ready: make(chan *source, window), window: make(chan struct{}, window),
	}
	done := make(chan struct{})
	var workers sync.WaitGroup
	for range options.Workers {
		workers.Go(func() { p.work(ctx, done) })
	}
	count := 0
	for input := range inputs {
		p.submit(count, input)
		count++
		if ctx.Err() != nil {
			break
		}
	}
	p.pending.Wait()
	close(done)
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return p.total.facts(), nil
}

func (p *pipeline) submit(index int, input Input) {
	p.window <- struct{}{}
	p.pending.Add(1)
	fold := newFileFold(input.Name, &p.options)
	fold.zone = input.Zone
	if p.options.newTap != nil {
		fold.tap = p.options.newTap(index)
	}
	if input.Err != nil {
		if input.Body != nil {
			_ = input.Body.Close() // It was only to be read.
		}
		fold.finish(input.Err)
		p.deliver(index, fold)
		return
	}
	s := &source{index: index, body: input.Body, chunker: parse.NewChunker(input.Body, p.options.Parse), fold: fold, early: map[int]piece{}}
	p.incoming <- s
}

func (p *pipeline) work(ctx context.Context, done <-chan struct{}) {
	for {
		var s *source
		linger(func() bool { return len(p.ready)+len(p.incoming) > 0 })
		select {
		case s = <-p.ready: // An open file goes first, which keeps few of them open.
		default:
			select {
			case s = <-p.ready:
			case s = <-p.incoming:
			case <-done:
				return
			}
		}
		p.step(ctx, s)
	}
}

func (p *pipeline) step(ctx context.Context, s *source) {
	next := piece{batch: p.batches.get(), err: ctx.Err()}
	if next.err == nil {
		next.err = s.chunker.Next(&next.batch.chunk)
	}
	position := s.issued
	s.issued++
	if next.err == nil {
		p.ready <- s
		next.batch.examine()
	} else {
		_ = s.body.Close() // It was only read.
	}
	for due := range s.handIn(position, next) {
		if due.err == nil {
			s.fold.add(due.batch)
		} else {
			s.fold.finish(due.err)
			p.deliver(s.index, s.fold)
		}
		p.batches.put(due.batch)
	}
}

// linger puts off a wait that is likely to be short. Waking a thread can take longer than a chunk does.
func linger(isOver func() bool) {
	const longest = 200 * time.Microsecond
	for start := time.Now(); !isOver() && time.Since(start) < longest; {
		runtime.Gosched()
	}
}

func (p *pipeline) deliver(index int, fold *fileFold) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.finished[index] = fold
	for next := p.finished[p.merged]; next != nil; next = p.finished[p.merged] {
		delete(p.finished, p.merged)
		p.total.add(next)
		p.merged++
		<-p.window
		p.pending.Done()
	}
}
