package redact

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// The fixture is a promise to those who have saved a map. Never edit it.
func TestVersion1MapIsReadAndExtended(t *testing.T) {
	tokens, err := LoadMap(filepath.Join("testdata", "map-v1.json"))
	if err != nil {
		t.Fatal(err)
	}
	got := redactLines(t, tokens, "topic=refunds, and orders for billing on mq1.example.com")[0]
	if want := "topic=topic-8, and topic-7 for group-2 on host-3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	path := filepath.Join(t.TempDir(), "map.json")
	if err := tokens.Save(path); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("saved as %v, %v; want mode 0600", info, err)
	}
	if tokens, err = LoadMap(path); err != nil {
		t.Fatal(err)
	}
	if got, want := redactLines(t, tokens, "refunds pay-tx")[0], "topic-8 txn-1"; got != want {
		t.Errorf("after saving, got %q, want %q", got, want)
	}
}

func TestRestoreEscapesForTheFormat(t *testing.T) {
	tokens := &Map{}
	tokens.set(name{group, `a<b>"c"`}, 1)
	tokens.set(name{topic, "orders"}, 1)
	tokens.set(name{host, "shop-kafka-2"}, 1)
	for text, want := range map[string]string{
		"Topic-1, topic-1-3, topic-12 and subtopic-1":   "orders, orders-3, topic-12 and subtopic-1",
		"host-1-kafka-node-2/server.log, host-1-node-3": "shop-kafka-2/server.log, shop-kafka-2-node-3",
		"consumer-group-1-7":                            `consumer-a<b>"c"-7`,
		`{"text": "a\ngroup-1"}`:                        `{"text": "a\na\u003cb\u003e\"c\""}`,
		"<!DOCTYPE html><p>group-1":                     "<!DOCTYPE html><p>a&lt;b&gt;&#34;c&#34;",
	} {
		if got := tokens.Restore(text).Text; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		``:                               "not a redaction map",
		`INFO started`:                   "not a redaction map",
		`{"version": 1}`:                 "not a redaction map",
		`{"tokens": {}}`:                 "not a redaction map",
		`{"version": 1, "tokens": {}} x`: "not a redaction map",
		`{"version": 1, "tokens": {}, "owner": "ann"}`:             "not a redaction map",
		`{"version": 1, "tokens": {"pet-1": "a"}}`:                 "not a redaction map",
		`{"version": 1, "tokens": {"host-x": "a"}}`:                "not a redaction map",
		`{"version": 1, "tokens": {"host-1": "a", "host-2": "a"}}`: "not a redaction map",
		`{"tokens": [], "later": true, "version": 2}`:              "has version 2",
	} {
		path := filepath.Join(t.TempDir(), "map.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := LoadMap(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	if _, err := LoadMap(t.TempDir()); err == nil {
		t.Error("a folder was taken for a map")
	}
}
