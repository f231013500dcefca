package rules

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/scrub"
	"kafka-rca/rules/internal/spec"
)

// clause says what an episode is, with the customer's values where they are known.
func clause(e *diagnose.Episode, v values) string {
	if e.Clause != "" {
		return e.Clause
	}
	for _, template := range e.Condition.Summary {
		if text, ok := v.complete(template); ok {
			return text
		}
	}
	if rest, ok := strings.CutPrefix(e.Condition.Title, "the broker"); ok && e.Node != scan.NoNode {
		return fmt.Sprintf("broker %d%s", e.Node, rest)
	}
	if rest, ok := strings.CutPrefix(e.Condition.Title, "a group"); ok && e.Group != "" {
		return "group " + e.Group + rest
	}
	return e.Condition.Title
}

// summary is the answer in one sentence: what happened, to whom, when and why.
func summary(i *diagnose.Incident, v values) string {
	root := i.Root
	who, what := diagnose.BrokerName(i.Node), clause(root, v)
	outcome := ""
	if e := i.First("broker-exited", "startup-failed", "oom-killed"); e != nil && !e.Client {
		outcome = who + map[bool]string{true: " failed to start", false: " stopped"}[e.Is("startup-failed")] + when(" at ", e)
	} else if e := i.First("broker-down"); e != nil && e != root && e.Node == i.Node {
		outcome = who + " went down" + when(" by ", e)
	} else if root.Condition.Subject == spec.OfNode && root.Clause == "" && !strings.Contains(what, who) {
		if root.Client {
			what = "in a client, " + what
		} else if i.Node != scan.NoNode {
			what = "on " + who + ", " + what
		}
	}
	switch undetermined := i.Cause() == diagnose.Undetermined; {
	case root.Is("input-not-understood"):
		return phrase.Sentence(what)
	case undetermined && root.Summary != "":
		return phrase.Sentence(root.Summary + ", and the input does not show why")
	case undetermined && outcome != "" && root.Is("log-dir-failed"):
		return phrase.Sentence(outcome + " after " + what + ", and the input does not show why")
	case undetermined:
		return phrase.Sentence(cmp.Or(outcome, what+when(" at ", root)) + ", and the input does not show why")
	case root.Summary != "":
		return root.Summary
	case outcome != "":
		return phrase.Sentence(outcome + " because " + what)
	case root.Timed() && root.End.Sub(root.Start) < time.Second:
		return phrase.Sentence(what + when(" (at ", root) + ")")
	case root.Timed():
		return phrase.Sentence(what + when(" (from ", root) + ")")
	}
	return phrase.Sentence(what)
}

func when(preposition string, e *diagnose.Episode) string {
	if !e.Timed() {
		return ""
	}
	return preposition + e.Start.String()
}

// culprits names everyone whom the root's lines are about, where the evidence shows only the first.
func culprits(root *diagnose.Episode) (notes []string) {
	for _, name := range []string{"client", "address", "principal", "resource", "host"} {
		var all []string
		for _, v := range root.Values {
			if v.Name == name {
				all = appendNew(all, name+" '"+v.Text+"'") // Redaction knows a name by this form.
			}
		}
		if len(all) > 5 { // Only the first occurrences are kept, so the rest cannot be counted.
			all = append(all[:4], "others")
		}
		if len(all) > 1 {
			notes = append(notes, fmt.Sprintf("The lines name %s.", phrase.List(all)))
		} else if len(all) == 1 && name == "client" && root.Count > 2 {
			notes = append(notes, fmt.Sprintf("It is %s each time.", all[0]))
		}
	}
	return each(notes, scrub.Text)
}
