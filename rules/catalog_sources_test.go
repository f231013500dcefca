package rules

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// hole stands for a value that a statement puts into its message.
const hole = "§"

var (
	sourceFile = regexp.MustCompile(`\.(java|scala|sh|bat)$`)
	testFolder = regexp.MustCompile(`^(tests?|jmh-benchmarks)$`)
	// continued joins a string that is written in pieces.
	continued = regexp.MustCompile(`"\s*\+\s*[sf]?"`)
	// inserted is a value in a message, as Java, Scala, SLF4J and the shell write one.
	inserted = regexp.MustCompile(`"\s*\+[^"]*?(\+\s*s?"|$)|\+\s*s?"|\$\{[^}]*\}|\$\w+|%[sd]|\{\}`)
	// nameLike is a word that may have come from a value: a setting, a path, a number or a code.
	nameLike = regexp.MustCompile(`[\w/]*(\w\.\w|[/_\d]|[A-Z]{4})[\w./-]*`)
	// thrown is an exception's class, which the JVM puts before its message.
	thrown = regexp.MustCompile(`^[\w.$]*(Exception|Error):( |$)`)
	// added is what the logging puts around a message: the end of a prefix, and the logger.
	added = regexp.MustCompile(`^\][,:]? | \(kafka\.[\w.]*\)?$`)
)

// A text that is in no release matches nothing, and no example can show that. KAFKA_SOURCES lists
// folders, as PATH does, that hold the sources of Kafka's and ZooKeeper's releases.
func TestKafkaSaysWhatSignalsLookFor(t *testing.T) {
	folders := filepath.SplitList(os.Getenv("KAFKA_SOURCES"))
	if len(folders) == 0 {
		t.Skip("set KAFKA_SOURCES to run it")
	}
	statements := statementsIn(t, folders)
	for _, c := range checkedCatalogue(t).Conditions {
		t.Run(c.Family+"/"+c.ID, func(t *testing.T) {
			for _, s := range c.Signals {
				if source := cmp.Or(s.WordsOf, c.WordsOf); source != "" && source != "Kafka" {
					continue
				}
				for _, literal := range s.Any {
					isFromTable := slices.ContainsFunc(s.Errors, func(name string) bool { return slices.Contains(c.ErrorTable[name].Spellings, literal) })
					if !isFromTable && !canWrite(statements, literal) {
						t.Errorf(`signal %s: %q is in no release; correct it, or say whose it is with "source"`, s.ID, literal)
					}
				}
			}
		})
	}
}

func TestATextMayHaveValuesButNoWordsThatItsStatementLacks(t *testing.T) {
	statements := strings.Join(statementLines(`class FullException {}
		warn(s"Truncating $partition to offset ${offset} below " +
		  "high watermark")
		throw new FullException("No room in " + dir.getPath() + " for a segment");`), "\n")
	for literal, want := range map[string]bool{
		"below high watermark":            true,
		"to offset 0 below":               true,
		"FullException: No room in":       true,
		"room in /data/kafka for a":       true,
		"is below high watermark":         false,
		"EmptyException: No room in":      false,
		"Truncating partition to offset ": false,
	} {
		if got := canWrite(statements, literal); got != want {
			t.Errorf("%q: got %t, want %t", literal, got, want)
		}
	}
}

// statementsIn returns each distinct line with a string or a class's name in it.
func statementsIn(t *testing.T, folders []string) string {
	t.Helper()
	lines, seen := map[string]bool{}, map[string]bool{}
	read := func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && testFolder.MatchString(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || !sourceFile.MatchString(name):
			return nil
		}
		text, err := os.ReadFile(name)
		if !seen[string(text)] { // Most files are the same from one release to the next.
			seen[string(text)] = true
			for _, line := range statementLines(string(text)) {
				lines[line] = true
			}
		}
		return err
	}
	for _, folder := range folders {
		if err := filepath.WalkDir(folder, read); err != nil {
			t.Fatal(err)
		}
	}
	return strings.Join(slices.Collect(maps.Keys(lines)), "\n")
}

func statementLines(code string) (lines []string) {
	for line := range strings.SplitSeq(continued.ReplaceAllString(code, ""), "\n") {
		line = strings.TrimSpace(line)
		isComment := strings.HasPrefix(line, "//") || strings.HasPrefix(line, "*")
		if !isComment && (strings.Contains(line, `"`) || strings.Contains(line, "class ") || strings.HasPrefix(line, "echo ")) {
			lines = append(lines, inserted.ReplaceAllString(line, hole))
		}
	}
	return lines
}

// canWrite reports whether a statement has a text, perhaps with values in the places of its names.
func canWrite(statements, literal string) bool {
	class := thrown.FindString(literal)
	if !strings.Contains(statements, strings.TrimRight(class, ": ")) {
		return false
	}
	message := added.ReplaceAllString(strings.TrimPrefix(literal, class), "")
	if message == nameLike.FindString(message) { // A hole alone would be found anywhere.
		return strings.Contains(statements, message) || strings.Contains(statements, message[strings.LastIndexByte(message, '.')+1:])
	}
	return slices.ContainsFunc(withHoles(message), func(form string) bool { return strings.Contains(statements, form) })
}

// withHoles returns a text with every choice of its names replaced.
func withHoles(text string) (forms []string) {
	name := nameLike.FindStringIndex(text)
	if name == nil {
		return []string{text}
	}
	for _, rest := range withHoles(text[name[1]:]) {
		forms = append(forms, text[:name[1]]+rest, text[:name[0]]+hole+rest)
	}
	return forms
}
