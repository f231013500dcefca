package render

import (
	"fmt"
	"slices"
	"strings"

	"kafka-rca/rules"
)

// inputView says what was read, and what it let the checks look at.
type inputView struct {
	rules.Coverage
	Summary  string
	Remarks  []string
	Unread   []rules.File
	NotKnown string // what the input has nothing on
}

func newInputView(input rules.Coverage) inputView {
	v := inputView{Coverage: input, Summary: coverage(input), Remarks: slices.Concat(input.Assumptions, input.Notes), Unread: problemFiles(input)}
	if len(input.Unchecked) > 0 {
		v.NotKnown = "The input has no direct record of: " + strings.Join(input.Unchecked, ", ") + "."
	}
	return v
}

// coverage says in one sentence what was read.
func coverage(input rules.Coverage) string {
	amount := size(input.Bytes)
	if input.Records > 0 {
		amount += ", " + count(input.Records, "log record")
	}
	parts := []string{fmt.Sprintf("Read %s (%s)", count(input.Read, "file"), amount)}
	switch brokers := input.Brokers; {
	case len(brokers) == 1:
		parts = append(parts, "broker "+brokers[0])
	case len(brokers) > 12:
		parts = append(parts, count(len(brokers), "broker"))
	case len(brokers) > 1:
		parts = append(parts, "brokers "+strings.Join(brokers, ", "))
	}
	if len(input.Controllers) > 0 {
		parts = append(parts, count(len(input.Controllers), "controller"))
	}
	if len(input.Versions) > 0 {
		parts = append(parts, "Kafka "+strings.Join(head(input.Versions, 4), ", "))
	}
	if input.Start != "" {
		parts = append(parts, period(input.Start, input.End))
	}
	if input.Redacted {
		parts = append(parts, "redacted")
	}
	return strings.Join(parts, "; ") + "."
}

// problemFiles returns the files that were skipped or only partly read, the gravest first.
func problemFiles(input rules.Coverage) []rules.File {
	files := slices.DeleteFunc(slices.Clone(input.Files), func(f rules.File) bool { return f.Problem == "" })
	slices.SortStableFunc(files, func(a, b rules.File) int { return gravityOf(b) - gravityOf(a) })
	return files
}

const emptyFile = "empty"

// gravityOf puts a file that was only partly read above one that was never a log.
func gravityOf(f rules.File) int {
	switch {
	case !f.Skipped || strings.Contains(f.Problem, "--max-"):
		return 2
	case f.Problem == emptyFile || strings.HasPrefix(f.Problem, "no log record") || strings.HasPrefix(f.Problem, "not text"):
		return 0
	}
	return 1
}

func fileOutcome(f rules.File) string {
	switch {
	case f.Skipped:
		return "skipped: " + f.Problem
	case f.Problem != "":
		return "partly read: " + f.Problem
	}
	return "read"
}
