package render

import (
	"fmt"
	"strings"

	"kafka-rca/rules"
)

// askedOf gives the question as it was understood, and then what else happened to its subject.
func askedOf(question *rules.Asked) []string {
	if question == nil {
		return nil
	}
	return append([]string{capitalised(question.Text) + "."}, question.Account...)
}

func driftOf(drift []rules.Factor) (all []string) {
	for _, d := range drift {
		all = append(all, fmt.Sprintf("%s (%s)", d.Text, location(d.Evidence)))
	}
	return all
}

// howToShow says how to print the records behind the report's counts. It is "" for a report that counts none.
func (v *view) howToShow() string {
	var flags []string
	if len(v.Incidents) > 0 {
		flags = append(flags, "--incident N")
	}
	if len(v.Input.Problems.SetAside) > 0 {
		flags = append(flags, "--set-aside")
	}
	if v.Input.Problems.Unknown > 0 || len(v.Leads) > 0 {
		flags = append(flags, "--unknown")
	}
	if len(flags) == 0 {
		return ""
	}
	return fmt.Sprintf("To read the lines: `kafka-rca show PATH %s`.", strings.Join(flags, " | "))
}

// howToShowSteps names the conditions of the steps that have a count, as the steps themselves do not.
func (i *incident) howToShowSteps() string {
	var ids []string
	for _, s := range i.Steps {
		if s.Count > 1 {
			ids = appendNew(ids, s.Condition)
		}
	}
	command := fmt.Sprintf("`kafka-rca show PATH --incident %d`", i.Number)
	if len(ids) == 0 || len(i.Steps) < 2 {
		return command
	}
	return fmt.Sprintf("%s; for one step, add --condition and its id: %s", command, strings.Join(ids, ", "))
}
