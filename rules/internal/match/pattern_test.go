package match

import (
	"math/rand/v2"
	"regexp"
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
		diff := cmp.Diff(want, newPattern(source).plan().guard.all)
		if diff != "" {
			t.Errorf("%s: %s", source, diff)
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
	parts := []string{"ab", "c", "|", "(ab|ca)", "(?:bc)+", "(?:ac)?", "b*", `\d`, `\d{2}`, `[ab]{1,2}`, "[ab]+?", "(?i:ab)", "(a|)", `\b`, `\x{FFFD}`}
	for range 300 {
		source := join(parts, 1+random.IntN(4))
		plain, guarded := regexp.MustCompile(source), newPattern(source)
		for range 30 {
			text := []byte(join([]string{"a", "b", "c", "AB", "1", " ", "\xff"}, random.IntN(8)))
			if guarded.matches(text) != plain.Match(text) {
				t.Fatalf("%s in %q: the guard changed the answer", source, text)
			}
		}
	}
}
