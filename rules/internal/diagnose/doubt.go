package diagnose

import (
	"cmp"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// This file keeps an input without an incident from being called healthy where it cannot show that.

const (
	// notUnderstood is the finding for a log in which nothing comes from Kafka.
	notUnderstood check.Ref = "input-not-understood"
	// Complaint is the finding for words of trouble that would be no incident in a longer log.
	Complaint check.Ref = "unknown-complaint"
)

// excerptTime is too short for a log to show calm both before a line and after it.
const excerptTime = 2 * check.CalmTime

// doubt adds an incident to a result that has none, if the input's health is in doubt.
func (e *Engine) doubt(facts *scan.Facts, found *check.Result, result *incident.Result) {
	warnings := loudestWarnings(facts, found)
	var root check.Finding
	switch {
	case len(result.Answers) > 0:
		return
	case len(warnings) > 0 && isAboutWarnings(facts, warnings):
		root = check.FromBursts(Complaint, warnings[0].Writer, spec.Possible, warnings)
	case isAboutRemark(facts):
		root = quoting(Complaint, facts.Remark.Quote)
		root.Subject = history.Subject{Kind: history.Process}
	case !facts.Totals.Kafka && facts.FirstRecord != nil:
		root = foreignLog(facts)
	default:
		return
	}
	root.Condition = e.Catalog.Get(string(root.Of))
	root.Confidence, root.Impact = spec.Possible, root.Condition.Impact
	doubted := &incident.Incident{
		Root: &root, Subject: root.Subject, Span: root.Span,
		Confidence: root.Confidence, Impact: root.Impact, Status: incident.Unknown,
	}
	result.Incidents = []*incident.Incident{doubted}
	for _, b := range root.Bursts {
		result.Account.Fates[b] = incident.Fate{Incident: doubted}
	}
}

func quoting(of check.Ref, q *history.Quote) check.Finding {
	return check.Finding{Of: of, Count: 1, Proof: []*history.Quote{q}, Facts: []spec.Fact{spec.StatesReason}}
}

// foreignLog quotes the first error of a log that does not speak of Kafka, or else shows its first record.
func foreignLog(facts *scan.Facts) check.Finding {
	failures := facts.History.All().Where((*history.Burst).IsFailure)
	if len(failures) > 0 {
		return quoting(notUnderstood, failures[0].Quote)
	}
	return check.Finding{Of: notUnderstood, Count: 1, Proof: []*history.Quote{facts.FirstRecord}}
}

// loudestWarnings returns the commonest kind of warning that tells of trouble, and that nothing excuses.
func loudestWarnings(facts *scan.Facts, found *check.Result) history.Bursts {
	// Whatever their words, several unknown warnings with nothing between them do not show health.
	unknown := facts.History.All().Where(func(b *history.Burst) bool { return b.Signal == nil })
	onlyWarnings := facts.Totals.Records > 1 && unknown.Count() == facts.Totals.Records
	warnings := facts.History.All().Where(func(b *history.Burst) bool {
		isExcused := found.SetAside[b] != 0 || b.Signal != nil && (b.Signal.Supporting || !b.Signal.Condition.IsFault())
		isForeign := !facts.Totals.Kafka || b.Writer.Kind == history.Foreign
		isTelling := onlyWarnings || match.TellsOfTrouble(b.Quote.Match.Text+b.Quote.Sequel)
		isTrouble := b.Quote.Level > parse.Warn || b.Quote.Level == parse.Warn && isTelling
		return isTrouble && !isExcused && !isForeign
	})
	if len(warnings) == 0 {
		return nil
	}
	own := slices.MaxFunc(warnings.ByWriter(), byCount)
	return slices.MaxFunc(history.GroupBy(own, func(b *history.Burst) string { return b.Key }), byCount)
}

func byCount(a, b history.Bursts) int { return cmp.Compare(a.Count(), b.Count()) }

// isAboutWarnings reports whether they are most of the input, or it was cut out for them.
func isAboutWarnings(facts *scan.Facts, warnings history.Bursts) bool {
	last := warnings.Last().Quote
	// The parts of a paste can be in different zones, so its length in time says little.
	isPastedError := last.Level > parse.Warn && facts.Totals.Records <= scan.MaxQuietRecords && !movesOn(facts.History, last)
	return 2*warnings.Count() > facts.Totals.Records || isPastedError || isExcerptFor(facts.History, last)
}

// isExcerptFor reports whether the input is a moment that someone cut out for a line.
func isExcerptFor(h *history.History, q *history.Quote) bool {
	return h.Span.Length() < excerptTime && !movesOn(h, q)
}

// movesOn reports whether a start or a stop goes on to its end after a line.
func movesOn(h *history.History, q *history.Quote) bool {
	return slices.ContainsFunc(h.All(), func(b *history.Burst) bool {
		isLater := b.Quote.File != q.File || b.Quote.Match.Number > q.Match.Number
		return isLater && (b.Does() == spec.CompletesStart || b.Does() == spec.CompletesStop)
	})
}

// isAboutRemark takes any remark that stands alone. Beside log records it must look like a program's.
func isAboutRemark(facts *scan.Facts) bool {
	switch {
	case facts.Remark.Quote == nil || facts.Totals.Dumps > 0:
		return false
	case facts.Remark.Quote.Level != parse.NoLevel && facts.Totals.Records > scan.MaxQuietRecords:
		return false
	case facts.Totals.Records == 0 || !facts.Totals.Kafka:
		return true
	}
	return facts.Remark.Form > scan.Sentence && isExcerptFor(facts.History, facts.Remark.Quote)
}
