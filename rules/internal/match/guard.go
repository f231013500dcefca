package match

import (
	"regexp/syntax"
	"slices"
	"strings"
)

// guard is what every match of a regexp holds, and is far quicker to look for. The zero value admits any text.
type guard struct {
	words []*Words // one of each
	runs  []*run   // all of them
}

func newGuard(tree *syntax.Regexp) guard {
	var g guard
	rarest := neededLiterals(tree)
	if rarest != nil {
		g.words = append(g.words, NewWords(rarest...))
	}
	if tree.Op != syntax.OpConcat {
		return g
	}
	const shortestRun = 5
	for _, part := range tree.Sub {
		if literals := neededLiterals(part); shortest(literals) > probeLen && !slices.Equal(literals, rarest) {
			g.words = append(g.words, NewWords(literals...))
		}
		if r := (&run{least: part.Min}); part.Op == syntax.OpRepeat && part.Min >= shortestRun && r.allowed.fill(part.Sub[0]) {
			g.runs = append(g.runs, r)
		}
	}
	return g
}

func (g *guard) admits(text []byte) bool {
	lacks := func(words *Words) bool { return !words.In(text) }
	lacksRun := func(r *run) bool { return !r.in(text) }
	return !slices.ContainsFunc(g.words, lacks) && !slices.ContainsFunc(g.runs, lacksRun)
}

// maxSpellings bounds the texts that a part of a regexp is spelled out to.
const maxSpellings = 32

// neededLiterals returns texts of which every match holds one, or nil if it knows none.
func neededLiterals(tree *syntax.Regexp) []string {
	all := spellings(tree)
	if shortest(all) > 0 {
		return all
	}
	switch tree.Op {
	case syntax.OpCapture, syntax.OpPlus:
		return neededLiterals(tree.Sub[0])
	case syntax.OpConcat:
		return rarestLiterals(tree.Sub)
	case syntax.OpAlternate:
		return literalsOfEach(tree.Sub, neededLiterals)
	default:
		return nil
	}
}

// spellings returns all that a regexp can match, or nil if that is too much. The parser turns
// "kafka.zk|kafka.server" into "kafka.(zk|server)", whose parts alone would be a poor guard.
func spellings(tree *syntax.Regexp) []string {
	switch tree.Op {
	case syntax.OpLiteral:
		literal := string(literalOf(tree))
		if literal == "" || strings.ContainsRune(literal, '\uFFFD') { // That also matches any broken byte.
			return nil
		}
		return []string{literal}
	case syntax.OpEmptyMatch, syntax.OpWordBoundary:
		return []string{""}
	case syntax.OpCapture:
		return spellings(tree.Sub[0])
	case syntax.OpAlternate:
		return literalsOfEach(tree.Sub, spellings)
	case syntax.OpConcat:
		all := []string{""}
		for _, part := range tree.Sub {
			all = joined(all, spellings(part))
		}
		return all
	default:
		return nil
	}
}

// joined returns each head with each tail, or nil if those are too many.
func joined(heads, tails []string) []string {
	if len(heads)*len(tails) > maxSpellings {
		return nil
	}
	var all []string
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

// rarestLiterals chooses the part of a sequence whose shortest literal is longest.
func rarestLiterals(parts []*syntax.Regexp) []string {
	var best []string
	for _, part := range parts {
		literals := neededLiterals(part)
		if shortest(literals) > shortest(best) {
			best = literals
		}
	}
	return best
}

func shortest(literals []string) int {
	if len(literals) == 0 {
		return 0
	}
	return len(slices.MinFunc(literals, func(a, b string) int { return len(a) - len(b) }))
}

func literalsOfEach(choices []*syntax.Regexp, literalsOf func(*syntax.Regexp) []string) []string {
	var all []string
	for _, choice := range choices {
		literals := literalsOf(choice)
		if len(literals) == 0 {
			return nil
		}
		all = append(all, literals...)
	}
	return all
}
