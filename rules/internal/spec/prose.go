package spec

import (
	"bytes"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Prose is what a rule says to the reader.
type Prose struct {
	Summary []Text `yaml:"summary"`
	Explain string `yaml:"explain"`
	Notes   []Text `yaml:"notes"`
	Confirm []Text `yaml:"confirm"`
	Warn    []Text `yaml:"warn"`
	Fix     []Text `yaml:"fix"`
	Collect []Text `yaml:"collect"`
}

var proseKeys = []string{"summary", "explain", "notes", "confirm", "warn", "fix", "collect"}

// Prose returns the rule's texts.
func (c *Condition) Prose() *Prose {
	if c.readProse != nil {
		c.readProse()
	}
	return &c.Written
}

// decodeTrusted leaves out the examples, and reads the prose only when it is asked for. Those are two
// thirds of the catalogue, and a report needs the prose of a few rules.
func (c *Condition) decodeTrusted(text []byte) error {
	text, _, _ = bytes.Cut(text, []byte("\nexamples:"))
	c.readProse = sync.OnceFunc(func() {
		_ = yaml.Unmarshal(text, &c.Written) // The tests read every trusted file strictly.
	})
	return yaml.Unmarshal(withoutProse(text), c)
}

func withoutProse(text []byte) []byte {
	kept := make([]byte, 0, len(text))
	inProse := false
	for line := range bytes.Lines(text) {
		opensKey := line[0] >= 'a' && line[0] <= 'z'
		if opensKey {
			key, _, _ := bytes.Cut(line, []byte(":"))
			inProse = slices.Contains(proseKeys, string(key))
		}
		if !inProse {
			kept = append(kept, line...)
		}
	}
	return kept
}
