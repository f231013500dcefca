package narrate

import (
	"maps"
	"slices"
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/spec"
)

// generalFact is one that any rule may ask for. It is true only if the input shows it.
type generalFact struct {
	holds func(*Story) bool
	// is and isNot word the fact and its opposite after "if", for advice that is given for no incident.
	is, isNot string
}

var generalFacts = map[spec.Fact]generalFact{
	"ongoing":      {hasStatus(incident.Ongoing), "it still fails", "it no longer fails"},
	"recovered":    {hasStatus(incident.Recovered), "it is over", "it is not over"},
	"explained":    {(*Story).hasCause, "its cause is known", "its cause is not known"},
	"running":      {(*Story).isRunning, "the process still runs", "the process does not run"},
	"down":         {(*Story).isDown, "the process is down", "the process is not down"},
	"lost-records": {(*Story).lostRecords, "records were lost", "no records were lost"},
	"restarted":    {(*Story).wasRestarted, "it was started again", "it was not started again"},

	"earlier-offsets": {(*Story).hasEarlierOffsets, "the input has the earlier offsets", "the input lacks the earlier offsets"},

	"server":     itIs("a broker or controller", failed(history.Server)),
	"controller": itIs("a dedicated controller", func(s *Story) bool { return s.history.IsController(s.Subject) }),
	"combined":   itIs("both broker and controller", (*Story).isCombined),
	"zookeeper":  itIs("a ZooKeeper server", failed(history.ZooKeeper)),
	"connect":    itIs("a Connect worker", failed(history.Connect)),
	"task":       itIs("a connector's task", func(s *Story) bool { return s.Root.Value("task") != "" }),
	"streams":    itIs("a Streams application", failed(history.Streams)),
	"client":     itIs("a client", func(s *Story) bool { return s.Root.OnlyClients() }),
	"tool":       itIs("a command-line tool", failed(history.Tool)),

	"broker-principal": itIs("a broker's own principal", func(s *Story) bool { return s.rootShows("broker-principal") }),
	"anonymous":        itIs("User:ANONYMOUS", func(s *Story) bool { return s.rootShows("anonymous") }),

	"kraft":          itUses("KRaft", func(s *Story) bool { return s.mode() == kraft }),
	"zookeeper-mode": itUses("ZooKeeper", func(s *Story) bool { return s.mode() == zooKeeperMode }),
	"secured":        itUses("TLS or SASL", func(s *Story) bool { return s.endpoint().secured }),
	"single-node":    itIs("the only node", (*Story).isOnlyNode),
	"windows":        itIs("on Windows", (*Story).isOnWindows),
	"kubernetes":     itIs("on Kubernetes", (*Story).isOnKubernetes),
	"docker":         itIs("in Docker", (*Story).isInDocker),

	"metadata-dir": {(*Story).inMetadataDir, "the metadata log is there", "the metadata log is not there"},
	"data-dir":     {(*Story).inDataDir, "topics' data is there", "no topic's data is there"},
	"several-dirs": {(*Story).hasSeveralDirs, "the broker has several log directories", "the broker has one log directory"},

	"classic-protocol":  itUses("the classic group protocol", groupIs(classicProtocol)),
	"consumer-protocol": itUses("group.protocol=consumer", groupIs(consumerProtocol)),
	"share-group":       itIs("a share group", groupIs(shareGroup)),
	"streams-group":     itIs("a streams group", groupIs(streamsGroup)),

	"java-client":  itUses("the Java client", libraryIs("java-client")),
	"librdkafka":   itUses("librdkafka", libraryIs("librdkafka")),
	"sarama":       itUses("Sarama", libraryIs("sarama")),
	"franz-go":     itUses("franz-go", libraryIs("franz-go")),
	"kafka-go":     itUses("kafka-go", libraryIs("kafka-go")),
	"kafkajs":      itUses("KafkaJS", libraryIs("kafkajs")),
	"kafka-python": itUses("kafka-python or aiokafka", libraryIs("kafka-python")),

	"own-log":     {(*Story).hasOwnLog, "the input has its log", "the input lacks its log"},
	"server-log":  {(*Story).hasServerLog, "the input has a broker's log", "the input has no broker's log"},
	"lead-up":     {(*Story).hasLeadUp, "the input has the lines before it", "the input lacks the lines before it"},
	"stack-trace": {(*Story).hasStackTrace, "the input has the stack trace", "the input has no stack trace"},
	"client-log":  {(*Story).hasClientLog, "the input has a client's log", "the input has no client's log"},
}

func itIs(what string, holds func(*Story) bool) generalFact {
	return generalFact{holds, "it is " + what, "it is not " + what}
}

