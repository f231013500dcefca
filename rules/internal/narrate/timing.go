package narrate

import (
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// Lapse is a length of time, as far as the input shows it.
type Lapse struct {
	Length       time.Duration
	MayBeLonger  bool
	MayBeShorter bool
	InParts      bool // it is the sum of several stretches
}

// String writes "20 s", "at least 9 s" or "5 min in all".
func (l Lapse) String() string {
	text := phrase.Duration(l.Length)
	switch {
	case l.MayBeLonger && l.MayBeShorter:
		text = "roughly " + text
	case l.MayBeLonger:
		text = "at least " + text
	case l.MayBeShorter:
		text = "at most " + text
	}
	if l.InParts {
		text += " in all"
	}
	return text
}

// Downtime is how long the subject was out of service, from each fall to its next completed start.
// It is nil if the subject did not go down, or the input has no times for that.
func (s *Story) Downtime() *Lapse {
	if s.fall() == nil || s.Root.Has(check.SecondStart) || s.Status == incident.Unknown {
		return nil
	}
	return s.timeDown(s.Downs())
}

// timeDown adds up the falls of one subject, which are in order.
func (s *Story) timeDown(falls []*check.Finding) *Lapse {
	var total Lapse
	var until history.Time // the end of what has been counted
	for _, f := range falls {
		if f.Snapshot || !f.Timed() || f.From.Before(until) {
			continue
		}
		from, to := s.downFrom(f, &total), s.downUntil(f, &total)
		if !from.Known() {
			return nil
		}
		if from.Before(until) {
			from = until
		}
		total.InParts = total.InParts || from.After(until)
		total.Length += max(0, to.Sub(from))
		until = to
	}
	if total.Length < time.Second {
		return nil
	}
	return &total
}

// downFrom returns when a fall began, and notes in total if that is only a bound.
func (s *Story) downFrom(f *check.Finding, total *Lapse) history.Time {
	if f.Condition.Does == spec.RevealsKill && f.Value("next_start") != "" {
		silence, _ := s.history.Silence(f.Subject, f.From)
		total.MayBeShorter = true
		return silence.From
	}
	if f.Condition.Does == spec.RevealsKill {
		return history.Time{}
	}
	total.MayBeLonger = total.MayBeLonger || f.Condition.Subject == spec.OfPeer
	return f.From
}

// downUntil is like downFrom, for the end of the fall.
func (s *Story) downUntil(f *check.Finding, total *Lapse) history.Time {
	back := check.RecoveryOf(s.history, f)
	switch {
	case back == nil:
		total.MayBeLonger = true
		return s.history.Span.To
	case back.Quote.Borrowed:
		total.MayBeLonger = true
	case f.Subject == s.Subject && s.Recovery != nil && s.Recovery.From.Sub(back.From).Abs() <= check.RejoinTime:
		return s.Recovery.From // Peers and the subject itself tell of one return.
	}
	return back.From
}

// TimeToRecover runs from the first sign of an incident to its end. It is nil unless it is over.
func (s *Story) TimeToRecover() *Lapse {
	if s.Status != incident.Recovered || s.Root.Has(check.SecondStart) {
		return nil
	}
	lapse := Lapse{Length: s.Length(), MayBeLonger: s.Recovery != nil && s.Recovery.Quote.Borrowed}
	if s.endsAtRecovery() {
		lapse.Length = s.Recovery.From.Sub(s.From)
	}
	if s.Root.Condition.Does == spec.RevealsKill { // It began at some time before the start that shows it.
		lapse.Length += s.From.Sub(s.downFrom(s.Root, &lapse))
		lapse.MayBeLonger = !lapse.MayBeShorter
	}
	if lapse.Length < time.Second {
		return nil
	}
	return &lapse
}

// TimeToDetect runs from the first sign of an incident to the first response. Logs do not show when a person or
// a supervisor noticed, only that it was no later than this. It is nil if they show no response.
func (s *Story) TimeToDetect() *Lapse {
	responses := s.Responses()
	if s.Root.Condition.Does == spec.RevealsKill {
		return nil // Its first sign is the response.
	}
	if len(responses) == 0 || responses[0].Line.From.Sub(s.From) < time.Second {
		return nil
	}
	return &Lapse{Length: responses[0].Line.From.Sub(s.From), MayBeShorter: true}
}
