package history

import (
	"cmp"
	"strconv"

	"kafka-rca/rules/internal/spec"
)

// Kind says what a subject is: a process with one of the roles, or one of the things below.
type Kind string

// The kinds of subject.
const (
	Nobody      Kind = ""        // no one in particular, as when two sides are set up differently
	Process     Kind = "process" // one whose role is not known
	Server           = Kind(spec.Server)
	ZooKeeper        = Kind(spec.ZooKeeper)
	Connect          = Kind(spec.Connect)
	Streams          = Kind(spec.Streams)
	Client           = Kind(spec.Client)
	Tool             = Kind(spec.Tool)
	Kernel           = Kind(spec.Kernel)
	System           = Kind(spec.System)
	Foreign          = Kind(spec.Foreign)
	Group            = Kind(spec.OfGroup)
	Task             = Kind(spec.OfTask)
	Connector        = Kind(spec.OfConnector)
	Application      = Kind(spec.OfApplication)
	Topic            = Kind(spec.OfTopic)
	Partition        = Kind(spec.OfPartition)
)

// Subject is whoever wrote a record, or whatever a record or a finding is about.
type Subject struct {
	Kind  Kind
	Name  string // a server's id, or a group's, task's, topic's or partition's name; "" if not known
	Place string // where the log lies, for a process without a name
}

// Anyone stands for every subject in a question.
var Anyone = Subject{Kind: "*"}

// Node returns the broker or controller with this id.
func Node(id int) Subject { return Subject{Kind: Server, Name: strconv.Itoa(id)} }

// GroupNamed returns a consumer group.
func GroupNamed(name string) Subject { return Subject{Kind: Group, Name: name} }

// ID returns a server's id, if it is one and the id is known.
func (s Subject) ID() (id int, ok bool) {
	id, err := strconv.Atoi(s.Name)
	return id, s.Kind == Server && err == nil
}

// IsNode reports whether s is a server whose id is known.
func (s Subject) IsNode() bool { return s.Kind == Server && s.Name != "" }

// IsClient reports whether s uses a cluster, and is no part of it.
func (s Subject) IsClient() bool {
	return s.Kind == Client || s.Kind == Streams || s.Kind == Connect || s.Kind == Tool || s.IsJob()
}

// IsJob reports whether s runs inside a client's process, and can die while that goes on.
func (s Subject) IsJob() bool { return s.Kind == Task || s.Kind == Connector || s.Kind == Application }

// IsProcess reports whether s is a program that starts and stops.
func (s Subject) IsProcess() bool {
	return s.Kind == Server || s.Kind == Process || s.Kind == ZooKeeper || s.IsClient() && !s.IsJob()
}

// Fits reports whether s is the subject that a question names.
func (s Subject) Fits(asked Subject) bool { return asked == Anyone || s == asked }

// MayBe reports whether nothing shows s and other to be different, as a name or a role may be unknown.
func (s Subject) MayBe(other Subject) bool {
	isVague := func(k Kind) bool { return k == Nobody || k == Process }
	if s.Kind != other.Kind {
		vagueIsClient := s.IsClient() && other.Place != s.Place || other.IsClient() && s.Place != other.Place
		return (isVague(s.Kind) || isVague(other.Kind)) && !vagueIsClient
	}
	return s.Name == other.Name || s.Name == "" || other.Name == ""
}

// Compare orders servers first, and their ids as numbers.
func (s Subject) Compare(other Subject) int {
	if s.Kind == Server && other.Kind == Server {
		return cmp.Or(
			cmp.Compare(len(s.Name), len(other.Name)),
			cmp.Compare(s.Name, other.Name),
			cmp.Compare(s.Place, other.Place),
		)
	}
	if s.Kind == Server {
		return -1
	}
	if other.Kind == Server {
		return 1
	}
	return cmp.Or(cmp.Compare(s.Kind, other.Kind), cmp.Compare(s.Name, other.Name), cmp.Compare(s.Place, other.Place))
}
