package spec

import (
	"fmt"
	"regexp"
)

// Bug is a bug with a known fix, which a signal shows. Its versions are Apache Kafka's.
type Bug struct {
	ID      string   `yaml:"id"`
	What    string   `yaml:"what"`
	From    string   `yaml:"from"`     // the first release that has it; "" if that is not known
	FixedIn []string `yaml:"fixed_in"` // the first release of each line that has the fix, the oldest first
}

// BugValues are the placeholders that a signal with a bug gives to its rule's texts.
var BugValues = []string{"bug", "what", "fixed_in", "runs"}

var releasePattern = regexp.MustCompile(`^\d+(\.\d+){2,3}$`)

// checkBug returns the placeholders that the bug gives, which may be nil.
func (c *checker) checkBug(path string, bug *Bug) []string {
	if bug == nil {
		return nil
	}
	const badRelease = "%q is no release; write one such as 3.5.2"
	c.require(bug.ID != "" && bug.What != "" && len(bug.FixedIn) > 0, path, `a bug needs "id", "what" and "fixed_in"`)
	c.require(bug.From == "" || releasePattern.MatchString(bug.From), path+".from", badRelease, bug.From)
	for i, release := range bug.FixedIn {
		c.require(releasePattern.MatchString(release), fmt.Sprintf("%s.fixed_in.%d", path, i), badRelease, release)
	}
	return BugValues
}
