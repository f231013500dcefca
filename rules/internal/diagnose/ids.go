package diagnose

import (
	"fmt"
	"path"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// checkStoredIDs compares meta.properties files with each other, and with a server.properties
// in the same folder. A log that reports the mismatch says it better.
func (d *diagnosis) checkStoredIDs() {
	if len(d.all("cluster-id-mismatch", "node-id-mismatch")) > 0 {
		return
	}
	var stored, configured []scan.Dump
	for _, dump := range d.Settings.configs {
		if config := dump.Dump.(*parse.Config); config.Kind == "" && (valueIn(dump, "version") == "0" || valueIn(dump, "version") == "1") {
			stored = append(stored, dump)
		} else if config.Kind == "" && idKey(dump) != "" {
			configured = append(configured, dump)
		}
	}
	clusters := groupBy(filter(stored, func(dump scan.Dump) bool { return valueIn(dump, "cluster.id") != "" }), func(dump scan.Dump) string { return valueIn(dump, "cluster.id") })
	if len(clusters) > 1 {
		e := d.add("cluster-id-mismatch", scan.NoNode, spec.Likely, scan.Time{}, quoteSetting(clusters[0][0], "cluster.id"), quoteSetting(clusters[1][0], "cluster.id"))
		e.Clause, e.Impact = fmt.Sprintf("the meta.properties files name %d different clusters", len(clusters)), spec.Degraded
	}
	if len(stored) != 1 || len(configured) != 1 || idKey(stored[0]) == "" || path.Dir(stored[0].File) != path.Dir(configured[0].File) {
		return
	}
	if a, b := stored[0], configured[0]; valueIn(a, idKey(a)) != valueIn(b, idKey(b)) {
		d.add("node-id-mismatch", scan.NoNode, spec.Likely, scan.Time{}, quoteSetting(b, idKey(b)), quoteSetting(a, idKey(a)))
	}
}

func valueIn(dump scan.Dump, key string) string { return dump.Dump.(*parse.Config).Settings[key].Value }

// idKey returns the key that gives a config's node id, or "". An id of -1 is generated.
func idKey(dump scan.Dump) string {
	for _, key := range []string{"node.id", "broker.id"} {
		if value := valueIn(dump, key); value != "" && value != "-1" {
			return key
		}
	}
	return ""
}
