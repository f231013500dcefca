package topics

import (
	"strconv"
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const minISRKey = "min.insync.replicas"

// defaults are the broker's settings that give a topic its factor and its minimum, by the start of its name.
var defaults = []struct{ topic, factor, minimum string }{
	{"__consumer_offsets", "offsets.topic.replication.factor", minISRKey},
	{"__transaction_state", "transaction.state.log.replication.factor", "transaction.state.log.min.isr"},
	{"", "default.replication.factor", minISRKey},
}

var minISRSettings = []string{minISRKey, defaults[0].factor, defaults[1].factor, defaults[1].minimum, defaults[2].factor}

// capsMinISRFrom is the first release that never asks for more in-sync replicas than there are.
const capsMinISRFrom = "3.7"

func checkMinISR(p *check.Pass) {
	rows := p.Settings.Partitions
	if len(rows) == 0 {
		for _, refusal := range p.Findings(history.Anyone, history.Always, minISRUnmet) {
			compareDefaults(p, refusal)
		}
		return
	}
	taken := rows[0].Topic.Dump
	setting, _ := p.Settings.Get(minISRKey, history.Anyone, taken.Time)
	minimum := func(r row) int { return r.MinISR(int(setting.Number())) }
	refused := len(p.InForce(history.Anyone, taken, minISRUnmet)) > 0
	unmet := history.Filter(rows, func(r row) bool { return r.Leader.Known && len(r.ISR) < min(minimum(r), len(r.Replicas)) })
	if len(unmet) > 0 && !refused {
		p.Report(fromRows(minISRUnmet, history.Subject{}, unmet))
	}
	version := p.VersionAt(history.Anyone, taken.Time)
	never := history.Filter(rows, func(r row) bool {
		isCapped := version == "" && r.KnowsELR || version.Compare(capsMinISRFrom) >= 0
		return minimum(r) > len(r.Replicas) && len(r.Replicas) > 0 && (!isCapped || refused && len(r.Missing()) == 0)
	})
	if len(never) == 0 {
		return
	}
	f := fromRows(minISRTooHigh, history.Subject{}, never).Giving(check.Values{
		"replicas": phrase.Count(len(never[0].Replicas), "replica"), "minimum": strconv.Itoa(minimum(never[0])),
	})
	f.Proof = []*history.Quote{never[0].Topic.QuoteSource()}
	if !refused {
		f.Confidence = spec.Likely
	}
	p.Report(f)
}

// compareDefaults explains refused writes by the broker's own settings, where no replica was lost.
func compareDefaults(p *check.Pass, refusal *check.Finding) {
	if len(p.Findings(history.Anyone, refusal.Widen(check.EpisodeGap), brokerDown, isrShrunk)) > 0 {
		return
	}
	for _, keys := range defaults {
		if !strings.HasPrefix(refusal.Value("partition"), keys.topic) {
			continue
		}
		factor, _ := p.Settings.Get(keys.factor, history.Anyone, refusal.From)
		minimum, _ := p.Settings.Get(keys.minimum, history.Anyone, refusal.From)
		if factor.Number() > 0 && minimum.Number() > factor.Number() {
			f := check.FromFindings(minISRTooHigh, history.Subject{}, spec.Possible, refusal)
			p.Conclude(f.With(byDefaults, check.Values{
				"minimum_setting": minimum.Key + "=" + minimum.Value, "factor_setting": factor.Key + "=" + factor.Value,
			}), refusal)
		}
		return
	}
}
