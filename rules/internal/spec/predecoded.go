package spec

import (
	"bytes"
	"encoding/gob"
	"hash/crc32"
	"io/fs"

	"go.yaml.in/yaml/v3"
)

// Decoding the built-in rules' YAML would be a third of the time of a short run, so it is done ahead.
// The YAML stays the only truth: a rule that has changed since is decoded anew.

// predecodedRule is a rule's early keys, and the checksum of the text that they were decoded from.
type predecodedRule struct {
	Sum       uint32
	Condition *Condition
}

// predecoded is the rules of one folder by their checksums.
type predecoded map[uint32]*Condition

// Predecode returns what [Folder.Predecoded] takes for these files.
func Predecode(files fs.FS) ([]byte, error) {
	names, err := ruleFiles(files)
	if err != nil {
		return nil, err
	}
	rules := make([]predecodedRule, len(names))
	for i, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		early := selectKeys(withoutExamples(text), false)
		rules[i].Sum = crc32.ChecksumIEEE(early)
		if err := yaml.Unmarshal(early, &rules[i].Condition); err != nil {
			return nil, err
		}
	}
	var out bytes.Buffer
	err = gob.NewEncoder(&out).Encode(rules)
	return out.Bytes(), err
}

// readPredecoded gives no rules if there are none, or if their types have changed.
func readPredecoded(encoded []byte) predecoded {
	var rules []predecodedRule
	if gob.NewDecoder(bytes.NewReader(encoded)).Decode(&rules) != nil {
		return nil
	}
	bySum := make(predecoded, len(rules))
	for _, rule := range rules {
		bySum[rule.Sum] = rule.Condition
	}
	return bySum
}

// decode returns the rule that has these early keys.
func (p predecoded) decode(early []byte) (*Condition, error) {
	if c := p[crc32.ChecksumIEEE(early)]; c != nil {
		return c, nil
	}
	c := &Condition{}
	return c, yaml.Unmarshal(early, c)
}
