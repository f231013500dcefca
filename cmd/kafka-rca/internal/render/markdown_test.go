package render

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

func TestMarkdownSections(t *testing.T) {
	wantInOrder(t, document(t, Markdown, outageReport()),
		"# Postmortem: a disk is full", "## Summary", "**Cause:** `disk-full` (confirmed",
		"## Impact", "2026-01-31 10:01:00 to 10:01:02", "2 min 30 s", "**Partitions:** orders-0",
		"## Timeline", "| 2026-01-31 10:01:02 | 1 | broker 1 exited | 1 | server.log:8 |",
		"## Root cause", "1. **Root cause**", "2. Effect", "3. Recovery",
		"## Contributing factors", "## Consumer groups", "| -10 |", "| orders-2 | unknown | unknown | unknown |",
		"## Evidence", "```text\nNo space left on device\n```",
		"## Action items", "> **Warning:** Free space first.", "- [ ] Confirm", "  df -h /data", "- [ ] Run `du -s /data/*` and",
		"## Open questions", "- [ ] Collect: The GC log.", "## Unknown errors", "`Odd thing <*>`",
		"## What was read", "| heap.bin | skipped: not text |")
}

func TestMarkdownClaimsNoMoreThanTheInput(t *testing.T) {
	undetermined := outageReport()
	undetermined.Incidents[0].Cause, undetermined.Incidents[0].Recovery = "undetermined", nil
	several := outageReport()
	several.Incidents = append(several.Incidents, undetermined.Incidents[0])
	for _, tc := range []struct {
		name         string
		report       *rules.Report
		want, absent []string
	}{
		{"none", &rules.Report{Verdict: rules.Verdict{Cause: "none", Confidence: "likely"}},
			[]string{"no fault found", "cannot be ruled out"}, []string{"## Impact", "## Root cause", "## Action items"}},
		{"undetermined", undetermined,
			[]string{"cause undetermined", "not shown in the input", "does not show the root cause", "What caused", "Has it ended"}, []string{"The root cause:", "Time to recover"}},
		{"several", several,
			[]string{"2 incidents", "## Impact", "### Incident 1: a disk is full", "### Incident 2: cause undetermined", "## Timeline"}, nil},
	} {
		t.Run(tc.name, func(t *testing.T) {
			text := document(t, Markdown, tc.report)
			wantInOrder(t, text, tc.want...)
			for _, claim := range tc.absent {
				if strings.Contains(text, claim) {
					t.Errorf("%q should be absent from:\n%s", claim, text)
				}
			}
		})
	}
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
