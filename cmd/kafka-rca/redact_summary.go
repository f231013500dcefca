package main

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"kafka-rca/cmd/kafka-rca/internal/redact"
)

// Without --verbose, the lists fit a screen or two.
const listedProblems, listedWords = 10, 300

// summary tells the sender what to check before the zip leaves the site.
func (c *redactCommand) summary(outcome *redact.Outcome, names int, verbose bool) string {
	maxProblems, maxWords := listedProblems, listedWords
	if verbose {
		maxProblems, maxWords = math.MaxInt, math.MaxInt
	}
	var out strings.Builder
	fmt.Fprintf(&out, "Wrote %s: %d file(s), with secrets masked and %d name(s) replaced.\n", c.Output, outcome.Files, names)
	if c.RedactMap == "" {
		out.WriteString("No map was saved, so the names cannot be put back. --redact-map FILE saves one.\n")
	} else {
		fmt.Fprintf(&out, "%s undoes this. Keep it, and do not send it.\n", c.RedactMap)
	}
	if len(outcome.Problems) > 0 {
		out.WriteString("\nLeft out, in whole or in part:\n" + problemList(outcome.Problems, maxProblems))
	}
	if len(outcome.Ordinary) > 0 {
		out.WriteString("\nThese names were left where they read as an ordinary word or as part of a class name:\n")
		out.WriteString(wordList(outcome.Ordinary, maxWords))
	}
	if len(outcome.Suspects) > 0 {
		out.WriteString("\nThese words stand where names do, and were left:\n" + wordList(outcome.Suspects, maxWords))
	}
	out.WriteString("\nRedaction can miss. To hide more, run this again with --hide WORD,WORD.\n")
	return out.String()
}

func problemList(problems []redact.Problem, limit int) string {
	var out strings.Builder
	for _, problem := range problems[:min(len(problems), limit)] {
		fmt.Fprintf(&out, "  %s: %s\n", printable(problem.File), printable(problem.Reason))
	}
	return out.String() + andMore(len(problems)-limit)
}

func wordList(words []string, limit int) string {
	const indent = "  "
	text := printable(strings.Join(words[:min(len(words), limit)], ", "))
	wrapped := ansi.Wordwrap(text, terminalOf(os.Stdout).Width-len(indent), "")
	return indent + strings.ReplaceAll(wrapped, "\n", "\n"+indent) + "\n" + andMore(len(words)-limit)
}

func andMore(count int) string {
	if count <= 0 {
		return ""
	}
	return fmt.Sprintf("  and %d more; --verbose lists them\n", count)
}

// printable keeps text from the input from acting on a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if strconv.IsGraphic(r) {
			return r
		}
		return '\ufffd'
	}, text)
}
