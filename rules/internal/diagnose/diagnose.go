// Package diagnose turns facts into ranked incidents. The catalogue gives the conditions and
// their links; this package adds what needs arithmetic, state or absence: node lifetimes,
// what peers say about a broker, the quorum, the ISR, rebalances and the dumps.
package diagnose

import (
	"kafka-rca/rules/internal/groups"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// Result is the diagnosis of one input.
type Result struct {
	Incidents []*Incident    // the gravest first
	Groups    []*JudgedGroup // the gravest first, then by lag
	Leads     []*Lead
	Lives     []*Life
	Brief     []*Episode // faults too short or too few to be an incident
	Excused   int64      // warnings that clean starts and stops explain
	Versions  []string
	Settings  *Settings
}

// JudgedGroup is a group with command output, and the answer for it.
type JudgedGroup struct {
	*groups.Group
	Finding groups.Finding

	gravity int
	lag     int64
}

// diagnosis is the work in progress.
type diagnosis struct {
	Result
	catalog   *spec.Catalog
	facts     *scan.Facts
	sightings map[string][]sighting // by condition id, in time order
	episodes  []*Episode
	windows   []window
}

// From diagnoses facts. It reads no clock and no file.
func From(catalog *spec.Catalog, facts *scan.Facts) *Result {
	d := &diagnosis{catalog: catalog, facts: facts}
	d.Settings = newSettings(facts)
	d.collectSightings()
	d.Versions = d.versions()
	d.traceLives()
	d.findWindows()
	d.foldEpisodes()

	d.checkUncleanStops()
	d.checkHosts()
	d.checkDisks()
	d.checkStoredIDs()
	d.checkPeers()
	d.checkTopics()
	d.checkQuorum()
	d.checkISR()
	d.checkAdvertisedAddress()
	d.checkRebalances()
	d.checkGroups()

	d.link()
	d.assemble()
	d.rank()
	d.collectLeads()
	return &d.Result
}
