package storedids_test

import (
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

func stored(node, cluster string) string {
	return "version=1\nnode.id=" + node + "\ncluster.id=" + cluster + "\n"
}

func TestStoredIDsAreCompared(t *testing.T) {
	const settings = "process.roles=broker\nnode.id=2\nlog.dirs=/data\n"
	checktest.Run(t,
		checktest.Case{
			Name:  "two clusters",
			Input: checktest.Files{"a/meta.properties": stored("1", "aaa"), "b/meta.properties": stored("2", "bbb")},
			Want:  []string{"cluster-id-mismatch, ongoing"},
			Says:  "2 different clusters",
		},
		checktest.Case{Name: "one cluster", Input: checktest.Files{"a/meta.properties": stored("1", "aaa"), "b/meta.properties": stored("2", "aaa")}},
		checktest.Case{
			Name:  "a node's settings and its data",
			Input: checktest.Files{"a/meta.properties": stored("1", "aaa"), "a/server.properties": settings},
			Want:  []string{"node-id-mismatch on the broker, ongoing"},
		},
		checktest.Case{Name: "another node's settings", Input: checktest.Files{"a/meta.properties": stored("1", "aaa"), "b/server.properties": settings}},
	)
}
