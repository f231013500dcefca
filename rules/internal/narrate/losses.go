package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	logCut      history.Ref = "log-cut"
	logEndGiven history.Ref = "log-end-given"
)

// Losses returns the ranges of records that the incident cost.
func (s *Story) Losses() (all []check.Loss) {
	for _, f := range s.Findings() {
		all = append(all, f.Losses...)
	}
	return all
}

// lossDoubt says how far the input can answer "did we lose records?" when it lists none. It may be "".
func (s *Story) lossDoubt() string {
	crash := s.crash()
	if crash == nil || s.Impact == spec.DataLoss {
		return ""
	}
	who := Name(s.history, s.Subject)
	back := s.history.Doing(spec.CompletesStart, s.Subject, history.Since(crash.From))
	back = back.Where(func(b *history.Burst) bool { return !b.Quote.Time.Known() || b.From.After(crash.From) })
	if len(back) == 0 {
		return fmt.Sprintf("Nothing shows lost records, but the input has no log of %s coming back, which is where a cut would show.", who)
	}
	cuts := s.history.Bursts(logCut, s.Subject, history.Span{From: crash.From, To: back[0].From.Add(check.StopGrace)})
	if len(cuts) == 0 {
		return fmt.Sprintf("On its return %s logged no cut of a partition. The logs cannot show writes that had not reached its disk.", who)
	}
	var partitions []string
	for _, cut := range cuts {
		partitions = append(partitions, cut.Key)
	}
	const format = "On its return %s cut the end off %s. That is usual after a crash. " +
		"It loses records only if no other replica had them, as with acks=1, and the logs do not show that."
	return fmt.Sprintf(format, who, phrase.List(distinct(partitions)))
}

// crash returns the finding in which the incident's broker went down while it served, or nil.
func (s *Story) crash() *check.Finding {
	if s.Subject.Kind != history.Server || s.history.IsController(s.Subject) || s.Root.Has(check.SecondStart) {
		return nil
	}
	for _, f := range s.Downs() {
		vanished := f.Condition.Does == spec.TakesDown && (s.isDown() || s.Status == incident.Recovered && !s.hasOwnLog())
		if vanished || f.Condition.Does == spec.EndsRun || f.Condition.Does == spec.RevealsKill {
			return f
		}
	}
	return nil
}

// earlierOffsets returns the lines of a file for --reset-offsets --from-file, with spaces between them.
func (s *Story) earlierOffsets() string {
	if s.groupKind() == shareGroup { // Its tool reads no file.
		return ""
	}
	lines := s.offsetsOfEarlierTable()
	if len(lines) == 0 {
		lines = s.offsetsBeforeSkips()
	}
	return strings.Join(lines, " ")
}

func (s *Story) offsetsOfEarlierTable() (lines []string) {
	findings := s.Findings()
	i := slices.IndexFunc(findings, func(f *check.Finding) bool { return f.Answer != nil })
	if i < 0 {
		return nil
	}
	before, _ := findings[i].Answer.Group.BeforeOffsetsWent(findings[i].From)
	for _, row := range before.Rows {
		if row.Current.Known && row.Topic != "" {
			lines = append(lines, fmt.Sprintf("%s,%d,%d", row.Topic, row.Partition, row.Current.Value))
		}
	}
	return lines
}

// offsetsBeforeSkips gives each partition's first offset that was passed over.
func (s *Story) offsetsBeforeSkips() (lines []string) {
	skips := history.Filter(s.Losses(), func(loss check.Loss) bool { return loss.Kind == check.Skipped })
	for _, same := range history.GroupBy(skips, func(loss check.Loss) string { return loss.Partition }) {
		first := slices.MinFunc(same, func(a, b check.Loss) int { return cmp.Compare(a.From, b.From) })
		topic, id := splitPartition(first.Partition)
		lines = append(lines, fmt.Sprintf("%s,%s,%d", topic, id, first.From))
	}
	return lines
}
