package rules

import (
	"iter"

	"kafka-rca/rules/internal/spec"
)

// Report is the result of an analysis, and the JSON report. Its lists are never nil.
//
// A time is text, with as much as the input gave: "2026-01-31 10:08:30.035",
// "01-31 10:08:30.035" or "10:08:30.035". It is "" when unknown. Input.Assumptions gives the zone.
type Report struct {
	Schema    int        `json:"schema"`
	Verdict   Verdict    `json:"verdict"`
	Ending    Ending     `json:"ending"`
	Incidents []Incident `json:"incidents"` // what still fails first, then what is over
	// IncidentCount is how many there are. Unlisted names the first 500 of those that Incidents has no room for.
	IncidentCount int       `json:"incident_count"`
	Unlisted      []Mention `json:"unlisted"`

	Groups   []Group  `json:"groups"`
	Leads    []Lead   `json:"leads"` // those nearest to the failure first
	Timeline []Event  `json:"timeline"`
	Nodes    []Node   `json:"nodes"`
	Input    Coverage `json:"input"`

	Question *Asked   `json:"question"` // nil unless one was asked
	Drift    []Factor `json:"drift"`    // settings that differ between nodes, and endanger data

	UnlistedGroups UnlistedGroups `json:"-"`
}

// Impact is the harm that an incident reached: none, degraded, client-failing, unavailable,
// node-down or data-loss.
type Impact string

// AtLeast reports whether i is as grave as other, or graver.
func (i Impact) AtLeast(other Impact) bool { return spec.Impact(i).Rank() >= spec.Impact(other).Rank() }

// Verdict is the one answer.
type Verdict struct {
	Cause      string  `json:"cause"`      // a cause id, "none" or "undetermined"
	Confidence string  `json:"confidence"` // confirmed, likely or possible
	Node       *string `json:"node"`       // the id of the broker at fault
	Summary    string  `json:"summary"`
	Status     string  `json:"status"` // ongoing, recovered or unknown; "" when nothing is wrong
	Reason     string  `json:"reason"` // the deepest stated reason, in the input's words; "" if there is none
}

// Subject is whom or what something is about.
type Subject struct {
	// Kind is broker, controller, zookeeper, connect, streams, client, tool, process, group, task,
	// topic, partition, or cluster for no one in particular.
	Kind string `json:"kind"`
	Name string `json:"name"` // "" when the input does not give it
}

// Ending is the state in which the input ends.
type Ending struct {
	Summary   string         `json:"summary"` // "" when the input shows no process
	Processes []ProcessState `json:"processes"`
}

// ProcessState is a broker, a controller or a worker where its evidence ends.
type ProcessState struct {
	Subject  Subject `json:"subject"`
	State    string  `json:"state"` // up, starting, stopped (on request) or down
	Since    string  `json:"since"`
	LastLine string  `json:"last_line"` // "" when its log is not in the input
}

// Incident is a root cause and all that it explains.
type Incident struct {
	Verdict
	Title       string     `json:"title"`
	Subject     Subject    `json:"subject"`
	Standing    string     `json:"standing"` // now, over, background or hiccup: why it has its place in the list
	Impact      Impact     `json:"impact"`
	Start       string     `json:"start"`
	End         string     `json:"end"`
	Recovery    *Recovery  `json:"recovery"`
	Affected    Affected   `json:"affected"`
	Explanation string     `json:"explanation"`
	Notes       []string   `json:"notes"`
	Evidence    []Evidence `json:"evidence"`
	Root        Step       `json:"root"`
	Chain       []Step     `json:"chain"` // what followed from the root; for an undetermined cause, the root too
	Settings    []Setting  `json:"settings"`
	Factors     []Factor   `json:"factors"`
	Confirm     []string   `json:"confirm"` // shell commands
	Warnings    []string   `json:"warnings"`
	Fix         []string   `json:"fix"`
	Collect     []string   `json:"collect"`
	NextStep    string     `json:"next_step"` // the one thing to do first
	Losses      []Loss     `json:"losses"`
	KnownBugs   []KnownBug `json:"known_bugs"`

	// What, Outcome and Harm tell what Summary does, in parts that do not repeat each other.
	What          string `json:"what"`
	Outcome       string `json:"outcome"` // what shows it to be over or not; may be ""
	Harm          string `json:"harm"`
	Downtime      *Lapse `json:"downtime"`       // of the subject
	TimeToDetect  *Lapse `json:"time_to_detect"` // from Start to the first response
	TimeToRecover *Lapse `json:"time_to_recover"`
	Responses     []Step `json:"responses"` // the starts and requested stops while it went on; the first and last 10
}

