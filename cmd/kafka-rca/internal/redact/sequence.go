package redact

import "sync/atomic"

// sequence runs steps whose first halves may overlap, and whose last halves run in order.
type sequence struct {
	queue     chan step
	result    chan error
	hasFailed atomic.Bool
}

type step struct {
	prepared chan struct{}
	finish   func() error
}

func newSequence(ahead int) *sequence {
	s := &sequence{queue: make(chan step, ahead), result: make(chan error)}
	go func() {
		var err error
		for next := range s.queue {
			<-next.prepared
			if err == nil {
				err = next.finish()
				s.hasFailed.Store(err != nil)
			}
		}
		s.result <- err
	}()
	return s
}

func (s *sequence) add(prepare func(), finish func() error) {
	next := step{prepared: make(chan struct{}), finish: finish}
	s.queue <- next
	go func() {
		defer close(next.prepared)
		prepare()
	}()
}

func (s *sequence) failed() bool { return s.hasFailed.Load() }

// wait returns the error of the first step that failed. No step after it was finished.
func (s *sequence) wait() error {
	close(s.queue)
	return <-s.result
}
