package rules

import (
	"context"
	"fmt"
	"iter"
	"time"

	"kafka-rca/rules/internal/ask"
	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/scan"
)

// Question names a subject, a time or both. All parts that are not empty must hold.
type Question struct {
	Node      string // the id of a broker or a controller
	Group     string
	Topic     string
	Partition string // such as "orders-3"
	Around    string // such as "2026-01-31 10:40", or from the end of the input "10:40", "tuesday" or "2h"
}

// Asked is the part of a report that answers a [Question].
type Asked struct {
	Text    string   `json:"text"`    // the question, with its time as it was understood
	Account []string `json:"account"` // what happened to the subject, faults aside
	Others  int      `json:"others"`  // the incidents that were found, and do not concern it
}

// Ask is like [Set.Analyze], and keeps only what concerns the question. The report's timeline is the subject's
// own; for an empty question it is every process's, with the recoveries. A name that the input lacks is an error.
// For a group, a topic or a partition, inputs is ranged over twice and must give the same streams again.
func (s *Set) Ask(ctx context.Context, inputs iter.Seq[Input], options Options, question Question) (*Report, error) {
	q, err := s.inquire(ctx, inputs, options, question)
	if err != nil {
		return nil, err
	}
	if err := q.follow(ctx); err != nil {
		return nil, err
	}
	chosen := q.Incidents()
	b := q.narrowed(chosen)
	report := newReport(b.Diagnosis, q.scanning.Clock)
	events := narrate.SubjectEvents(q.Inquiry)
	report.Timeline = *masked(new(b.subjectTimeline(q.Inquiry, events)))
	if q.IsEmpty() {
		return report, nil
	}
	report.Question = masked(&Asked{
		Text: narrate.Question(q.Inquiry), Account: list(narrate.SubjectAccount(q.Inquiry, chosen, events)),
		Others: len(q.Result.Incidents) - len(chosen),
	})
	report.Ending = *masked(new(q.ending()))
	// The table of a healthy group is the better answer, where the question is about that alone.
	isAnswered := q.Group() != "" && !q.Window.IsSet() && len(report.Groups) > 0 && report.Groups[0].Healthy
	if len(chosen) == 0 && !isAnswered {
		healthy := narrate.NoFaultOf(q.Inquiry, events)
		report.Verdict = *masked(&Verdict{Cause: healthy.Cause, Confidence: string(healthy.Confidence), Summary: healthy.Summary})
	}
	return report, nil
}

// inquiry is a question, its diagnosis, and the means to read the input again.
type inquiry struct {
	*ask.Inquiry
	engine    *diagnose.Engine
	inputs    iter.Seq[scan.Input]
	scanning  scan.Options
	diagnosis *diagnose.Diagnosis
}

func (s *Set) inquire(ctx context.Context, inputs iter.Seq[Input], options Options, question Question) (*inquiry, error) {
	asked, err := ask.Parse(question.Node, question.Group, question.Topic, question.Partition, question.Around)
	if err != nil {
		return nil, err
	}
	q := &inquiry{engine: s.engine, inputs: scanInputs(inputs), scanning: scanOptions(options)}
	q.scanning.Replayable = true
	if len(asked.Named) > 0 {
		q.scanning.Pinned = asked.Pins
	}
	q.diagnosis, err = s.diagnose(ctx, inputs, q.scanning)
	if err != nil {
		return nil, err
	}
	h := q.diagnosis.History
	if err := asked.CheckNode(h); err != nil {
		return nil, q.unlessUnread(err)
	}
	if err := asked.Place(h, generalZone(options)); err != nil {
		return nil, q.unlessUnread(err)
	}
	q.Inquiry = ask.Open(asked, h, q.diagnosis.Result, func(s history.Subject) string { return narrate.Name(h, s) })
	return q, nil
}

// generalZone is the zone in which typed times are read.
func generalZone(options Options) *time.Location {
	general := time.UTC
	for _, zone := range options.Zones {
		if zone.Scope == "" {
			general = zone.Location
		}
	}
	return general
}

func (q *inquiry) replay(ctx context.Context, open func() scan.Reader) error {
	return q.engine.Replay(ctx, q.inputs, q.scanning, q.diagnosis, func() scan.Reader { return q.ByRow(open()) })
}

// follow finds the records that name the subjects, if there are any to look for.
func (q *inquiry) follow(ctx context.Context) error {
	if len(q.Named) == 0 {
		return nil
	}
	if err := q.replay(ctx, q.Follow); err != nil {
		return err
	}
	return q.unlessUnread(q.Close())
}

// unlessUnread qualifies an error about what the input lacks, if not all of the input was read.
func (q *inquiry) unlessUnread(err error) error {
	if err == nil || !q.diagnosis.MetLimit() {
		return err
	}
	return fmt.Errorf("%w; but a limit kept part of it from being read, which --verbose shows", err)
}

func (q *inquiry) narrowed(chosen []ask.Chosen) builder {
	diagnosis := *q.diagnosis
	diagnosis.Result = q.Narrow(chosen)
	return builder{&diagnosis}
}

// ending is of the whole input, whatever was asked.
func (q *inquiry) ending() Ending {
	b := builder{q.diagnosis}
	return Ending{Summary: narrate.Ending(b.History, b.Result), Processes: each(b.Ending, b.processState)}
}
