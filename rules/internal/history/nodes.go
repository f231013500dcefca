package history

import (
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/spec"
)

// Servers returns the brokers and controllers whose logs are in the input and give an id.
func (h *History) Servers() []Subject {
	var servers []Subject
	for _, log := range h.Logs {
		if log.Writer.IsNode() {
			servers = append(servers, log.Writer)
		}
	}
	return slices.Compact(servers)
}

// IsController reports whether a server is a dedicated controller, and no broker.
func (h *History) IsController(server Subject) bool {
	roles, ok := h.Settings.Get("process.roles", server, Time{})
	if ok && roles.Of == server {
		return slices.Equal(roles.List(), []string{"controller"})
	}
	// A broker that is no voter knows that the voters are no brokers, as the two kinds of cluster do not mix.
	id, named := server.ID()
	return ok && named && len(roles.List()) == 1 && slices.Contains(h.Voters(Time{}), id)
}

// Voters returns the ids of the KRaft quorum at a time, from a config or a quorum dump.
func (h *History) Voters(at Time) []int {
	setting, _ := h.Settings.Get("controller.quorum.voters", Anyone, at)
	ids := VoterIDs(setting)
	if statuses := DumpsOf[*parse.QuorumStatus](h.Dumps, Always); len(ids) == 0 && len(statuses) > 0 {
		return statuses[len(statuses)-1].Is.Voters
	}
	return ids
}

// VoterIDs returns the sorted ids in a value of controller.quorum.voters.
func VoterIDs(setting Setting) (ids []int) {
	for _, voter := range setting.List() {
		id, _, _ := strings.Cut(voter, "@")
		ids = append(ids, IDs(id)...)
	}
	slices.Sort(ids)
	return ids
}

// Version is a Kafka version as a process logs it, or "".
type Version string

// VersionAt returns the version that a process ran at a time. For any other subject it is the version
// that a server gave last by then. Failing that, the jars in a stack trace may show it.
func (h *History) VersionAt(of Subject, at Time) Version {
	given := h.Doing(spec.GivesVersion, of, Always)
	if len(given) == 0 && !of.IsClient() {
		given = h.Doing(spec.GivesVersion, Anyone, Always).Where(func(b *Burst) bool { return !b.Writer.IsClient() })
	}
	if run := h.RunAt(of, at); run != nil && run.Version != "" {
		return Version(run.Version)
	}
	if len(given) == 0 {
		return Version(FirstShown(h.QuotesNear(of, at), "jar-version"))
	}
	var version Version
	for _, b := range given {
		if version == "" || !b.From.After(at) {
			version = Version(b.Key)
		}
	}
	return version
}

// Compare orders v against an Apache Kafka release such as "3.7". A version that does not parse counts as old.
func (v Version) Compare(release string) int {
	own, other := v.numbers(), Version(release).numbers()
	return slices.Compare(own[:min(len(own), len(other))], other)
}

// numbers returns the Apache Kafka release that a version stands for.
func (v Version) numbers() []int {
	text, build, _ := strings.Cut(string(v), "-")
	var numbers []int
	for part := range strings.SplitSeq(text, ".") {
		n, err := strconv.Atoi(part)
		if err != nil {
			break
		}
		numbers = append(numbers, n)
	}
	if isConfluent := build == "ccs" || build == "ce"; isConfluent && len(numbers) >= 2 {
		return apacheRelease(numbers[0], numbers[1])
	}
	return numbers
}

// apacheRelease maps a Confluent Platform version: 5.0 is Kafka 2.0, 6.0 is 2.6, 7.0 is 3.0 and 8.0 is 4.0.
// Their patch numbers are unrelated.
func apacheRelease(major, minor int) []int {
	switch major {
	case 5:
		return []int{2, minor}
	case 6:
		return []int{2, minor + 6}
	}
	return []int{major - 4, minor}
}
