//go:build realkafka && linux

package realkafka

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

const project = "../../../.."

// rule is the advice of a file of the catalogue.
type rule struct {
	ID                          string
	Confirm, Warn, Fix, Collect []step
}

type step struct {
	When []string `yaml:",omitempty"`
	Text string
}

// UnmarshalYAML also takes a bare text.
func (s *step) UnmarshalYAML(value *yaml.Node) error {
	if value.Kind == yaml.ScalarNode {
		return value.Decode(&s.Text)
	}
	type fields step
	return value.Decode((*fields)(s))
}

func catalogue(t *testing.T) (all []rule) {
	t.Helper()
	files, err := filepath.Glob(project + "/rules/catalog/*/*.yaml")
	check(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		check(t, err)
		var r rule
		check(t, yaml.Unmarshal(text, &r))
		all = append(all, r)
	}
	return all
}

// risky finds the steps that move, rewrite or format a file, or reset offsets.
var risky = regexp.MustCompile(`(?i)\b(mv|rm|chown)\b|storage.sh format|--reset-offsets|application-reset|` +
	`\b(move|rename|delete|remove|restore)\b[^.]*\b(files?|folders?|director(y|ies)|segments?|snapshots?|log\.dirs)\b`)

var pageID = regexp.MustCompile("`([a-z0-9-]+)`")

func TestThePageSaysWhichFixesAreTried(t *testing.T) {
	page, err := os.ReadFile(project + "/docs/trials.md")
	check(t, err)
	// listed returns the ids in the first column of a section's table.
	listed := func(heading string) (ids []string) {
		_, section, _ := strings.Cut(string(page), "\n## "+heading+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		for _, cell := range regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(section, -1) {
			for _, id := range pageID.FindAllStringSubmatch(cell, -1) {
				ids = append(ids, id[1])
			}
		}
		return ids
	}
	var causes []string
	for _, trial := range trials() {
		causes = append(causes, trial.cause)
	}
	tried, untried := listed("Tried"), listed("Untried")
	if !slices.Equal(distinct(tried), distinct(causes)) {
		t.Errorf("the page lists as tried\n%s\nand the trials are of\n%s", distinct(tried), distinct(causes))
	}
	for _, r := range catalogue(t) {
		at := slices.IndexFunc(r.Fix, func(s step) bool { return risky.MatchString(s.Text) })
		if at >= 0 && !slices.Contains(tried, r.ID) && !slices.Contains(untried, r.ID) {
			t.Errorf("%s needs a trial, or a row under Untried in docs/trials.md: %s", r.ID, r.Fix[at].Text)
		}
	}
}

func distinct(list []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(list)))
}
