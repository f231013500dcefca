package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
)

// Factor is a setting that made an incident possible or worse. It is never an incident itself.
type Factor struct {
	ID    string
	Text  string
	Quote *scan.Quote
}

// factorChecks gives each factor, and the conditions of which an incident must have one for it to be shown.
var factorChecks = []struct {
	id      string
	bearsOn []string
	check   func(*diagnosis, *Incident) (string, *scan.Quote)
}{
	{"log-dirs-in-tmp", []string{"log-files-deleted", "storage-not-formatted", "cluster-id-mismatch", "disk-full"}, (*diagnosis).logDirsInTmp},
	{"no-retention-bytes", []string{"disk-full"}, (*diagnosis).noRetentionBytes},
	{"replication-factor-one", []string{"partition-offline", "broker-down", "broker-exited", "log-dir-failed", "segment-corrupt"}, (*diagnosis).loneReplica},
	{"min-isr-leaves-no-spare", []string{"min-isr-unmet", "under-replicated", "broker-down"}, (*diagnosis).noSpareReplica},
	{"unclean-election-enabled", []string{"unclean-election", "partition-offline", "negative-lag", "offset-out-of-range"}, (*diagnosis).uncleanElectionOn},
	{"short-offsets-retention", []string{"offsets-expired", "offsets-absent", "group-not-found", "group-no-members"}, (*diagnosis).shortOffsetsRetention},
}

func (d *diagnosis) factors(incident *Incident) []Factor {
	var factors []Factor
	for _, f := range factorChecks {
		if incident.Has(f.bearsOn...) {
			if text, quote := f.check(d, incident); text != "" {
				factors = append(factors, Factor{ID: f.id, Text: text, Quote: quote})
			}
		}
	}
	return factors
}

func (d *diagnosis) logDirsInTmp(incident *Incident) (string, *scan.Quote) {
	dir, quote := incident.Root.Value("dir"), incident.Root.Quotes[0]
	if setting, ok := d.Settings.Get("log.dirs", incident.Node, ""); ok && (dir == "" || strings.Contains(setting.Value, dir)) {
		dir, quote = strings.Trim(setting.Value, "[]"), setting.Quote
	}
	if !strings.HasPrefix(dir, "/tmp/") && !strings.HasPrefix(dir, "/var/tmp/") {
		return "", nil
	}
	return fmt.Sprintf("The data is in %s, where the system deletes old files and space is often short.", dir), quote
}

// topicSetting returns the value of the incident's topic, or else the broker's default for it.
func (d *diagnosis) topicSetting(incident *Incident, topicKey, brokerKey string) (Setting, bool) {
	if setting, ok := d.Settings.ofTopic(topicKey, incident.Value("topic")); ok {
		return setting, true
	}
	return d.Settings.Get(brokerKey, incident.Node, "")
}

func (d *diagnosis) noRetentionBytes(incident *Incident) (string, *scan.Quote) {
	setting, ok := d.topicSetting(incident, "retention.bytes", "log.retention.bytes")
	if !ok || setting.Value != "-1" {
		return "", nil
	}
	return setting.Key + " is -1, so only time limits how large a partition grows.", setting.Quote
}

// topicsWhere names the topics, among those on the incident's broker, for which a condition holds.
func (d *diagnosis) topicsWhere(incident *Incident, holds func(partitionRow) bool) (string, *scan.Quote) {
	var names []string
	var quote *scan.Quote
	seen := map[string]bool{}
	for _, row := range d.Settings.partitions {
		if !seen[row.topic.Name] && (incident.Node == scan.NoNode || slices.Contains(row.Replicas, incident.Node)) && holds(row) {
			seen[row.topic.Name], names, quote = true, append(names, row.topic.Name), cmp.Or(quote, row.dump.QuoteSource())
		}
	}
	return phrase.List(names), quote
}

func (d *diagnosis) loneReplica(incident *Incident) (string, *scan.Quote) {
	if names, quote := d.topicsWhere(incident, func(p partitionRow) bool { return len(p.Replicas) == 1 }); names != "" {
		return fmt.Sprintf("With replication factor 1, no other broker can take over topic %s.", names), quote
	}
	setting, ok := d.Settings.Get("default.replication.factor", incident.Node, "")
	if ok && setting.Value == "1" && len(d.Settings.partitions) == 0 && incident.Has("partition-offline") {
		return "default.replication.factor is 1, so topics created with the default have no second copy.", setting.Quote
	}
	return "", nil
}

func (d *diagnosis) noSpareReplica(incident *Incident) (string, *scan.Quote) {
	names, quote := d.topicsWhere(incident, func(p partitionRow) bool { return d.minISR(p) > 1 && d.minISR(p) >= len(p.Replicas) })
	if names == "" || incident.Root.Is("min-isr-above-replication-factor") {
		return "", nil
	}
	return fmt.Sprintf("min.insync.replicas is no lower than the replication factor of topic %s, so one lost replica stops acks=all writes.", names), quote
}

func (d *diagnosis) uncleanElectionOn(incident *Incident) (string, *scan.Quote) {
	const key = "unclean.leader.election.enable"
	setting, ok := d.topicSetting(incident, key, key)
	if !ok || setting.Value != "true" {
		return "", nil
	}
	return key + " is true, so a replica that lacks acknowledged records may become leader.", setting.Quote
}

func (d *diagnosis) shortOffsetsRetention(*Incident) (string, *scan.Quote) {
	const defaultRetention = 7 * 24 * time.Hour
	retention, known := d.offsetsRetention()
	if !known || retention >= defaultRetention {
		return "", nil
	}
	setting, _ := d.Settings.Get("offsets.retention.minutes", scan.NoNode, "")
	return fmt.Sprintf("offsets.retention.minutes is %s, so an empty group keeps its offsets for only %s.", setting.Value, phrase.Duration(retention)), setting.Quote
}
