package spec

import "slices"

// Kind says what a condition is to the diagnosis.
type Kind string

// The kinds of condition.
const (
	Cause    Kind = "cause"    // what a person must fix
	Effect   Kind = "effect"   // a failure that does not say why
	State    Kind = "state"    // a fact that is no failure, such as a start
	Harmless Kind = "harmless" // a warning that needs no action
)

// Subject says whose fault a condition is, and so which occurrences belong together.
type Subject string

// The subjects.
const (
	OfNode    Subject = "node"    // the process that logs it
	OfPeer    Subject = "peer"    // the broker that the capture "peer" names
	OfGroup   Subject = "group"   // the consumer group that the capture "group" names
	OfCluster Subject = "cluster" // something that brokers share, such as ZooKeeper
	OfClient  Subject = "client"  // a client, or the way that two sides are set up

	OfTask        Subject = "task"        // the connector's task that the capture "task" names
	OfConnector   Subject = "connector"   // the connector that the capture "connector" names
	OfApplication Subject = "application" // the Streams application that the capture "application" names
	OfTopic       Subject = "topic"       // the topic that the capture "topic" names
	OfPartition   Subject = "partition"   // the partition that the capture "partition" names
)

// IsNamed reports whether a capture with the subject's own name says which one it is.
func (s Subject) IsNamed() bool {
	return s == OfGroup || s == OfTask || s == OfConnector || s == OfApplication || s == OfTopic || s == OfPartition
}

// Role is the kind of program that wrote a record.
type Role string

// The roles.
const (
	UnknownRole Role = ""
	Server      Role = "server" // a broker or a KRaft controller
	ZooKeeper   Role = "zookeeper"
	Connect     Role = "connect" // a Connect or MirrorMaker 2 worker
	Streams     Role = "streams"
	Client      Role = "client"
	Tool        Role = "tool" // one of Kafka's command-line tools
	Kernel      Role = "kernel"
	System      Role = "system"  // systemd or a container runtime
	Foreign     Role = "foreign" // a program that has nothing to do with Kafka; no rule is about it
)

var ruleRoles = []Role{Server, ZooKeeper, Connect, Streams, Client, Tool, Kernel, System}

// Deed is what a condition does to its subject's life. The engine asks for it, and never for an id.
type Deed string

// The deeds.
const (
	BeginsRun      Deed = "begins-run"
	CompletesStart Deed = "completes-start"
	AsksStop       Deed = "asks-stop"
	CompletesStop  Deed = "completes-stop"
	FindsCleanStop Deed = "finds-clean-stop" // a start finds that the run before it ended in order
	FindsRival     Deed = "finds-rival"      // a start finds what it needs in the hands of a live process
	FailsStart     Deed = "fails-start"
	EndsRun        Deed = "ends-run"
	TakesDown      Deed = "takes-down"     // others saw the subject go
	RevealsKill    Deed = "reveals-kill"   // a start shows that the run before it was cut off
	AnnouncesStop  Deed = "announces-stop" // the controller hears that a broker will stop
	Readmits       Deed = "readmits"       // the controller takes a broker back
	GivesVersion   Deed = "gives-version"
)

var deeds = []Deed{
	BeginsRun, CompletesStart, AsksStop, CompletesStop, FindsCleanStop, FindsRival, FailsStart, EndsRun,
	TakesDown, RevealsKill, AnnouncesStop, Readmits, GivesVersion,
}

// LeavesDown reports whether the subject does not run after this.
func (d Deed) LeavesDown() bool {
	return d == FailsStart || d == EndsRun || d == TakesDown || d == RevealsKill
}

// Impact is how much harm a condition does.
type Impact string

// The impacts.
const (
	NoImpact      Impact = "none"
	Degraded      Impact = "degraded"
	ClientFailing Impact = "client-failing"
	Unavailable   Impact = "unavailable"
	NodeDown      Impact = "node-down"
	DataLoss      Impact = "data-loss"
)

var impacts = []Impact{NoImpact, Degraded, ClientFailing, Unavailable, NodeDown, DataLoss}

// Rank orders impacts from none upwards. It is -1 for a word that is no impact.
func (i Impact) Rank() int { return slices.Index(impacts, i) }

// Confidence is how sure a signal makes its condition.
type Confidence string

// The confidences.
const (
	Possible  Confidence = "possible"
	Likely    Confidence = "likely"
	Confirmed Confidence = "confirmed"
)

var confidences = []Confidence{Possible, Likely, Confirmed}

// Rank orders confidences from possible upwards.
func (c Confidence) Rank() int { return slices.Index(confidences, c) }

// Join is what two episodes must share for one to explain the other.
type Join string

// The joins.
const (
	SameNode  Join = "node"
	SameGroup Join = "group"
	AnyPlace  Join = "cluster"
)

// StatesReason is the fact of an effect whose line says more than the rule's own words do, and so is quoted.
const StatesReason Fact = "states-reason"
