package redact

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zip"

	"kafka-rca/rules"
)

const samplesFolder = "../../../../samples"

// files is a bundle: each file's text by its name.
type files map[string]string

func (f files) inputs() iter.Seq[rules.Input] {
	return func(yield func(rules.Input) bool) {
		for _, name := range slices.Sorted(maps.Keys(f)) {
			if !yield(rules.Input{Name: name, Body: io.NopCloser(strings.NewReader(f[name]))}) {
				return
			}
		}
	}
}

func redactBundle(t *testing.T, r *Redactor, inputs iter.Seq[rules.Input]) (files, *Outcome) {
	t.Helper()
	var packed bytes.Buffer
	outcome, err := r.Bundle(&packed, inputs)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	unpacked := files{}
	for _, member := range archive.File {
		body, err := member.Open()
		if err != nil {
			t.Fatal(err)
		}
		text, err := io.ReadAll(body)
		if err != nil {
			t.Fatal(err)
		}
		unpacked[member.Name] = string(text)
	}
	return unpacked, outcome
}

func TestABundleKeepsWhatTheDiagnosisNeeds(t *testing.T) {
	got, outcome := redactBundle(t, newRedactor(t, &Map{}, "Acme"), files{
		"/srv/../shop-kafka-2/server.log":    "topic=space: No space left on device (com.acme.till.AcmeListener)\n",
		"/srv/../shop-kafka-2/server.log.gz": "at /mnt/warehouse, as my-topic-1\n",
		"pods.txt":                           "NAME READY STATUS RESTARTS AGE\nshop-kafka-2 0/1 OOMKilled 4 9m\n",
		"heap.bin":                           "\x00\x01\x02\x03\x04\x05\x06 space",
		"key.json":                           `{"version": 1, "tokens": {"topic-1": "space"}}`,
	}.inputs())
	want := files{
		"srv/host-1-kafka-node-2/server.log":    "topic=topic-2: No space left on device (com.name-2.till.name-1)\n",
		"srv/host-1-kafka-node-2/server(2).log": "at /mnt/warehouse, as my-topic-1\n",
		"pods.txt":                              "NAME READY STATUS RESTARTS AGE\nhost-1-kafka-node-2 0/1 OOMKilled 4 9m\n",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if len(outcome.Problems) != 2 || !slices.Equal(outcome.Ordinary, []string{"space"}) ||
		!slices.Contains(outcome.Suspects, "warehouse") || slices.Contains(outcome.Suspects, "acme") {
		t.Errorf("got %+v", outcome)
	}
}

func TestACPUTimeIsNoUser(t *testing.T) {
	const times = " [Times: user=0,01 sys=0,00, real=0,02 secs]\nGC(3) User=1,25s Sys=0,00s Real=0,01s\n [Times: user=0.01 sys=0.00]\n"
	got, _ := redactBundle(t, newRedactor(t, &Map{}), files{"gc.log": times + "user=4711, ok\nuser=4712,5 ok\n"}.inputs())
	if diff := cmp.Diff(files{"gc.log": times + "user=principal-1, ok\nuser=principal-2,5 ok\n"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestNamesThatKafkaBuildsFromOthersStayJoined(t *testing.T) {
	const text = "[archive|task-0] groupId=connect-archive]\n" +
		"groupId=tally] stream-client [tally-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] partition tally-by-shop-repartition-3\n"
	const want = "[connector-1|task-0] groupId=connect-connector-1]\n" +
		"groupId=group-1] stream-client [group-1-0b5e7a52-8c1d-4f0e-9a77-3d2f6c1e4b90] partition group-1-name-1-repartition-3\n"
	tokens := &Map{}
	for range 2 { // The second time, the map has the tokens.
		got, _ := redactBundle(t, newRedactor(t, tokens), files{"app.log": text}.inputs())
		if diff := cmp.Diff(want, got["app.log"]); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
	if got := tokens.Restore(want).Text; got != text {
		t.Errorf("restored as %q", got)
	}
}

func TestALabelSaysWhatRunsInAPod(t *testing.T) {
	for pod, want := range map[string]string{
		"shop-broker-2": "-kafka-node-2", "shop-zookeeper-0": "-zookeeper", "shop-kafka-exporter-7d9f": "-kafka-exporter",
		"shop-connect-1": "-connect", "shop-pool-3": "-app-3", "web": "-app",
	} {
		if got := podLabel(pod); got != want {
			t.Errorf("%s: got %q, want %q", pod, got, want)
		}
	}
}

func TestASecretIsFoundAcrossTwoBlocks(t *testing.T) {
	const pair = "- name: DB_PASSWORD\n  value: tulip\n"
	for _, spare := range []int{0, 10, 20, 30} {
		text := strings.Repeat("\n", sniffBytes+blockBytes-spare) + pair
		got, _ := redactBundle(t, newRedactor(t, &Map{}), files{"pod.yaml": text}.inputs())
		if want := strings.Replace(text, "tulip", "[hidden]", 1); got["pod.yaml"] != want {
			t.Errorf("with %d bytes to spare, it ends in %q", spare, strings.TrimSpace(got["pod.yaml"]))
		}
	}
}

func TestWhatWasOnlyPartlyCopiedIsListed(t *testing.T) {
	long := strings.Repeat("~", maxLineBytes+3*blockBytes)
	got, outcome := redactBundle(t, newRedactor(t, &Map{}), func(yield func(rules.Input) bool) {
		broken := io.MultiReader(strings.NewReader("first\n"), iotest.ErrReader(errors.New("cut short")))
		_ = yield(rules.Input{Name: "a.log", Body: io.NopCloser(broken)}) &&
			yield(rules.Input{Name: "b.log", Body: io.NopCloser(strings.NewReader(long + "\nsecond\n"))})
	})
	want := []Problem{{"a.log", "only its start was copied: cut short"}, {"b.log", "1 line(s) longer than 8 MiB lost their end"}}
	if diff := cmp.Diff(want, outcome.Problems); diff != "" || got["a.log"] != "first\n" || strings.TrimLeft(got["b.log"], "~") != "\nsecond\n" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTooManyNamesAreRefused(t *testing.T) {
	r, err := New(&Map{}, Options{MaxNames: 2})
	if err != nil {
		t.Fatal(err)
	}
	_, err = r.Bundle(io.Discard, files{"a.log": "topic=alder topic=birch topic=cedar\n"}.inputs())
	if err == nil || !strings.Contains(err.Error(), "--max-names") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkBundle(b *testing.B) {
	log, err := os.ReadFile(samplesFolder + "/rolling-restart/broker-1/server.log")
	if err != nil {
		b.Fatal(err)
	}
	input := files{"server.log": strings.Repeat(string(log), 200)}
	b.SetBytes(int64(len(input["server.log"])))
	for b.Loop() {
		if _, err := newRedactor(b, &Map{}).Bundle(io.Discard, input.inputs()); err != nil {
			b.Fatal(err)
		}
	}
}
