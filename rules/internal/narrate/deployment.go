package narrate

import (
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// The two ways in which a cluster keeps its metadata. Like every name that is looked for in quotes,
// each has its patterns in match/common.tsv.
const kraft, zooKeeperMode = "kraft", "zookeeper-mode"

// shown returns what the lines of the failed process show for a name, or "".
func (s *Story) shown(name string) string {
	quotes := s.history.QuotesNear(s.process(), s.From)
	if len(s.Root.Bursts) == 0 || s.Root.Bursts[0].Writer.MayBe(s.process()) {
		quotes = slices.Concat(s.Root.Quotes(), quotes)
	}
	return history.FirstShown(quotes, name)
}

func (s *Story) shows(name string) bool { return s.shown(name) != "" || s.Root.Has(spec.Fact(name)) }

// rootShows asks the root's own records, and not the lines around them.
func (s *Story) rootShows(name string) bool {
	return s.Root.Value(name) != "" || s.Root.Has(spec.Fact(name))
}

// serverVersion returns what the incident's broker ran, or else any broker.
func (s *Story) serverVersion() history.Version {
	if s.Subject.Kind == history.Server {
		return s.Version()
	}
	return s.history.VersionAt(history.Subject{Kind: history.Server}, s.From)
}

// mode returns kraft, zooKeeperMode or "". In a migration the nodes differ, so the subject's own signs come first.
func (s *Story) mode() string {
	version := s.serverVersion()
	switch {
	case s.ownSetting("process.roles").Value != "":
		return kraft
	case version != "" && version.Compare("4.0") >= 0:
		return kraft
	case version != "" && version.Compare("2.8") < 0, s.ownSetting("zookeeper.connect").Value != "":
		return zooKeeperMode
	}
	if own := modeBy(s.shows); own != "" {
		return own
	}
	return modeBy(s.clusterShows)
}

func modeBy(shows func(name string) bool) string {
	return onlyOne(history.Filter([]string{kraft, zooKeeperMode}, shows))
}

// clusterShows looks for a mode in the settings and the lines of all servers.
func (s *Story) clusterShows(mode string) bool {
	const asked = 3 // servers; more would only repeat them
	key := map[string]string{kraft: "process.roles", zooKeeperMode: "zookeeper.connect"}[mode]
	_, isSet := s.Setting(key)
	servers := history.Filter(s.history.Logs, func(log *history.Log) bool { return !log.Writer.IsClient() })
	return isSet || slices.ContainsFunc(servers[:min(len(servers), asked)], func(log *history.Log) bool {
		return history.FirstShown(s.history.QuotesNear(log.Writer, s.From), mode) != ""
	})
}

func (s *Story) isCombined() bool {
	if roles := s.ownSetting("process.roles").List(); len(roles) > 0 {
		return len(roles) > 1
	}
	return s.shows("broker-role") && s.shows("controller-role")
}

func (s *Story) isOnlyNode() bool {
	return s.history.IsOnlyNode(s.process(), s.From.Add(settingsDelay))
}

// platformShows also asks the settings that hold the process's paths and addresses.
func (s *Story) platformShows(platform string) bool {
	return s.shows(platform) || slices.ContainsFunc([]string{"log.dirs", "advertised.listeners"}, func(key string) bool {
		quote := s.ownSetting(key).Quote
		return quote != nil && quote.Shows(platform) != ""
	})
}

func (s *Story) isOnWindows() bool { return s.platformShows("windows") }

func (s *Story) isOnKubernetes() bool {
	pods := len(history.DumpsOf[*parse.Pod](s.history.Dumps, history.Always))
	events := len(history.DumpsOf[*parse.KubeEvent](s.history.Dumps, history.Always))
	return s.platformShows("kubernetes") || pods+events > 0 && !s.Root.OnlyClients()
}

func (s *Story) isInDocker() bool { return s.platformShows("docker") && !s.isOnKubernetes() }
