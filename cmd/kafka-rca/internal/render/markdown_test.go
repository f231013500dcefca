package render

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestMarkdownSections(t *testing.T) {
	text := document(t, Markdown, outageReport())
	wantInOrder(t, text,
		"# Postmortem: a disk is full", "## Summary", "**Cause:** `disk-full` (confirmed", "**Status:** Over.", "**Harm:**",
		"**Next step:** Grow the volume.", "> **Warning:** Free space first.",
		"## Impact", "**Time to recover:** 2 min 30 s", "**Records lost:** 1,200", "| orders-0 | truncated | 100 to 1299 | 1,200 |",
		"## Cause", "Only time limits", "## Timeline", "| 2026-01-31 10:01:02 | broker 1 exited | server.log:8 |",
		"## What was done", "broker 1 was started",
		"## What remains", "- [ ] Grow", "- [ ] Run `du -s /data/*` and", "- [ ] Collect: The GC log.",
		"## Evidence", "```text\nNo space left on device\n```",
		"## Consumer groups", "| -10 |", "| orders-2 | unknown | unknown | unknown |",
		"## Unknown errors", "`Odd thing <*>`", "## What was read", "| heap.bin | skipped: not text |")
	wantAbsent(t, text, "Confirm the finding")
	if n := strings.Count(text, "broker 1 exited"); n != 1 {
		t.Errorf("a step is told %d times", n)
	}
}

func TestMarkdownClaimsNoMoreThanTheInput(t *testing.T) {
	report := outageReport()
	i := &report.Incidents[0]
	i.Cause, i.Status, i.Recovery, i.TimeToRecover, i.Responses, i.Losses = undetermined, "ongoing", nil, nil, nil, nil
	text := document(t, Markdown, report)
	wantInOrder(t, text, "cause undetermined", "**Time to recover:** the input does not show it", "**Records lost:** the input counts none",
		"No cause is established", "no start or requested stop", "- [ ] Confirm", "  df -h /data", "kafka-rca collect", "Find the cause", "Record when it ended")
	wantAbsent(t, text, "root cause", "leads back", "(cause)")
}

var (
	fenceOpening = regexp.MustCompile("^( *)(`{3,})[^`]*$")
	blockOpening = regexp.MustCompile(`^(?: +|[-+] |\d+[.)] |[-=]+$)*`)
	liveMarkup   = regexp.MustCompile("[*\\[\\]<>|~&#$`]|\\b_|_\\b|://|www\\.|@")
)

// markdownSkeleton reduces each line outside a code block to the markup that a renderer would act on.
func markdownSkeleton(text string) []string {
	var skeleton []string
	indent, fence := "", ""
	for line := range strings.SplitSeq(text, "\n") {
		if fence != "" && strings.HasPrefix(line, indent) {
			if strings.HasPrefix(strings.TrimSpace(line), fence) {
				fence = ""
			}
			continue
		}
		if opening := fenceOpening.FindStringSubmatch(line); opening != nil {
			indent, fence, line = opening[1], opening[2], "```"
		}
		// A table is cut into cells before its code spans are found.
		cells := 0
		if strings.HasPrefix(line, "|") {
			cells = strings.Count(strings.NewReplacer(`\\`, "", `\|`, "").Replace(line), "|")
		}
		live := liveMarkup.FindAllString(withoutLiterals(line), -1)
		skeleton = append(skeleton, blockOpening.FindString(line)+strings.Repeat("cell ", cells)+strings.Join(live, ""))
	}
	return skeleton
}

// withoutLiterals replaces each escape and each code span with a dot.
func withoutLiterals(line string) string {
	line = strings.ReplaceAll(line, "&#96;", ".")
	runs := regexp.MustCompile("`+")
	var out strings.Builder
	for line != "" {
		piece, width := line[:1], 1
		switch {
		case piece == `\` && len(line) > 1:
			piece, width = ".", 2
		case piece == "`":
			all := runs.FindAllStringIndex(line, -1)
			for _, run := range all[1:] {
				if run[1]-run[0] == all[0][1] {
					piece, width = ".", run[1]
					break
				}
			}
		}
		out.WriteString(piece)
		line = line[width:]
	}
	return out.String()
}

func TestMarkdownKeepsInputAsText(t *testing.T) {
	for _, realTimes := range []bool{false, true} {
		want := markdownSkeleton(document(t, Markdown, filledReport("plain", realTimes)))
		for _, text := range hostileTexts {
			got := markdownSkeleton(document(t, Markdown, filledReport(text, realTimes)))
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%q changed the structure (-want +got):\n%s", text, diff)
			}
		}
	}
}

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		"__consumer_offsets-2":      `\_\_consumer_offsets-2`,
		"see https://a.invalid now": "see `https://a.invalid` now",
		"1. first":                  `1\. first`,
		"4.3.1":                     "4.3.1",
		"-10":                       "-10",
		"`not a command`":           "&#96;not a command&#96;",
	} {
		if got := escape(text); got != want {
			t.Errorf("escape(%q) = %q, want %q", text, got, want)
		}
	}
}
