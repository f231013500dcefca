package redact

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"kafka-rca/cmd/kafka-rca/internal/outfile"
)

// mapVersion is the format that Save writes. LoadMap must read every earlier one for good.
const mapVersion = 1

// Map says what each token stands for. The zero value is an empty map.
type Map struct {
	byName map[name]string
	last   map[kind]int // the highest number given out
}

type mapFile struct {
	Version int               `json:"version"`
	Tokens  map[string]string `json:"tokens"`
}

// tokenFor returns a name's token. A new one is never a text that isName accepts, so that a
// topic called topic-1 is not passed off as hidden.
func (m *Map) tokenFor(n name, isName func(string) bool) string {
	if token := m.byName[n]; token != "" {
		return token
	}
	for number := m.last[n.kind] + 1; m.byName[n] == ""; number++ {
		if !isName(tokenOf(n.kind, number)) {
			m.set(n, number)
		}
	}
	return m.byName[n]
}

func tokenOf(k kind, number int) string { return fmt.Sprintf("%s-%d", k, number) }

func (m *Map) set(n name, number int) {
	if m.byName == nil {
		m.byName, m.last = map[name]string{}, map[kind]int{}
	}
	m.byName[n], m.last[n.kind] = tokenOf(n.kind, number), max(m.last[n.kind], number)
}

// LoadMap reads a saved map. It returns an empty one if there is no such file.
func LoadMap(path string) (*Map, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return &Map{}, nil
	} else if err != nil {
		return nil, err
	}
	notAMap := fmt.Errorf("%q is not a redaction map, and was left as it is; choose another name", path)
	// maxBytes is room for a million names. It keeps a log that was named by mistake out of memory.
	const maxBytes = 64 << 20
	if !info.Mode().IsRegular() || info.Size() > maxBytes {
		return nil, notAMap
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var saved mapFile
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields() // Saving would drop them.
	err = decoder.Decode(&saved)
	if saved.Version > mapVersion {
		return nil, fmt.Errorf("%q has version %d, and this release reads up to version %d; "+
			"use a newer kafka-rca, or choose another name", path, saved.Version, mapVersion)
	}
	if err != nil || !json.Valid(text) || saved.Version < 1 || saved.Tokens == nil {
		return nil, notAMap
	}
	m := &Map{}
	for token, text := range saved.Tokens {
		word, digits, _ := strings.Cut(token, "-")
		number, _ := strconv.ParseUint(digits, 10, 30) // What is no number fails the comparison below.
		n := name{kind(word), text}
		if !slices.Contains(kinds, n.kind) || token != tokenOf(n.kind, int(number)) || text == "" || m.byName[n] != "" {
			return nil, notAMap
		}
		m.set(n, int(number))
	}
	return m, nil
}

// Len returns the number of names.
func (m *Map) Len() int { return len(m.byName) }

// Save writes the map for its owner's eyes only. A failure leaves an earlier map whole.
func (m *Map) Save(path string) error {
	saved := mapFile{Version: mapVersion, Tokens: map[string]string{}}
	for n, token := range m.byName {
		saved.Tokens[token] = n.text
	}
	text, err := json.MarshalIndent(saved, "", "  ")
	if err != nil {
		return err
	}
	return outfile.Bytes(path, 0o600, append(text, '\n'))
}
