package rules

import (
	"io/fs"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// checkedCatalogue loads the built-in rules with every check, and with their examples.
func checkedCatalogue(t testing.TB) *spec.Catalog {
	t.Helper()
	files, err := fs.Sub(embedded, "catalog")
	if err != nil {
		t.Fatal(err)
	}
	engine, err := diagnose.Load(spec.Folder{Name: "catalog", Files: files, BuiltIn: true})
	if err != nil {
		t.Fatal(err)
	}
	return engine.Catalog
}

func TestEveryExampleGivesWhatItWants(t *testing.T) {
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	ran, failures := set.Test(t.Context())
	for _, failure := range failures {
		t.Error(failure)
	}
	if ran < len(set.Rules()) {
		t.Errorf("only %d examples ran for %d rules", ran, len(set.Rules()))
	}
}

func TestEverySignalCountsInSomeExample(t *testing.T) {
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	conditions := checkedCatalogue(t).Conditions
	var untried []history.Ref
	for _, c := range conditions {
		for _, s := range c.Signals {
			untried = append(untried, history.Ref(c.ID+"/"+s.ID))
		}
	}
	for _, c := range conditions {
		for _, example := range c.Examples {
			diagnosis, err := set.diagnoseText(t.Context(), example.Input)
			if err != nil {
				t.Fatal(err)
			}
			untried = slices.DeleteFunc(untried, func(signal history.Ref) bool {
				return len(diagnosis.History.Bursts(signal, history.Anyone, history.Always)) > 0
			})
		}
	}
	for _, signal := range untried {
		t.Errorf("%s: it counts in no example", signal)
	}
}

func TestEveryCauseHasAdviceAnExampleAndANearMiss(t *testing.T) {
	for _, c := range checkedCatalogue(t).Conditions {
		if c.Kind == spec.Effect && (c.Prose().Explain == "" || len(c.Prose().Collect) == 0) {
			t.Errorf("%s: an effect must explain itself and say what to collect", c.ID)
		}
		if c.Kind != spec.Cause {
			continue
		}
		// The one healthy cause is in no incident, so its hit wants nothing.
		isHit := func(e spec.Example) bool {
			return slices.Contains(e.Want, c.ID) || c.Impact == spec.NoImpact && len(e.Want) == 0
		}
		if c.Prose().Explain == "" || len(c.Prose().Confirm) == 0 || len(c.Prose().Fix) == 0 {
			t.Errorf("%s: a cause needs explain, confirm and fix", c.ID)
		}
		if !slices.ContainsFunc(c.Examples, isHit) {
			t.Errorf("%s: no example wants it", c.ID)
		}
		if !slices.ContainsFunc(c.Examples, func(e spec.Example) bool { return !isHit(e) }) {
			t.Errorf("%s: no example is a near miss", c.ID)
		}
	}
}

func TestATrustedLoadReadsTheSameProseAndLinks(t *testing.T) {
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	catalog := checkedCatalogue(t)
	for _, checked := range catalog.Conditions {
		if !slices.Equal(catalog.LinksFrom(checked.ID), set.engine.Catalog.LinksFrom(checked.ID)) {
			t.Errorf("%s has other links when it is trusted", checked.ID)
		}
		if !reflect.DeepEqual(checked.Prose(), set.engine.Catalog.Get(checked.ID).Prose()) {
			t.Errorf("%s has other prose when it is trusted", checked.ID)
		}
	}
}

// A trusted load stops at "examples", so that key must be last, and one order makes rules easy to compare.
func TestRuleFilesAreNamedForTheirIDAndKeepOneKeyOrder(t *testing.T) {
	order := []string{}
	for field := range reflect.TypeFor[spec.Condition]().Fields() {
		order = append(order, field.Tag.Get("yaml"))
	}
	order[slices.Index(order, ",inline")] = "summary"
	order = slices.Insert(order, slices.Index(order, "settings"), "explain", "notes", "confirm", "warn", "fix", "collect")
	for _, c := range checkedCatalogue(t).Conditions {
		if path.Base(c.File) != c.ID+".yaml" {
			t.Errorf("%s holds the rule %s", c.File, c.ID)
		}
		text, err := embedded.ReadFile(c.File)
		if err != nil {
			t.Fatal(err)
		}
		places := each(regexp.MustCompile(`(?m)^(\w+):`).FindAllSubmatch(text, -1), func(m [][]byte) int { return slices.Index(order, string(m[1])) })
		if !slices.IsSorted(places) {
			t.Errorf("%s: put the keys in the order %v", c.File, order)
		}
	}
}

// Scripts and teams' rules name these ids, so none may be renamed, removed or change its kind.
func TestReleasedIDsStay(t *testing.T) {
	text, err := os.ReadFile("testdata/released/ids.txt")
	if err != nil {
		t.Fatal(err)
	}
	catalog := checkedCatalogue(t)
	for line := range strings.Lines(string(text)) {
		kind, id, _ := strings.Cut(strings.TrimSpace(line), " ")
		if c := catalog.Get(id); c == nil || string(c.Kind) != kind {
			t.Errorf("the %s %s is gone", kind, id)
		}
	}
}
