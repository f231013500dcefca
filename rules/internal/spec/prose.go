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

// lateKeys are those that a trusted rule has decoded only when they are asked for.
var lateKeys = []string{"summary", "explain", "notes", "confirm", "warn", "fix", "collect", "leads_to"}

// Prose returns the rule's texts.
func (c *Condition) Prose() *Prose {
	if c.readLate != nil {
		c.readLate()
	}
	return &c.Written
}

// effects returns the rule's leads_to.
func (c *Condition) effects() []Link {
	if c.readLate != nil {
		c.readLate()
	}
	return c.LeadsTo
}

// decodeTrusted leaves out the examples, and reads the late keys only when they are asked for. Those are two
// thirds of the catalogue, and a report needs them of a few rules.
func decodeTrusted(text []byte, known predecoded) (*Condition, error) {
	text = withoutExamples(text)
	c, err := known.decode(selectKeys(text, false))
	c.readLate = sync.OnceFunc(func() {
		var late struct {
			Written Prose  `yaml:",inline"`
			LeadsTo []Link `yaml:"leads_to"`
		}
		_ = yaml.Unmarshal(selectKeys(text, true), &late) // The tests read every trusted file strictly.
		c.Written, c.LeadsTo = late.Written, late.LeadsTo
	})
	return c, err
}

func withoutExamples(text []byte) []byte {
	text, _, _ = bytes.Cut(text, []byte("\nexamples:"))
	return text
}

// selectKeys returns the lines of the late keys, or of the others.
func selectKeys(text []byte, late bool) []byte {
	kept := make([]byte, 0, len(text))
	isLate := false
	for line := range bytes.Lines(text) {
		opensKey := line[0] >= 'a' && line[0] <= 'z'
		if opensKey {
			key, _, _ := bytes.Cut(line, []byte(":"))
			isLate = slices.Contains(lateKeys, string(key))
		}
		if isLate == late {
			kept = append(kept, line...)
		}
	}
	return kept
}
