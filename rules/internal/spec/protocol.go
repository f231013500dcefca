package spec

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// errorTableName is the file of the built-in catalogue that lists Kafka's protocol errors.
const errorTableName = "errors.tsv"

// ProtocolError is one of the error codes with which a broker answers.
type ProtocolError struct {
	Name, Code string
	Meaning    string   // one clause
	Spellings  []string // its name, and what each client library prints for it
}

// ErrorTable holds the protocol errors by name.
type ErrorTable map[string]*ProtocolError

// readErrorTable reads the table of the built-in folder. The file's first lines describe its format.
func readErrorTable(folders []Folder) (ErrorTable, error) {
	table := ErrorTable{}
	builtIn := slices.IndexFunc(folders, func(f Folder) bool { return f.BuiltIn })
	if builtIn < 0 {
		return table, nil
	}
	text, err := fs.ReadFile(folders[builtIn].Files, errorTableName)
	if errors.Is(err, fs.ErrNotExist) {
		return table, nil
	}
	var open *ProtocolError
	for line := range strings.Lines(string(text)) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		switch {
		case line[0] == '#':
		case len(cells) == 3 && cells[0] != "":
			open = &ProtocolError{Name: cells[0], Code: cells[1], Meaning: cells[2], Spellings: []string{cells[0]}}
			table[open.Name] = open
		case len(cells) >= 3 && cells[0] == "" && open != nil:
			open.Spellings = append(open.Spellings, cells[2:]...)
		default:
			return nil, fmt.Errorf("%s: cannot read the line %q", errorTableName, line)
		}
	}
	return table, err
}

// spellOut adds the spellings of the errors that a rule's signals name to the texts that they look for.
func (t ErrorTable) spellOut(c *Condition) (mistakes []error) {
	c.ErrorTable = t
	for i, s := range c.Signals {
		for j, name := range s.Errors {
			if t[name] != nil {
				s.Any = append(s.Any, t[name].Spellings...)
				continue
			}
			help := hint(name, slices.Sorted(maps.Keys(t)), "use Kafka's name for it, such as NOT_COORDINATOR")
			path := fmt.Sprintf("signals.%d.errors.%d", i, j)
			mistakes = append(mistakes, c.Mistake(path, "Kafka has no error %q; %s", name, help))
		}
	}
	return mistakes
}

// Find returns the error that a text spells, or nil. The longest spelling decides, as one can be part of another.
func (t ErrorTable) Find(text string) (found *ProtocolError) {
	longest := ""
	for _, e := range t {
		for _, spelling := range e.Spellings {
			isBetter := len(spelling) > len(longest) || len(spelling) == len(longest) && spelling < longest
			if isBetter && hasWords(text, spelling) {
				found, longest = e, spelling
			}
		}
	}
	return found
}

// hasWords reports whether text holds words, and not as a part of a longer name.
func hasWords(text, words string) bool {
	before, after, found := strings.Cut(text, words)
	const nameBytes = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"
	return found && strings.TrimRight(before, nameBytes) == before && strings.TrimLeft(after, nameBytes) == after
}
