package match

import (
	"math/rand/v2"
	"regexp"
	"regexp/syntax"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAGuardHoldsWhatEveryMatchNeeds(t *testing.T) {
	for source, want := range map[string][]string{
		`in dir (\S+) at`:         {"in dir "},
		`(?:leader|replica) \d+`:  {"leader", "replica"},
		`kafka\.zk|kafka\.server`: {"kafka.zk", "kafka.server"},
		`leader|\d+`:              nil,
		`(?:leader )?\d+`:         nil,
		`(?i)leader`:              nil,
	} {
		tree, err := syntax.Parse(source, syntax.Perl)
		if err != nil {
			t.Fatal(err)
		}
		diff := cmp.Diff(want, neededLiterals(tree))
		if diff != "" {
			t.Errorf("%s: %s", source, diff)
		}
	}
}

func TestAGuardNeedsEachLongLiteralAndRun(t *testing.T) {
	guard := newPattern(`(?:server|client)\.log\W+Permission denied.*[0-9a-f]{6}`).plan().guard
	for text, want := range map[string]bool{
		"server.log: Permission denied 12ab34": true,
		"server.log: Permission denied 12 b34": false,
		"/etc/motd: Permission denied 12ab34":  false,
	} {
		if guard.admits([]byte(text)) != want {
			t.Errorf("%q: want %t", text, want)
		}
	}
}

func TestAGuardNeverChangesAMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	join := func(parts []string, count int) string {
		var text strings.Builder
		for range count {
			text.WriteString(parts[random.IntN(len(parts))])
		}
		return text.String()
	}
	parts := []string{"ab", "c", "|", "(ab|ca)", "(?:bc)+", "(?:ac)?", "b*", `\d`, `\d{2}`, `[ab]{1,2}`, "[ab]+?", "(?i:ab)", "(a|)", `\b`, `\x{FFFD}`,
		`[a-c]{5}`, `[^c]{5,}`, "(?:abcab|bcabc)"}
	for range 1000 {
		source := join(parts, 1+random.IntN(4))
		plain, guarded := regexp.MustCompile(source), newPattern(source)
		for range 30 {
			text := []byte(join([]string{"a", "b", "c", "AB", "1", " ", "\xff", "abcab", "é"}, random.IntN(8)))
			if guarded.matches(text) != plain.Match(text) {
				t.Fatalf("%s in %q: the guard changed the answer", source, text)
			}
		}
	}
}
