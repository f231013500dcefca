package narrate

import (
	"strings"

	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// General words a rule's advice for no incident, with the facts that each step depends on.
func General(c *spec.Condition) Advice {
	blank := filler{value: func(string) string { return "" }}
	word := func(texts []spec.Text, fill func(string) string, format func(text, facts string) string) (all []string) {
		for _, text := range texts {
			if filled := fill(text.Text); len(text.When) == 0 {
				all = append(all, filled)
			} else {
				all = append(all, format(filled, factsInWords(text.When)))
			}
		}
		return all
	}
	after := func(command, facts string) string { return command + "  # if " + facts }
	before := func(text, facts string) string { return "(If " + facts + ") " + text }
	return Advice{
		Confirm: word(c.Prose().Confirm, blank.command, after), Warnings: word(c.Prose().Warn, blank.prose, before),
		Fix: word(c.Prose().Fix, blank.prose, before), Collect: word(c.Prose().Collect, blank.prose, before),
	}
}

func factsInWords(terms []string) string {
	clauses := make([]string, len(terms))
	for i, term := range terms {
		name, negated := strings.CutPrefix(term, "not ")
		fact := wordsFor(name)
		clauses[i] = fact.is
		if negated {
			clauses[i] = fact.isNot
		}
	}
	return phrase.List(clauses)
}

// wordsFor words any fact. That of a signal, a check or a step has only its name.
func wordsFor(name string) generalFact {
	if general, isGeneral := generalFacts[spec.Fact(name)]; isGeneral {
		return general
	}
	if m := spec.SettingFact.FindStringSubmatch(name); m != nil {
		return generalFact{is: m[1] + " is " + m[2], isNot: m[1] + " is not " + m[2]}
	}
	m := spec.VersionFact.FindStringSubmatch(name)
	if m == nil {
		return generalFact{is: `the input shows "` + name + `"`, isNot: `the input does not show "` + name + `"`}
	}
	newer, older := "the version is "+m[2]+" or later", "the version is before "+m[2]
	if m[1] == "from" {
		return generalFact{is: newer, isNot: older}
	}
	return generalFact{is: older, isNot: newer}
}
