package parse

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// indented is document as jq prints it.
func indented(document string) string {
	var out bytes.Buffer
	if err := json.Indent(&out, []byte(document), "", "  "); err != nil {
		panic(err)
	}
	return out.String()
}

func logDirCases() []dumpCase {
	const online = `{"partitions":[{"partition":"t-0","size":3,"offsetLag":0,"isFuture":false},` +
		`{"partition":"t-1","size":4,"offsetLag":9,"isFuture":true}],"error":null,"logDir":"/a"}`
	const offline = `{"logDir":"/b","error":"a.KafkaStorageException","partitions":[]}`
	const output = `{"brokers":[{"broker":1,"logDirs":[` + online + "," + offline + `]}],"version":1}`
	want := func(first, second int) []Dump {
		return []Dump{
			&LogDir{on(first), 1, "/a", "", 7},
			&LogDirReplicas{on(first), 1, "/a", []LogDirReplica{{"t", 0, 3, 0, false}, {"t", 1, 4, 9, true}}},
			&LogDir{on(second), 1, "/b", "a.KafkaStorageException", 0},
		}
	}
	return []dumpCase{
		{"one line", lines("Querying brokers for log directories information", "Received log directory information from brokers 1", output), want(3, 3)},
		{"pretty-printed", indented(output), want(22, 26)},
		{"a directory that is cut short has no size", `{"brokers":[{"broker":1,"logDirs":[` + offline + `,{"logDir":"/a","partitions":[{"partition":"t-0","size":3},{"part`,
			want(1, 1)[2:]},
	}
}

func TestLogDirs(t *testing.T) { runDumpCases(t, logDirCases()) }

func TestLogDirsOfALargeClusterAreSummedPastTheRowLimit(t *testing.T) {
	const count, maxRows = 120_000, 10
	replica := `{"partition":"a-topic-with-a-long-name-1","size":2,"offsetLag":0,"isFuture":false}`
	list := strings.Repeat(replica+",", count-1) + replica
	dumps, dropped, err := readDumps(fmt.Sprintf(`{"brokers":[{"broker":1,"logDirs":[{"partitions":[%s],"logDir":"/a"}]}]}`, list), maxRows)
	if err != nil || len(dumps) != 2 {
		t.Fatalf("got %d dumps and error %v, want 2", len(dumps), err)
	}
	size, kept := dumps[0].(*LogDir).Bytes, len(dumps[1].(*LogDirReplicas).Replicas)
	if size != 2*count || kept != maxRows || dropped != count-maxRows {
		t.Errorf("got %d bytes, %d replicas kept and %d dropped", size, kept, dropped)
	}
}
