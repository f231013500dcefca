package history

import (
	"slices"

	"kafka-rca/rules/internal/spec"
)

// Certainty is an answer that the input may leave open.
type Certainty uint8

// The answers.
const (
	Maybe Certainty = iota
	Yes
	No
)

// Has reports whether a version has a bug. That is open for an unknown version, and for a Confluent
// build of a line in which only some patches have it.
func (v Version) Has(bug *spec.Bug) Certainty {
	if len(v.numbers()) < 2 {
		return Maybe
	}
	fix := v.NearestFix(bug)
	if fix == "" {
		return No
	}
	began, fixed := v.reaches(bug.From), v.reaches(fix)
	switch {
	case began == No || fixed == Yes:
		return No
	case began == Yes && fixed == No:
		return Yes
	}
	return Maybe
}

// NearestFix returns the release with the fix in the version's own line, or else in the next line that
// has one. It is "" if the version is of a later line than all of them.
func (v Version) NearestFix(bug *spec.Bug) string {
	for _, release := range bug.FixedIn {
		if numbers := Version(release).numbers(); v.compareLine(numbers) <= 0 {
			return release
		}
	}
	return ""
}

// compareLine compares without the release's last number, which counts its patches.
func (v Version) compareLine(release []int) int {
	own, line := v.numbers(), release[:len(release)-1]
	return slices.Compare(own[:min(len(own), len(line))], line)
}

// reaches reports whether v is a release or a later one. Every version reaches "".
func (v Version) reaches(release string) Certainty {
	numbers := Version(release).numbers()
	lacksPatch := len(v.numbers()) == len(numbers)-1 && v.compareLine(numbers) == 0
	switch {
	case lacksPatch && numbers[len(numbers)-1] > 0:
		return Maybe
	case lacksPatch || v.Compare(release) >= 0:
		return Yes
	}
	return No
}
