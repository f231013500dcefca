package spec

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func loadTrusted(t *testing.T, folder Folder) *Catalog {
	t.Helper()
	folder.BuiltIn, folder.Trusted = true, true
	catalog, err := Load(Vocabulary{}, folder)
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func TestPredecodedRulesEqualTheirYAML(t *testing.T) {
	encoded, err := os.ReadFile("../../catalog.gob")
	if err != nil {
		t.Fatal(err)
	}
	if len(readPredecoded(encoded)) == 0 {
		t.Fatal("catalog.gob cannot be read; run `go generate ./rules`")
	}
	files := os.DirFS("../../catalog")
	want, got := loadTrusted(t, Folder{Files: files}), loadTrusted(t, Folder{Files: files, Predecoded: encoded})
	ignored := cmp.Options{
		cmpopts.IgnoreUnexported(Condition{}), cmpopts.IgnoreFields(Condition{}, "ErrorTable"), cmpopts.IgnoreFields(Signal{}, "Condition"),
	}
	if diff := cmp.Diff(want.Conditions, got.Conditions, ignored); diff != "" {
		t.Errorf("run `go generate ./rules` (-YAML +catalog.gob):\n%s", diff)
	}
}

func TestARuleThatHasChangedIsReadFromItsYAML(t *testing.T) {
	files := fstest.MapFS{"a/x.yaml": {Data: []byte("id: x\ntitle: before\n")}}
	encoded, err := Predecode(files)
	if err != nil {
		t.Fatal(err)
	}
	files["a/x.yaml"].Data = []byte("id: x\ntitle: after\n")
	if got := loadTrusted(t, Folder{Files: files, Predecoded: encoded}).Get("x").Title; got != "after" {
		t.Errorf("got the title %q, want the new one", got)
	}
}
