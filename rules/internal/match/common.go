package match

import (
	"bytes"
	_ "embed"
	"strings"
	"sync"
)

//go:embed common.tsv
var commonTable string

// commonPatterns maps the name of a value to the ways in which Kafka writes it, the surest first.
var commonPatterns = sync.OnceValue(func() map[string][]*pattern {
	patterns := map[string][]*pattern{}
	for line := range strings.Lines(commonTable) {
		name, source, isRow := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		if isRow {
			patterns[name] = append(patterns[name], newPattern(source))
		}
	}
	return patterns
})

// CommonValue finds a directory, partition, topic or group in lines. Kafka names these in the same few
// ways everywhere, so no rule has to capture them.
func CommonValue(name string, lines ...string) string {
	if name == "topic" {
		if partition := CommonValue("partition", lines...); partition != "" {
			return partition[:strings.LastIndexByte(partition, '-')]
		}
	}
	for _, p := range commonPatterns()[name] {
		for i, line := range lines {
			if i > 0 && line == lines[i-1] {
				continue
			}
			groups := p.groups([]byte(line))
			if groups != nil {
				return strings.TrimRight(string(bytes.Join(groups[1:], []byte("-"))), ".:")
			}
		}
	}
	return ""
}
