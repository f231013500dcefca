// Package storedids compares meta.properties files with each other, and with a server.properties in
// the same folder.
package storedids

import (
	"path"
	"strconv"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	clusterIDMismatch check.Ref = "cluster-id-mismatch"
	nodeIDMismatch    check.Ref = "node-id-mismatch"

	filesDiffer spec.Fact = "files-differ"
)

// Check reads the files alone. A log that reports the mismatch says it better.
var Check = &check.Check{
	Name: "storedids",
	Raises: []check.Raise{
		{Condition: clusterIDMismatch, Facts: []spec.Fact{filesDiffer}, Values: []string{"clusters"}},
		{Condition: nodeIDMismatch},
	},
	Settings: []string{"node.id", "broker.id", "cluster.id", "version"},
	Requires: []*check.Check{signals.Check},
	Run:      run,
}

func run(p *check.Pass) {
	var stored, configured []history.Config
	for _, config := range history.DumpsOf[*parse.Config](p.Dumps, history.Always) {
		switch version := valueIn(config, "version"); {
		case config.Is.Kind != "" || len(p.InForce(history.Anyone, config.Dump, clusterIDMismatch, nodeIDMismatch)) > 0:
		case version == "0" || version == "1":
			stored = append(stored, config)
		case idKey(config) != "":
			configured = append(configured, config)
		}
	}
	compareClusters(p, stored)
	if len(stored) == 1 && len(configured) == 1 {
		compareNodes(p, stored[0], configured[0])
	}
}

func compareClusters(p *check.Pass, stored []history.Config) {
	clusterOf := func(config history.Config) string { return valueIn(config, "cluster.id") }
	named := history.Filter(stored, func(config history.Config) bool { return clusterOf(config) != "" })
	clusters := history.GroupBy(named, clusterOf)
	if len(clusters) < 2 {
		return
	}
	f := check.FromDump(clusterIDMismatch, history.Subject{}, spec.Likely, clusters[0][0].Dump)
	f.Proof = []*history.Quote{quote(clusters[0][0], "cluster.id"), quote(clusters[1][0], "cluster.id")}
	f.Impact = spec.Degraded
	p.Report(f.With(filesDiffer, check.Values{"clusters": strconv.Itoa(len(clusters))}))
}

func compareNodes(p *check.Pass, stored, configured history.Config) {
	onOneHost := path.Dir(stored.File) == path.Dir(configured.File)
	if idKey(stored) == "" || !onOneHost || valueIn(stored, idKey(stored)) == valueIn(configured, idKey(configured)) {
		return
	}
	f := check.FromDump(nodeIDMismatch, history.Subject{Kind: history.Server}, spec.Likely, configured.Dump)
	f.Proof = []*history.Quote{quote(configured, idKey(configured)), quote(stored, idKey(stored))}
	p.Report(f)
}

func valueIn(config history.Config, key string) string { return config.Is.Settings[key].Value }

func quote(config history.Config, key string) *history.Quote {
	return history.SettingIn(config, key).Quote
}

// idKey returns the key that gives a config's node id, or "". An id of -1 is generated.
func idKey(config history.Config) string {
	for _, key := range []string{"node.id", "broker.id"} {
		if value := valueIn(config, key); value != "" && value != "-1" {
			return key
		}
	}
	return ""
}
