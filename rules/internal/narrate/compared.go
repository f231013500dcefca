package narrate

import (
	"fmt"
	"strings"

	"kafka-rca/rules/internal/compare"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
)

// Compared answers "is it fixed?" with a word for programs and a sentence for people.
func Compared(outcomes []compare.Outcome) (answer, summary string) {
	counts := map[compare.State]int{}
	for _, o := range outcomes {
		counts[o.State]++
	}
	var parts []string
	for _, part := range []struct {
		state compare.State
		words string
	}{{compare.Remains, "still there"}, {compare.Arose, "new"}, {compare.Unknown, "that AFTER cannot judge"}, {compare.Gone, "gone"}} {
		if counts[part.state] > 0 {
			parts = append(parts, phrase.Count(counts[part.state], "fault")+" "+part.words)
		}
	}
	tally := strings.Join(parts, ", ") + "."
	switch {
	case len(outcomes) == 0:
		return "no-fault", "Neither input shows a fault."
	case counts[compare.Remains] > 0:
		return "not-fixed", "Not fixed: " + tally
	case counts[compare.Arose] > 0:
		return "new-fault", "Something new fails: " + tally
	case counts[compare.Unknown] > 0:
		return "cannot-tell", "Cannot tell yet: " + tally
	}
	return "fixed", "Fixed, as far as AFTER shows: " + tally
}

// Basis says what an outcome rests on, and what to collect if that is too little.
func Basis(p *compare.Pair, o compare.Outcome) string {
	watched, needed := phrase.Duration(o.Watched), phrase.Duration(o.Needed)
	back := ""
	if o.Proof != nil {
		back = "in AFTER, " + Event(p.After.History, o.Proof)
		if o.Proof.From.Known() {
			back += " at " + o.Proof.From.String()
		}
	}
	if o.Loss != nil {
		const format = "Data was lost at %s, after BEFORE had ended. The report of AFTER tells it under %s, with what to do."
		return fmt.Sprintf(format, o.Loss.From, o.After[0].Cause())
	}
	switch o.Basis {
	case compare.Recovery:
		return paragraph(back)
	case compare.Absence:
		return paragraph(back, fmt.Sprintf("AFTER has %s of log without it", watched))
	case compare.NewOutput:
		return "The same command's output in AFTER does not show it."
	case compare.TooShort:
		const format = "AFTER is too short to tell: it has %s of log without it, and a fault at this pace needs %s"
		return paragraph(back, fmt.Sprintf(format, watched, needed))
	case compare.NoLog:
		return "AFTER lacks the log that showed it. Collect that log again."
	case compare.NoOutput:
		return "AFTER lacks new output of the command that showed it. Run that command again."
	case compare.Unread:
		return "A limit kept part of AFTER from being read. Raise it, and compare again."
	case compare.NotBack:
		return fmt.Sprintf("AFTER does not show %s up again. Collect its log.", Name(p.Before.History, o.Before[0].Subject))
	}
	return paragraph(occurrences(o.Before, "BEFORE"), occurrences(o.After, "AFTER"), stateIn(o.After[0]))
}

func occurrences(same []*incident.Incident, side string) string {
	if len(same) == 0 {
		return side + " does not show it"
	}
	var span history.Span
	for _, i := range same {
		span = span.Join(i.Span)
	}
	switch {
	case !span.From.Known():
		return side + " shows it"
	case len(same) > 1:
		return fmt.Sprintf("%s has it %d times, from %s to %s", side, len(same), span.From, span.To.Beside(span.From))
	}
	return fmt.Sprintf("%s has it from %s", side, span.From)
}

func stateIn(i *incident.Incident) string {
	return map[incident.Status]string{incident.Ongoing: "it goes on where AFTER ends", incident.Recovered: "it was over when AFTER ended"}[i.Status]
}

// Overlap says how the two inputs lie in time, if that changes what was compared.
func Overlap(p *compare.Pair, tooRare int) (notes []string) {
	switch {
	case p.IsSwapped():
		notes = append(notes, "AFTER ends earlier than BEFORE. Are the two the wrong way round?")
	case p.Cut.Known() && p.Fresh(p.After.Span).Length() == 0:
		notes = append(notes, "AFTER ends where BEFORE does, and so has nothing new. Collect it again later.")
		return notes
	case p.Cut.Known():
		const format = "AFTER reaches back into BEFORE, so only its %s after %s were counted."
		notes = append(notes, fmt.Sprintf(format, phrase.Duration(p.Fresh(p.After.Span).Length()), p.Cut))
	}
	if tooRare > 0 {
		notes = append(notes, fmt.Sprintf("AFTER lacks %s of warning too rare to be missed in its time.", phrase.Count(tooRare, "more kind")))
	}
	return notes
}
