package parse

// BrokerList is the brokers in the output of kcat -L. Its topics follow as a [Topic] each.
type BrokerList struct {
	Source  // the "Metadata for" line, or the first broker's
	Brokers []BrokerAddress
}

// BrokerAddress is a broker as the cluster advertises it to the client that asked.
type BrokerAddress struct {
	Line    int
	Text    string
	ID      int
	Address string // host:port
	// Controller is kcat's mark. With KRaft it is on some live broker, which passes requests on to the controller.
	Controller bool
}

var kcatFormat = format{
	openings:  []string{"Metadata for ", "broker ", `topic "`, "partition "},
	newReader: func(t *transcript) reader { return &kcatReader{transcript: t} },
}

type kcatReader struct {
	*transcript
	brokers *BrokerList
	topic   *Topic
}

var (
	kcatTitle     = newPattern(`^Metadata for .* \(from broker -?\d+: `)
	kcatBroker    = newPattern(`^broker (\d+) at (\S+:\d+)( \(controller\))?$`)
	kcatTopic     = newPattern(`^topic "(.*)" with \d+ partitions: ?(.*)`)
	kcatPartition = newPattern(
		`^partition (\d+), leader (-?\d+), replicas: ((?:\d+,)*\d+)?, isrs: ?((?:\d+,)*\d+)?(?:, (.*))?`)
)

func (r *kcatReader) read(l *dumpLine) bool {
	if kcatTitle.matches(l.text()) {
		r.flush()
		r.brokers = &BrokerList{Source: l.source()}
		return true
	}
	if m := kcatBroker.find(l.text()); m != nil {
		r.addBroker(l.source(), m)
		return true
	}
	if m := kcatTopic.find(l.text()); m != nil {
		r.flush()
		if r.admitRow() {
			r.topic = &Topic{Source: l.source(), Name: m[1], Error: m[2]}
		}
		return true
	}
	m := kcatPartition.find(l.text())
	if m != nil && r.admitRow() {
		r.addPartition(l.source(), m)
	}
	return m != nil
}

func (r *kcatReader) addBroker(s Source, m []string) {
	if r.brokers == nil {
		r.flush()
		r.brokers = &BrokerList{Source: s}
	}
	if r.admitRow() {
		broker := BrokerAddress{Line: s.Line, Text: s.Text, ID: intIn(m[1]), Address: m[2], Controller: m[3] != ""}
		r.brokers.Brokers = append(r.brokers.Brokers, broker)
	}
}

func (r *kcatReader) addPartition(s Source, m []string) {
	if r.topic == nil { // grep has left out the topic's line.
		r.topic = &Topic{Source: s}
	}
	r.topic.Partitions = append(r.topic.Partitions, TopicPartition{
		Line: s.Line, Text: s.Text, ID: intIn(m[1]), Leader: unlessNegative(numberIn(m[2])),
		Replicas: idList(m[3]), ISR: idList(m[4]), Error: m[5],
	})
}

func (r *kcatReader) flush() {
	if r.brokers != nil {
		r.emit(r.brokers)
	}
	if r.topic != nil {
		r.emit(r.topic)
	}
	r.brokers, r.topic = nil, nil
}