// Lapse is a length of time.
type Lapse struct {
	Seconds float64 `json:"seconds"`
	Text    string  `json:"text"` // it says if the figure is only a bound, as in "at least 9 s"
}

// Mention is an incident without its details.
type Mention struct {
	Cause   string  `json:"cause"`
	Title   string  `json:"title"`
	Reason  string  `json:"reason"`
	Text    string  `json:"text"` // the root, in one clause
	Subject Subject `json:"subject"`
	Status  string  `json:"status"`
	Start   string  `json:"start"`
	End     string  `json:"end"`
}

// KnownBug is a bug that an incident's records match, and that the version does not rule out.
type KnownBug struct {
	ID      string   `json:"id"`       // such as KAFKA-15391
	FixedIn []string `json:"fixed_in"` // the first release of each line that has the fix
}

// Loss is records that were cut from a log, deleted unread or skipped by a reset.
type Loss struct {
	Partition string `json:"partition"`
	Kind      string `json:"kind"` // truncated, deleted or skipped
	From      *int64 `json:"from"`
	To        *int64 `json:"to"`      // the first offset that was not lost
	Records   *int64 `json:"records"` // null when the input gives no number
}

// Recovery is the end of an incident, when the input shows one.
type Recovery struct {
	Time        string   `json:"time"`
	DownSeconds *float64 `json:"down_seconds"` // how long the broker was down
	Text        string   `json:"text"`
	Evidence    Evidence `json:"evidence"`
}

// Affected lists what an incident's lines name. Partitions holds the first 50.
type Affected struct {
	Brokers    []string `json:"brokers"`
	Partitions []string `json:"partitions"`
	Groups     []string `json:"groups"`
}

// Step is one episode of an incident.
type Step struct {
	Condition string     `json:"condition"`
	Text      string     `json:"text"`
	Node      *string    `json:"node"`
	Start     string     `json:"start"`
	End       string     `json:"end"`
	Count     int64      `json:"count"`
	Evidence  []Evidence `json:"evidence"`
	Subject   Subject    `json:"subject"`
	Unit      string     `json:"unit"` // what Count counts: line, or time
}

// Evidence is a line of the input, less any wrapper. A long line is cut at "…".
type Evidence struct {
	File    string        `json:"file"`
	Line    int           `json:"line"`
	Text    string        `json:"text"`
	Context []ContextLine `json:"context"` // the line with those around it; may be empty
	Time    string        `json:"time"`    // of its record, or of its command
	Output  bool          `json:"output"`  // it is command output or a setting, and no log message
}

// ContextLine is a line near a piece of evidence.
type ContextLine struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// Setting is the customer's value of a setting that bears on an incident.
type Setting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	File  string `json:"file"`
	Line  int    `json:"line"`
	Scope string `json:"scope"` // whose it is: "broker default", "override of topic clicks", "of group billing"; may be ""
}

// Factor is a setting that made an incident possible or worse.
type Factor struct {
	ID       string   `json:"id"`
	Text     string   `json:"text"`
	Evidence Evidence `json:"evidence"`
}

// Group is a consumer group that has an offsets table, as of its last snapshot.
type Group struct {
	Name       string     `json:"name"`
	Partitions int        `json:"partitions"`
	Lag        *int64     `json:"lag"`     // the sum of the numeric LAG cells
	State      string     `json:"state"`   // "" when the output does not give it
	Finding    string     `json:"finding"` // a cause id, or "none"
	Summary    string     `json:"summary"`
	Notes      []string   `json:"notes"`
	Evidence   []Evidence `json:"evidence"`
	Rows       []GroupRow `json:"rows"` // the 50 with most lag; empty past the first 50 groups by gravity
	Snapshots  []Snapshot `json:"snapshots"`
	Healthy    bool       `json:"healthy"`
}

// UnlistedGroups is the groups past Options.MaxGroups.
type UnlistedGroups struct {
	Faulty, Healthy int // how many have a fault, and have none
	// All goes on where Report.Groups ends. It words each group when it is asked for, and so keeps
	// the input's tables in memory. It is nil if no group is unlisted.
	All iter.Seq[Group]
}

