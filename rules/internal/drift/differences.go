package drift

import (
	"slices"
	"strings"

	"kafka-rca/rules/internal/history"
)

// Difference is a setting whose value is not the same on all nodes of a role.
type Difference struct {
	Role, Key string
	Values    []history.Setting // one for each node
}

// ByValue returns the nodes that share each value, the most common first.
func (d Difference) ByValue() [][]history.Setting {
	groups := history.GroupBy(d.Values, func(s history.Setting) string { return s.Value })
	slices.SortStableFunc(groups, func(a, b []history.Setting) int { return len(b) - len(a) })
	return groups
}

// ownKeys end the names of settings in which nodes must differ, or do as a matter of course.
var ownKeys = []string{
	"node.id", "broker.id", "broker.rack", "listeners", "host.name", ".port", "log.dir", "log.dirs",
	"keystore.location", "truststore.location", "keystore.key", "certificate.chain", "password", "jaas.config", "client.id",
}

// IsOwn reports whether a setting says who or where a node is.
func IsOwn(key string) bool {
	return key == "port" || slices.ContainsFunc(ownKeys, func(end string) bool { return strings.HasSuffix(key, end) })
}

// Differences compares the last configs and versions of the nodes of each role. It includes what [IsOwn].
func Differences(h *history.History) (all []Difference) {
	var versions []history.Setting
	for _, given := range Versions(h) {
		versions = append(versions, VersionIn(given.Last()))
	}
	slices.SortFunc(versions, func(a, b history.Setting) int { return a.Of.Compare(b.Of) })
	for _, peers := range history.GroupBy(versions, func(s history.Setting) string { return roleOf(h, s.Of) }) {
		all = appendIfNew(all, Difference{Role: roleOf(h, peers[0].Of), Key: Version, Values: peers})
	}
	nodes := history.Filter(All(h), func(s Series) bool { return s.Of.IsProcess() })
	for _, peers := range history.GroupBy(nodes, func(s Series) [2]string { return [2]string{roleOf(h, s.Of), s.Kind} }) {
		if len(peers) > 1 {
			all = appendDifferences(all, roleOf(h, peers[0].Of), peers)
		}
	}
	return all
}

func appendDifferences(all []Difference, role string, peers []Series) []Difference {
	configs := make([]history.Config, len(peers))
	for i, s := range peers {
		configs[i] = history.Unpacked(s.Latest())
	}
	for _, key := range keysOf(configs...) {
		first := configs[0].Is.Settings[key].Value
		if !slices.ContainsFunc(configs, func(c history.Config) bool { return c.Is.Settings[key].Value != first }) {
			continue
		}
		d := Difference{Role: role, Key: key}
		for i, config := range configs {
			if setting, has := settingIn(config, key, peers[i].Of); has {
				d.Values = append(d.Values, setting)
			}
		}
		all = appendIfNew(all, d)
	}
	return all
}

func appendIfNew(all []Difference, d Difference) []Difference {
	differs := slices.ContainsFunc(d.Values, func(s history.Setting) bool { return !isSame(s.Value, d.Values[0].Value) })
	if !differs || slices.ContainsFunc(all, func(told Difference) bool { return told.Role == d.Role && told.Key == d.Key }) {
		return all
	}
	return append(all, d)
}

func roleOf(h *history.History, s history.Subject) string {
	switch {
	case s.Kind != history.Server:
		return string(s.Kind)
	case s.IsNode() && h.IsController(s):
		return "controller"
	}
	return "broker"
}
