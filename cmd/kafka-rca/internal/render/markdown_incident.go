package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kafka-rca/rules"
)

// impact says so where the input lacks a figure that every postmortem is asked for.
func (i *incident) impact(d *draft) {
	lacking := map[string]string{
		timeToDetect:  "the input does not show when it was noticed",
		timeToRecover: "the input does not show it",
		recordsLost:   "the input counts none",
	}
	var facts []fact
	for _, f := range i.Facts {
		facts = append(facts, fact{f.Label, escape(cmp.Or(f.Value, lacking[f.Label]))})
	}
	d.facts(facts)
	d.losses(i.Losses)
}

func (d *draft) losses(losses []loss) {
	var rows [][]string
	for _, l := range losses {
		rows = append(rows, []string{l.Partition, l.Kind, l.Offsets, l.Records})
	}
	d.table([]string{"Partition", "Loss", "Offsets", "Records"}, rows)
}

// cause never calls the root "the root cause": it may be the effect of something that the input does not hold.
func (i *incident) cause(d *draft) {
	if i.found.Cause == undetermined {
		d.paragraphs("No cause is established. The first sign in the input: " + i.Text + ".")
	} else {
		d.paragraphs("The input leads back to this, and no further: " + i.Text + ".")
	}
	d.bullets(i.Why)
	var factors []string
	for _, factor := range i.Factors {
		factors = append(factors, escape(factor.Text)+" ("+codeSpan(factor.Source)+")")
	}
	for _, s := range i.Settings {
		factors = append(factors, codeSpan(s.Pair)+" ("+joined(", ", escape(s.Scope), codeSpan(s.Source))+")")
	}
	if len(factors) > 0 {
		d.paragraphs("Factors, and settings that bear on it:")
		d.list("- ", factors)
	}
}

func (i *incident) timeline(d *draft) { d.steps(mostTelling(i.Steps, draftSteps)) }

func (d *draft) steps(list stepList) {
	var rows [][]string
	for _, s := range list.Shown {
		text := s.Told()
		if s.IsRoot() || s.Role == roleRecovery {
			text += " (" + string(s.Role) + ")"
		}
		rows = append(rows, []string{cmp.Or(s.Time, "unknown"), text, s.Source})
	}
	d.table([]string{"Time", "Event", "Source"}, rows)
	if list.More > 0 {
		d.block(escapeAdvice(fmt.Sprintf("`kafka-rca timeline` lists these and %s.", count(list.More, "more event"))))
	}
}

func (i *incident) done(d *draft) {
	if len(i.Responses) == 0 {
		d.paragraphs("The logs show no start or requested stop in answer to it. They would not show most other actions.")
		return
	}
	var items []string
	for _, s := range i.Responses {
		items = append(items, escape(joined(": ", s.Time, s.Text))+" ("+codeSpan(s.Source)+")")
	}
	d.list("- ", items)
	d.paragraphs("Logs show starts and stops, and not who asked for them or what else was changed.")
}

func (i *incident) remains(d *draft) {
	var items []string
	if i.Answer.Next != "" {
		items = append(items, escapeAdvice(i.Answer.Next))
	}
	if len(i.Answer.Warnings) > 0 {
		d.paragraphs("Read the summary's warnings first.")
	}
	d.list("- [ ] ", slices.Concat(items, i.tasks(), i.questions()))
}

// tasks returns markup. Nothing remains to confirm of a stated cause that is over.
func (i *incident) tasks() (items []string) {
	a, isSettled := i.Advice, i.found.Confidence == "confirmed" && i.found.Status == "recovered"
	for _, text := range a.Fix {
		items = append(items, escapeAdvice(text))
	}
	if len(a.Confirm) > 0 && !isSettled {
		items = append(items, "Confirm the finding:\n"+codeBlock("sh", strings.Join(a.Confirm, "\n"), "  "))
	}
	for _, wanted := range a.Collect {
		items = append(items, toCollect+escapeAdvice(wanted))
	}
	return items
}

// questions returns markup.
func (i *incident) questions() (items []string) {
	switch {
	case i.found.Cause == undetermined:
		items = append(items, "Find the cause, which no rule names.")
	case i.found.Confidence != "confirmed":
		items = append(items, "Establish that "+codeSpan(i.found.Cause)+" is the cause; the input does not state it.")
	}
	if i.found.Status != "recovered" {
		items = append(items, "Record when it ended, which the input does not show.")
	}
	return items
}

// others tells each incident that has advice of its own. A repeat is one item.
func (p *postmortem) others(d *draft) {
	for _, c := range p.Others {
		d.heading(3, titleOf(c.ID, c.Title))
		var repeats []string
		for _, i := range c.Incidents {
			if i.Advice.SameAs == 0 {
				i.brief(d)
			} else {
				repeats = append(repeats, i.item())
			}
		}
		for _, e := range head(c.Unlisted, draftRows) {
			repeats = append(repeats, escape(joined(": ", e.Time, e.Text)+" ("+e.Status+")"))
		}
		if more := len(c.Unlisted) - draftRows; more > 0 {
			repeats = append(repeats, "And "+count(more, "more time")+".")
		}
		d.list("- ", repeats)
	}
}

func (i *incident) brief(d *draft) {
	a := i.Answer
	a.What = fmt.Sprintf("Incident %d. %s", i.Number, a.What)
	d.answer(a, "")
	d.losses(i.Losses)
	d.list("- [ ] ", i.tasks())
	for _, e := range head(bareExcerpts(i.Proof), 1) {
		d.excerpt(e)
	}
}

// item returns markup.
func (i *incident) item() string {
	told := joined(" ", fmt.Sprintf("Incident %d.", i.Number), i.Answer.What, i.Answer.Status, i.Answer.Harm)
	told += fmt.Sprintf(" The fix is that of incident %d.", i.Advice.SameAs)
	return escape(told) + " (" + codeSpan(source(i.Proof)) + ")"
}

// quotes shows evidence without the lines around it, which would swamp a postmortem.
func (d *draft) quotes(evidence []rules.Evidence) {
	for _, e := range bareExcerpts(evidence) {
		d.excerpt(e)
	}
}

func (d *draft) excerpt(e excerpt) {
	var places []string
	for _, line := range e.Lines {
		places = append(places, fmt.Sprint(line.Number))
	}
	d.block("From " + codeSpan(e.File+":"+strings.Join(places, ",")) + escape(e.takenText()) + ":")
	d.block(codeBlock("text", strings.Join(e.texts(), "\n"), ""))
}