func itUses(what string, holds func(*Story) bool) generalFact {
	return generalFact{holds, "it uses " + what, "it does not use " + what}
}

func factNames() []spec.Fact { return slices.Sorted(maps.Keys(generalFacts)) }

// Holds reports whether a fact is known to be true of the incident: a general one, a version, the id
// of one of its conditions, or what a signal or a check has established for one of its findings.
func (s *Story) Holds(fact spec.Fact) bool {
	if _, isGeneral := generalFacts[fact]; isGeneral {
		return s.holdsForRoot(fact)
	}
	return s.holdsForRoot(fact) || slices.ContainsFunc(s.Findings(), func(f *check.Finding) bool {
		return f.Condition.ID == string(fact) || f.Has(fact)
	})
}

// holdsForRoot leaves out the steps' facts, which must not choose how the root is worded.
func (s *Story) holdsForRoot(fact spec.Fact) bool {
	if general, isGeneral := generalFacts[fact]; isGeneral {
		if _, known := s.facts[fact]; !known {
			s.facts[fact] = general.holds(s)
		}
		return s.facts[fact]
	}
	if !strings.ContainsAny(string(fact), "= ") { // neither a setting nor a version
		return s.Root.Has(fact)
	}
	if m := spec.SettingFact.FindStringSubmatch(string(fact)); m != nil {
		return s.hasSetting(m[1], m[2])
	}
	if m := spec.VersionFact.FindStringSubmatch(string(fact)); m != nil {
		version := s.Version()
		return version != "" && (version.Compare(m[2]) >= 0) == (m[1] == "from")
	}
	return s.Root.Has(fact)
}

// Version returns what the incident's subject ran when it began, or "".
func (s *Story) Version() history.Version {
	version := s.history.VersionAt(s.Subject, s.From)
	if version == "" && !s.Subject.IsProcess() {
		return s.history.VersionAt(s.process(), s.From)
	}
	return version
}

func hasStatus(status incident.Status) func(*Story) bool {
	return func(s *Story) bool { return s.Status == status }
}

// process returns the incident's subject if that is a process, or else whoever logged its root.
func (s *Story) process() history.Subject {
	if s.Subject.IsProcess() || len(s.Root.Bursts) == 0 {
		return s.Subject
	}
	return s.Root.Bursts[0].Writer
}

// failed tests the kind of the incident's subject, or else of whoever logged its root.
func failed(kind history.Kind) func(*Story) bool {
	return func(s *Story) bool { return s.process().Kind == kind }
}

// stateOf returns how the input leaves a process. Its State is "" if the input does not say.
func (s *Story) stateOf(process history.Subject) incident.ProcessState {
	i := slices.IndexFunc(s.Ending, func(p incident.ProcessState) bool { return p.Subject == process })
	if i < 0 {
		return incident.ProcessState{}
	}
	return s.Ending[i]
}

func (s *Story) hasCause() bool { return s.Root.Condition.Kind == spec.Cause }

func (s *Story) isDown() bool {
	state := s.stateOf(s.Subject).State
	leftDown := s.Status == incident.Ongoing && len(s.Downs()) > 0
	return state == incident.Down || state == incident.Stopped || state == "" && leftDown
}

// isRunning wants a sign of life after the fault, as a paste may end just before the exit.
func (s *Story) isRunning() bool {
	p := s.stateOf(s.Subject)
	if p.State == "" {
		return s.Subject.IsProcess() && s.Status == incident.Recovered
	}
	return p.State == incident.Up && (s.Status == incident.Recovered || p.LastLine.Sub(s.From) > check.RetryGap)
}

// wasRestarted reports whether the subject began a run after the fault, however that went.
func (s *Story) wasRestarted() bool {
	began := s.history.Doing(spec.BeginsRun, s.process(), history.Since(s.From))
	return slices.ContainsFunc(began, func(b *history.Burst) bool { return b.From.After(s.From) })
}

func (s *Story) hasEarlierOffsets() bool { return s.earlierOffsets() != "" }

func (s *Story) lostRecords() bool {
	return s.Impact == spec.DataLoss
}

// hasOwnLog reports whether the input has the subject's log from just before the incident.
func (s *Story) hasOwnLog() bool {
	silence, known := s.history.Silence(s.Subject, s.To.Add(check.RetryGap))
	return known && silence.From.Known() && s.From.Sub(silence.From) < check.OutageGap
}

func (s *Story) hasClientLog() bool { return slices.ContainsFunc(s.Findings(), hasClientLines) }

func hasClientLines(f *check.Finding) bool {
	return slices.ContainsFunc(f.Bursts, func(b *history.Burst) bool { return b.Writer.IsClient() })
}
