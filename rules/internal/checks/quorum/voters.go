package quorum

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	votersMisconfigured check.Ref = "quorum-voters-misconfigured"

	listsDiffer spec.Fact = "lists-differ"

	votersKey = "controller.quorum.voters"
)

// ownSetting returns a node's own value of a key, which is empty if only other nodes show one.
func ownSetting(p *check.Pass, key string, node history.Subject, at history.Time) history.Setting {
	setting, _ := p.Settings.Get(key, node, at)
	if setting.Of != node {
		return history.Setting{}
	}
	return setting
}

// compareVoters explains a quorum that does not form by two nodes whose lists have different ids.
// The lists must share an entry, or they may be those of two clusters.
func compareVoters(p *check.Pass, lost *check.Finding) {
	var lists []history.Setting
	for _, node := range p.Servers() {
		lists = append(lists, ownSetting(p, votersKey, node, lost.To))
	}
	for i, one := range lists {
		for _, other := range lists[i+1:] {
			shareEntry := slices.ContainsFunc(one.List(), func(voter string) bool { return slices.Contains(other.List(), voter) })
			if !shareEntry || slices.Equal(history.VoterIDs(one), history.VoterIDs(other)) {
				continue
			}
			f := check.FromFindings(votersMisconfigured, history.Subject{}, spec.Likely, lost)
			f.Proof = []*history.Quote{one.Quote, other.Quote}
			f.Recovery = check.RecoveryOf(p.History, lost)
			p.Conclude(f.With(listsDiffer, check.Values{
				"one": one.Of.Name, "one_voters": phrase.IDs(history.VoterIDs(one)),
				"other": other.Of.Name, "other_voters": phrase.IDs(history.VoterIDs(other)),
			}), lost)
			return
		}
	}
}
