package parse

import "strings"

// Transactions is the table of kafka-transactions list or describe.
type Transactions struct {
	Source // the header
	Rows   []Transaction
}

// Transaction is what its coordinator knows of one transactional id.
type Transaction struct {
	Line        int
	Text        string
	ID          string // the transactional id
	Coordinator int
	ProducerID  int64
	State       string // such as Ongoing, PrepareCommit or CompleteAbort
	// Only describe gives the rest.
	TimeoutMillis Number
	AgeMillis     Number   // since the latest transaction began
	Partitions    []string // as in "orders-0"
}

// Producers is the table of kafka-transactions describe-producers or find-hanging.
type Producers struct {
	Source // the header
	// Hanging is set for find-hanging. Its rows are transactions that no coordinator will end, and it may have none.
	Hanging bool
	Rows    []Producer
}

// Producer is what a partition's leader knows of one producer.
type Producer struct {
	Line int
	Text string
	// Topic and Partition come from the command line for describe-producers. Without that, Topic is "".
	Topic            string
	Partition        int
	ID               int64
	Epoch            int
	CoordinatorEpoch int    // -1 when no coordinator has written a marker for it
	LastMillis       int64  // the timestamp of its last record, since 1970
	StartOffset      Number // of its open transaction; unknown when none is open
	IdleMinutes      Number // since LastMillis; only find-hanging gives it
}

var transactionFormat = format{
	words:     []string{"ProducerId"},
	newReader: func(t *transcript) reader { return &transactionReader{transcript: t} },
}

// transactionTable is one of the tool's four tables, with single spaces between its cells.
type transactionTable struct {
	header string // as far as it tells the table from the others
	row    pattern
	add    func(r *transactionReader, s Source, m []string)
}

var transactionTables = []transactionTable{
	{
		"TransactionalId Coordinator ProducerId",
		newPattern(`^(.+) (\d+) (\d+) ([A-Z][A-Za-z]+)$`),
		(*transactionReader).addListed,
	},
	{
		"CoordinatorId TransactionalId ProducerId",
		newPattern(`^(\d+) (.+?) (\d+) -?\d+ ([A-Z][A-Za-z]+) (\d+) (?:-?\d+|None) (-?\d+|None) ?(.*)`),
		(*transactionReader).addDescribed,
	},
	{
		"ProducerId ProducerEpoch LatestCoordinatorEpoch",
		newPattern(`^(\d+) (\d+) (-?\d+) -?\d+ (-?\d+) (\d+|None)$`),
		(*transactionReader).addProducer,
	},
	{
		hangingHeader,
		newPattern(`^(\S+) (\d+) (\d+) (\d+) (-?\d+) (-?\d+) (-?\d+) (-?\d+)$`),
		(*transactionReader).addHanging,
	},
}

const hangingHeader = "Topic Partition ProducerId"

type transactionReader struct {
	*transcript
	table        *transactionTable // nil outside one
	header       Source
	transactions []Transaction
	producers    []Producer
	strays       int
}

var (
	topicOption     = newPattern(`\s--topic[ =]\s*["']?([\w.-]+)`)
	partitionOption = newPattern(`\s--partition[ =]\s*(\d+)`)
)

func singleSpaced(text string) string { return strings.Join(splitCells(text), " ") }

func (r *transactionReader) read(l *dumpLine) bool {
	header := singleSpaced(l.text())
	for i := range transactionTables {
		if strings.HasPrefix(header, transactionTables[i].header) {
			r.flush()
			r.table, r.header = &transactionTables[i], l.source()
			return true
		}
	}
	return false
}

func (r *transactionReader) following() bool { return r.table != nil }

func (r *transactionReader) follow(l *dumpLine) bool {
	m := r.table.row.find(singleSpaced(l.text()))
	if m == nil {
		r.strays++
		if r.strays > maxStrays {
			r.flush()
		}
		return false
	}
	r.strays = 0
	if r.admitRow() {
		r.table.add(r, l.source(), m)
	}
	return true
}

func (r *transactionReader) addListed(s Source, m []string) {
	r.transactions = append(r.transactions, Transaction{
		Line: s.Line, Text: s.Text, ID: m[1], Coordinator: intIn(m[2]), ProducerID: numberIn(m[3]).Value, State: m[4],
	})
}

func (r *transactionReader) addDescribed(s Source, m []string) {
	row := Transaction{
		Line: s.Line, Text: s.Text, Coordinator: intIn(m[1]), ID: m[2], ProducerID: numberIn(m[3]).Value, State: m[4],
		TimeoutMillis: numberIn(m[5]), AgeMillis: numberIn(m[6]),
	}
	if m[7] != "" {
		row.Partitions = strings.Fields(m[7])
	}
	r.transactions = append(r.transactions, row)
}

func (r *transactionReader) addProducer(s Source, m []string) {
	row := Producer{
		Line: s.Line, Text: s.Text, ID: numberIn(m[1]).Value, Epoch: intIn(m[2]), CoordinatorEpoch: intIn(m[3]),
		LastMillis: numberIn(m[4]).Value, StartOffset: numberIn(m[5]),
	}
	topic, partition := topicOption.find(r.command), partitionOption.find(r.command)
	if topic != nil && partition != nil && strings.Contains(r.command, "describe-producers") {
		row.Topic, row.Partition = topic[1], intIn(partition[1])
	}
	r.producers = append(r.producers, row)
}

func (r *transactionReader) addHanging(s Source, m []string) {
	r.producers = append(r.producers, Producer{
		Line: s.Line, Text: s.Text, Topic: m[1], Partition: intIn(m[2]), ID: numberIn(m[3]).Value, Epoch: intIn(m[4]),
		CoordinatorEpoch: intIn(m[5]), StartOffset: unlessNegative(numberIn(m[6])),
		LastMillis: numberIn(m[7]).Value, IdleMinutes: numberIn(m[8]),
	})
}

func (r *transactionReader) flush() {
	switch {
	case r.table == nil:
	case strings.Contains(r.table.header, "TransactionalId"):
		r.emit(&Transactions{Source: r.header, Rows: r.transactions})
	default:
		r.emit(&Producers{Source: r.header, Hanging: r.table.header == hangingHeader, Rows: r.producers})
	}
	*r = transactionReader{transcript: r.transcript}
}
