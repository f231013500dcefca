package rules_test

import (
	"archive/zip"
	"io/fs"
	"os"
	"path"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

// firstCatalogue returns the built-in rule files of the first release, which users may have copied.
func firstCatalogue(t *testing.T) fs.FS {
	t.Helper()
	archive, err := zip.OpenReader("testdata/released/catalog-1.zip")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = archive.Close() }) // It was only read.
	return archive
}

func loadFolder(t *testing.T, folder rules.Folder) *rules.Set {
	t.Helper()
	set, err := rules.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestReleasedRuleFilesStillPassTheirExamples(t *testing.T) {
	for _, folder := range []rules.Folder{
		{Name: "rules-1", Files: os.DirFS("testdata/released/rules-1")},
		{Name: "catalog-1", Files: firstCatalogue(t)},
	} {
		_, failures := loadFolder(t, folder).Test(t.Context())
		for _, failure := range failures {
			t.Error(failure)
		}
	}
}

func TestEachReleasedRuleLoadsAlone(t *testing.T) {
	catalogue := firstCatalogue(t)
	names, err := fs.Glob(catalogue, "*/*.yaml")
	if err != nil || len(names) != 116 {
		t.Fatalf("%d rule files, want 116 (%v)", len(names), err)
	}
	for _, name := range names {
		text, err := fs.ReadFile(catalogue, name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := rules.Load(site(string(text))); err != nil {
			t.Errorf("%s: %v", path.Base(name), err)
		}
	}
}

func TestCopiesOfReleasedRulesGiveTheSameVerdicts(t *testing.T) {
	copies := loadFolder(t, rules.Folder{Name: "catalog-1", Files: firstCatalogue(t)})
	gist := func(v rules.Verdict) rules.Verdict {
		return rules.Verdict{Cause: v.Cause, Node: v.Node, Status: v.Status}
	}
	for _, tc := range incidents {
		got, err := copies.Analyze(t.Context(), tc.input.inputs(), rules.Options{})
		if err != nil {
			t.Fatal(err)
		}
		want := analyze(t, tc.input, rules.Options{})
		if diff := cmp.Diff(gist(want.Verdict), gist(got.Verdict)); diff != "" {
			t.Errorf("%s (-built in +copies):\n%s", tc.name, diff)
		}
	}
}

func TestOnlyAReplacementExcusesABuiltInExample(t *testing.T) {
	const thief = "id: quiet\nkind: harmless\ntitle: t\nsignals: [{id: s, any: [No space left on device]}]\noverrides: [disk-full]\n" +
		"examples: [{name: n, want: [quiet], input: ERROR No space left on device}]"
	if _, failures := loadFolder(t, site(thief)).Test(t.Context()); len(failures) == 0 {
		t.Error("a new rule hides disk-full, and the built-in examples do not notice")
	}
}
