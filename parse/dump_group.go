package parse

// GroupType is the kind of a group, which decides the tool that describes it.
// It is "" when neither the output nor its command line shows it.
type GroupType string

// The types of group. A Streams application on the classic protocol has a ConsumerGroup.
const (
	ConsumerGroup GroupType = "consumer"
	ShareGroup    GroupType = "share"
	StreamsGroup  GroupType = "streams"
)

// GroupOffsets is one group's rows in one offsets table, from kafka-consumer-groups, kafka-share-groups,
// kafka-streams-groups, the old offset checker, rpk, kaf, Burrow or a Prometheus exporter.
type GroupOffsets struct {
	Source        // the first row
	Group  string // from the GROUP column, the command line or a status sentence; else ""
	Header Source // zero for rows that came without one
	Share  bool   // Current is a share group's START-OFFSET, which is not a commit
	// Partial is set when the output says that it leaves partitions out, as Burrow does with the healthy ones.
	Partial bool
	Rows    []GroupRow // none when the output says that there are none, in the line that Source then is
	Type    GroupType
	Command string // the command line above the table, or ""
}

// GroupRow is one partition of a group.
type GroupRow struct {
	Line      int
	Text      string
	Topic     string
	Partition int
	Current   Number // the committed offset
	End       Number // the high watermark
	Lag       Number // can be negative
	Owner     string // the member's id, or from Burrow its host; "-" when there is none, "" when the row does not say
	ClientID  string // "" when there is none, or the row does not say
	Status    string // Burrow's judgement: OK, WARN, STOP, STALL or REWIND
	// Rounded is set when a spreadsheet rounded one of the three numbers. Such a number is worked out
	// from the other two if they are exact. Else it is unknown, which then does not mean "no offset".
	Rounded bool
}

// GroupTotal is a sum of lag that kaf, Burrow or a Prometheus exporter gives beside its rows, or without any.
type GroupTotal struct {
	Source
	Group string
	Topic string // "" for the whole group
	Lag   int64
}

// GroupMember is one row of --members.
type GroupMember struct {
	Source
	Group      string
	ID         string
	Partitions int // in a streams group, its active tasks
	Type       GroupType
	ClientID   string // "" when there is none, or the row does not say
}

// GroupState is one row of --state, or a status sentence.
type GroupState struct {
	Source
	Group string
	// State is as Kafka prints it. The sentences give "Empty", "Dead" (the group does not
	// exist), "Rebalancing" and "Unknown" (to 0.10.0, which cannot tell those two apart).
	// "NOTFOUND" is Burrow's word for a group that it has not seen.
	State   string
	Members Number
	Type    GroupType
}

// GroupReset is the outcome of --reset-offsets. A dry run prints the same table as a real reset.
type GroupReset struct {
	Source
	Group    string
	Rows     []GroupRow // Current is the new offset
	Executed bool       // the command line is in the input, and has --execute
	DryRun   bool       // the command line is in the input, and has no --execute
	Refused  bool       // the group was active
	Type     GroupType
}