// GroupRow is one partition of a group.
type GroupRow struct {
	Topic     string `json:"topic"`
	Partition int    `json:"partition"`
	Current   *int64 `json:"current"`
	End       *int64 `json:"end"`
	Lag       *int64 `json:"lag"`
}

// Snapshot is a group's lag in one table.
type Snapshot struct {
	Time string `json:"time"`
	Lag  *int64 `json:"lag"`
}

// Lead is a warning or an error that no rule knows.
type Lead struct {
	Template string     `json:"template"` // the message, with <*> for its variable parts
	Level    string     `json:"level"`
	Count    int64      `json:"count"`
	Start    string     `json:"start"`
	End      string     `json:"end"`
	Evidence []Evidence `json:"evidence"` // the first occurrence
}

// Event is one entry of the merged timeline of all nodes.
type Event struct {
	Step
	Incident int `json:"incident"` // its place in Incidents, from 1; 0 for a start, a stop or a brief fault
}

// Node is a process whose log has times, a broker that only others show to have been down, or a task or
// a Streams application that died.
type Node struct {
	Name     string     `json:"name"`
	ID       *string    `json:"id"`
	Subject  Subject    `json:"subject"`
	Spans    []Span     `json:"spans"`
	Activity []Activity `json:"activity"`
	Warnings []Tally    `json:"warnings"` // when it logged at WARN or above
	Folder   string     `json:"folder"`   // where its log lies, if it has no id
}

// Span is a stretch of a node's life. Where no span lies, the input does not say.
type Span struct {
	State   string `json:"state"` // starting, up, stopping or down
	Start   string `json:"start"`
	End     string `json:"end"`
	Planned bool   `json:"planned"` // it stopped on request
	// Basis is log (its own says so), others (its peers or its host do) or silence. In a silence, "up" means that
	// no stop is logged, and "down" that the process was cut off at some time within it.
	Basis string `json:"basis"`
}

// Tally counts records in a stretch of time.
type Tally struct {
	Start string `json:"start"`
	End   string `json:"end"`
	Count int64  `json:"count"`
}

// Activity counts a node's records in a stretch of time.
type Activity struct {
	Start    string `json:"start"`
	End      string `json:"end"`
	Records  int64  `json:"records"`
	Problems int64  `json:"problems"` // those at WARN or above
}

// Coverage says what was read.
type Coverage struct {
	Read        int      `json:"read"`
	Skipped     int      `json:"skipped"`
	Bytes       int64    `json:"bytes"`
	Records     int64    `json:"records"`
	Brokers     []string `json:"brokers"`
	Controllers []string `json:"controllers"` // those that are no brokers
	Problems    Problems `json:"problems"`
	Versions    []string `json:"versions"`
	Start       string   `json:"start"`
	End         string   `json:"end"`
	Files       []File   `json:"files"` // the first 500 without a problem, and the first 500 with one
	Assumptions []string `json:"assumptions"`
	Notes       []string `json:"notes"`     // what was set aside, and each cap that was hit
	Redacted    bool     `json:"redacted"`  // names were replaced with tokens; Analyze never sets it
	Checked     []string `json:"checked"`   // what was looked at, and for what
	Unchecked   []string `json:"unchecked"` // what the input has nothing about
}

// Problems accounts for every WARN, ERROR and FATAL record. The three parts add up to Total.
type Problems struct {
	Total       int64      `json:"total"`
	InIncidents int64      `json:"in_incidents"`
	SetAside    []SetAside `json:"set_aside"`
	Unknown     int64      `json:"unknown"`
}

// SetAside counts the records that one reason keeps out of all incidents.
type SetAside struct {
	// Reason is clean-restart, start-completed, brief, harmless, other-program, copy or cap.
	Reason string `json:"reason"`
	Text   string `json:"text"`
	Count  int64  `json:"count"`
}

// File is the outcome of reading one input.
type File struct {
	Name    string `json:"name"`
	Bytes   int64  `json:"bytes"`
	Records int64  `json:"records"`
	Dumps   int    `json:"dumps"`
	Skipped bool   `json:"skipped"`
	Problem string `json:"problem"` // why it was skipped or only partly read
}
