package spec

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Folder is a tree of rule files.
type Folder struct {
	Name  string // put before each file's name in messages
	Files fs.FS
	// Trusted skips the checks and the examples, which is most of the time that loading takes.
	// It is for the embedded catalogue, which the tests load untrusted.
	Trusted bool
	BuiltIn bool
	// Predecoded spares a trusted folder most of its YAML. It is from [Predecode], and may be stale or empty.
	Predecoded []byte
}

// maxFileBytes is a hundred times the largest built-in rule.
const maxFileBytes = 1 << 20

// Load reads the folders in order. A rule replaces the one with its id from an earlier folder.
func Load(vocabulary Vocabulary, folders ...Folder) (*Catalog, error) {
	errorTable, err := readErrorTable(folders)
	if err != nil {
		return nil, err
	}
	byID := map[string]*Condition{}
	var mistakes []error
	for _, folder := range folders {
		conditions, errs := readFolder(folder, vocabulary)
		mistakes = append(mistakes, errs...)
		for _, c := range conditions {
			mistakes = append(mistakes, errorTable.spellOut(c)...)
		}
		mistakes = append(mistakes, addAll(byID, conditions)...)
	}
	catalog := newCatalog(byID)
	if slices.ContainsFunc(folders, func(f Folder) bool { return !f.Trusted }) {
		mistakes = append(mistakes, catalog.checkReferences(vocabulary)...)
	}
	if len(mistakes) > 0 {
		return nil, errors.Join(mistakes...)
	}
	return catalog, nil
}

// addAll adds the rules of one folder to those of the folders before it.
func addAll(byID map[string]*Condition, conditions []*Condition) (mistakes []error) {
	files := map[string]string{}
	for _, c := range conditions {
		if other, taken := files[c.ID]; taken && c.ID != "" {
			mistakes = append(mistakes, c.Mistake("id", "%s has the same id; rename one of them", other))
		}
		if replaced := byID[c.ID]; replaced != nil {
			c.replace(replaced)
		} else if len(c.Signals) == 0 && !c.BuiltIn { // Only the checks in Go can raise a rule without signals.
			const advice = `"signals" is missing; add one, such as {id: main, any: ["text from the log"]}`
			mistakes = append(mistakes, c.Mistake("signals", advice))
		}
		files[c.ID], byID[c.ID] = c.File, c
	}
	return mistakes
}

// isRuleFile ignores the case of the ending, as Windows does.
func isRuleFile(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".yaml" || ending == ".yml"
}

func ruleFiles(files fs.FS) (names []string, err error) {
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && isRuleFile(name):
			names = append(names, name)
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		err = errors.New("it holds no .yaml file")
	}
	return names, err
}

func readFolder(folder Folder, vocabulary Vocabulary) ([]*Condition, []error) {
	names, err := ruleFiles(folder.Files)
	if err != nil {
		return nil, []error{fmt.Errorf("%s: cannot load rules: %w", folder.Name, err)}
	}
	conditions, mistakes := make([]*Condition, len(names)), make([][]error, len(names))
	known := readPredecoded(folder.Predecoded)
	todo := make(chan int, len(names))
	for i := range names {
		todo <- i
	}
	close(todo)
	var readers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		readers.Go(func() {
			for i := range todo {
				conditions[i], mistakes[i] = readFile(folder, names[i], vocabulary, known)
			}
		})
	}
	readers.Wait()
	return slices.DeleteFunc(conditions, func(c *Condition) bool { return c == nil }), slices.Concat(mistakes...)
}

func readFile(folder Folder, name string, vocabulary Vocabulary, known predecoded) (*Condition, []error) {
	c := new(Condition).from(folder, name)
	if info, err := fs.Stat(folder.Files, name); err == nil && info.Size() > maxFileBytes {
		return nil, []error{c.Mistake("", "a rule file may hold 1 MiB at most")}
	}
	text, err := fs.ReadFile(folder.Files, name)
	if err != nil {
		return nil, []error{c.Mistake("", "%v", err)}
	}
	if folder.Trusted {
		decoded, err := decodeTrusted(text, known)
		if err != nil {
			return nil, []error{c.Mistake("", "%v", err)}
		}
		decoded.applyDefaults()
		return decoded.from(folder, name), nil
	}
	mistakes, readable := c.decodeStrictly(text)
	if !readable {
		return nil, mistakes
	}
	c.applyDefaults()
	return c, append(mistakes, c.check(vocabulary)...)
}

// from notes the file that c is read from.
func (c *Condition) from(folder Folder, name string) *Condition {
	c.File, c.BuiltIn, c.Family = path.Join(folder.Name, name), folder.BuiltIn, "custom"
	c.folder, c.name = folder.Files, name
	if folder.BuiltIn {
		c.Family = path.Dir(name)
	}
	return c
}

func (c *Condition) applyDefaults() {
	c.Subject = cmp.Or(c.Subject, OfNode)
	if c.IsFault() {
		c.Impact = cmp.Or(c.Impact, Degraded)
	}
	c.Impact = cmp.Or(c.Impact, NoImpact)
	c.Signals = slices.DeleteFunc(c.Signals, func(s *Signal) bool { return s == nil })
	for _, s := range c.Signals {
		s.Condition, s.Confidence = c, cmp.Or(s.Confidence, Confirmed)
		if s.Roles == nil {
			s.Roles = c.Roles
		}
	}
}
