package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// BenchmarkManyGroups runs the whole command on --describe --all-groups for 200,000 groups of one row.
func BenchmarkManyGroups(b *testing.B) {
	for _, mix := range []struct {
		name           string
		laggingPercent int
	}{{"healthy", 1}, {"lagging", 95}} {
		input := writeAllGroups(b, 200_000, mix.laggingPercent)
		for _, format := range []string{"text", "json"} {
			b.Run(mix.name+"/"+format, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if code := run([]string{input, "--format", format, "-o", os.DevNull}); code != exitOK {
						b.Fatalf("exit code %d", code)
					}
				}
			})
		}
	}
}

// writeAllGroups writes a table for each group, with its own header, as Kafka does. It returns the file's path.
func writeAllGroups(tb testing.TB, groups, laggingPercent int) string {
	tb.Helper()
	const layout = "%-15v %-15v %-10v %-15v %-15v %-15v %-61v %-15v %v\n"
	file, err := os.Create(filepath.Join(tb.TempDir(), "groups.txt"))
	if err != nil {
		tb.Fatal(err)
	}
	out := bufio.NewWriter(file) // It keeps its first error for Flush.
	for i := range groups {
		group, current, lag := fmt.Sprintf("app-%06d", i), 100_000+i, i%4
		if i%100 < laggingPercent {
			lag = 1000 + i*7919%90_000
		}
		client := "consumer-" + group + "-1"
		member := client + "-6bca1dde-6b14-44fd-b2dd-002b26ba3f89"
		_, _ = fmt.Fprintf(out, "\n"+layout, "GROUP", "TOPIC", "PARTITION", "CURRENT-OFFSET", "LOG-END-OFFSET", "LAG", "CONSUMER-ID", "HOST", "CLIENT-ID")
		_, _ = fmt.Fprintf(out, layout, group, fmt.Sprint("topic-", i%500), 0, current, current+lag, lag, member, "/192.0.2.9", client)
	}
	if err := errors.Join(out.Flush(), file.Close()); err != nil {
		tb.Fatal(err)
	}
	return file.Name()
}
