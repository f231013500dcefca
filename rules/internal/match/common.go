package match

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"
)

//go:embed common.tsv
var commonTable string

// commonPatterns maps the name of a value to the ways in which Kafka writes it, the surest first.
var commonPatterns = sync.OnceValue(func() map[string][]func() *regexp.Regexp {
	patterns := map[string][]func() *regexp.Regexp{}
	for line := range strings.Lines(commonTable) {
		name, pattern, isRow := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		if isRow {
			patterns[name] = append(patterns[name], sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) }))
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
	for _, pattern := range commonPatterns()[name] {
		for i, line := range lines {
			if i > 0 && line == lines[i-1] {
				continue
			}
			if m := pattern().FindStringSubmatch(line); m != nil {
				return strings.TrimRight(strings.Join(m[1:], "-"), ".:")
			}
		}
	}
	return ""
}
