package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
)

// Factor is a setting that made an incident possible or worse. It is never an incident itself.
type Factor struct {
	ID    string
	Text  string
	Quote *history.Quote
}

// factorTests are what a rule can name under "factors". Each gives no text if it does not hold.
var factorTests = []struct {
	id   string
	test func(*Story) (string, *history.Quote)
}{
	{"log-dirs-in-tmp", (*Story).logDirsInTmp},
	{"no-retention-bytes", (*Story).noRetentionBytes},
	{"replication-factor-one", (*Story).loneReplica},
	{"min-isr-leaves-no-spare", (*Story).noSpareReplica},
	{"unclean-election-enabled", (*Story).uncleanElectionOn},
	{"short-offsets-retention", (*Story).shortOffsetsRetention},
}

func factorIDs() (ids []string) {
	for _, factor := range factorTests {
		ids = append(ids, factor.id)
	}
	return ids
}

// Factors returns those that hold, among the ones that the incident's rules name.
func (s *Story) Factors() (factors []Factor) {
	findings := s.Findings()
	for _, factor := range factorTests {
		if !slices.ContainsFunc(findings, func(f *check.Finding) bool { return slices.Contains(f.Condition.Factors, factor.id) }) {
			continue
		}
		if text, quote := factor.test(s); text != "" {
			factors = append(factors, Factor{ID: factor.id, Text: text, Quote: quote})
		}
	}
	return append(factors, s.changeFactors()...)
}

func (s *Story) logDirsInTmp() (string, *history.Quote) {
	dir, quote := s.Root.Value("dir"), s.Root.Proof[0]
	if setting, ok := s.Setting("log.dirs"); ok && strings.Contains(setting.Value, dir) {
		dir, quote = strings.Trim(setting.Value, "[]"), setting.Quote
	}
	if !strings.HasPrefix(dir, "/tmp/") && !strings.HasPrefix(dir, "/var/tmp/") {
		return "", nil
	}
	return fmt.Sprintf("The data is in %s, where the system deletes old files and space is often short.", dir), quote
}

// topicSetting returns the value of the incident's topic, or else the broker's default for it.
func (s *Story) topicSetting(topicKey, brokerKey string) history.Setting {
	setting, ok := s.history.Settings.OfTopic(topicKey, s.topic())
	if !ok {
		setting, _ = s.Setting(brokerKey)
	}
	return setting
}

func forTopic(setting history.Setting) string {
	if setting.Of.Kind != history.Topic {
		return ""
	}
	return " for topic " + setting.Of.Name
}

func (s *Story) noRetentionBytes() (string, *history.Quote) {
	setting := s.topicSetting("retention.bytes", "log.retention.bytes")
	onlyMetadata := s.Holds("metadata-dir") && !s.Holds("data-dir")
	if setting.Value != "-1" || onlyMetadata {
		return "", nil
	}
	return setting.Key + " is -1" + forTopic(setting) + ", so only time limits how large a partition grows.", setting.Quote
}

// topicsWhere names the topics, among those on the incident's broker, for which something holds.
func (s *Story) topicsWhere(holds func(history.PartitionRow) bool) (string, *history.Quote) {
	var names []string
	var quote *history.Quote
	id, named := s.Subject.ID()
	for _, row := range s.history.Settings.Partitions {
		isNew := len(names) == 0 || names[len(names)-1] != row.Topic.Is.Name
		if isNew && (!named || slices.Contains(row.Replicas, id)) && holds(row) {
			names, quote = append(names, row.Topic.Is.Name), cmp.Or(quote, row.Topic.QuoteSource())
		}
	}
	return phrase.List(names), quote
}

func (s *Story) loneReplica() (string, *history.Quote) {
	if names, quote := s.topicsWhere(func(row history.PartitionRow) bool { return len(row.Replicas) == 1 }); names != "" {
		return fmt.Sprintf("With replication factor 1, no other broker can take over topic %s.", names), quote
	}
	setting, _ := s.Setting("default.replication.factor")
	if setting.Value == "1" && len(s.history.Settings.Partitions) == 0 && len(s.history.Servers()) > 1 {
		return "default.replication.factor is 1, so topics created with the default have no second copy.", setting.Quote
	}
	return "", nil
}

func (s *Story) noSpareReplica() (string, *history.Quote) {
	setting, _ := s.Setting("min.insync.replicas")
	names, quote := s.topicsWhere(func(row history.PartitionRow) bool {
		minimum := row.MinISR(int(setting.Number()))
		return minimum > 1 && minimum == len(row.Replicas)
	})
	if names == "" {
		return "", nil
	}
	return fmt.Sprintf("min.insync.replicas equals the replication factor of topic %s, so one lost replica stops acks=all writes.", names), quote
}

func (s *Story) uncleanElectionOn() (string, *history.Quote) {
	const key = "unclean.leader.election.enable"
	setting := s.topicSetting(key, key)
	if setting.Value != "true" {
		return "", nil
	}
	return key + " is true" + forTopic(setting) + ", so a replica that lacks acknowledged records may become leader.", setting.Quote
}

func (s *Story) shortOffsetsRetention() (string, *history.Quote) {
	const defaultMinutes = 7 * 24 * 60
	setting, _ := s.Setting("offsets.retention.minutes")
	minutes := setting.Number()
	if minutes <= 0 || minutes >= defaultMinutes {
		return "", nil
	}
	const format = "offsets.retention.minutes is %s, so an empty group keeps its offsets for only %s."
	return fmt.Sprintf(format, setting.Value, phrase.Duration(time.Duration(minutes)*time.Minute)), setting.Quote
}
