package scan

import (
	"math/rand/v2"
	"strings"
	"testing"

	"kafka-rca/parse"
)

func TestARememberedPrefixGivesWhatReadingItWould(t *testing.T) {
	stamps := []string{"[2026-03-02 04:11:09,120] INFO ", "2026-03-02 04:11:09,120 INFO "}
	parts := []string{
		"[ReplicaManager broker=1]", "[ReplicaManager broker=12]", "[ReplicaManager broker=1", "[ReplicaManager]", "[main-thread]",
		"[Consumer clientId=a]", "[GroupCoordinator 2]:", "broker=3", "KafkaConfig values:\n\tnode.id = 4", "KafkaConfig values:\n\tnode.id = 5",
	}
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for range 2000 {
		text.WriteString(stamps[random.IntN(len(stamps))])
		text.WriteString(parts[random.IntN(len(parts))] + " " + parts[random.IntN(len(parts))] + "\n")
	}
	var chunk parse.Chunk
	if err := parse.NewChunker(strings.NewReader(text.String()), parse.Options{}).Next(&chunk); err != nil {
		t.Fatal(err)
	}
	chunk.Parse()
	var known prefixes
	for i := range chunk.Records {
		r := &chunk.Records[i]
		wantWriter, wantNode := r.Origin()
		if writer, node := known.origin(r); writer != wantWriter || node != wantNode {
			t.Fatalf("%q: got %d and node %d, want %d and node %d", r.Lines[0].Text, writer, node, wantWriter, wantNode)
		}
	}
}
