package spec

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

func builtInErrors(t *testing.T) ErrorTable {
	t.Helper()
	table, err := readErrorTable([]Folder{{Files: os.DirFS("../../catalog"), BuiltIn: true}})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestTheErrorTableHasEveryCodeAndEachSpellingMeansOne(t *testing.T) {
	table := builtInErrors(t)
	codes := map[string]bool{"0": true}
	for _, e := range table {
		codes[e.Code] = true
		for _, spelling := range e.Spellings {
			if len(spelling) < MinLiteral {
				t.Errorf("%s: %q is too short for the matcher", e.Name, spelling)
			}
			if table.Find("failed: "+spelling+".") != e {
				t.Errorf("%q is not taken for %s", spelling, e.Name)
			}
		}
	}
	for code := -1; code < len(table); code++ {
		if !codes[strconv.Itoa(code)] {
			t.Errorf("the code %d is missing", code)
		}
	}
}

func TestAnErrorIsNotFoundInsideALongerName(t *testing.T) {
	if found := builtInErrors(t).Find("state=MY_POLICY_VIOLATION_COUNT"); found != nil {
		t.Errorf("found %s", found.Name)
	}
}

func TestAMisspeltErrorIsRefusedWithAHint(t *testing.T) {
	const rule = "id: mine\nkind: effect\ntitle: mine\nsignals:\n  - {id: main, errors: [NOT_COORDINATER]}\n"
	_, err := Load(Vocabulary{}, Folder{BuiltIn: true, Files: fstest.MapFS{
		"mine.yaml":    {Data: []byte(rule)},
		errorTableName: {Data: []byte("NOT_COORDINATOR\t16\tit moved\n")},
	}})
	if err == nil || !strings.Contains(err.Error(), "mine.yaml:5") || !strings.Contains(err.Error(), "NOT_COORDINATOR") {
		t.Errorf("got %v, want the line and the right name", err)
	}
}
