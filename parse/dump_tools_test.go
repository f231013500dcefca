package parse

import "testing"

func transactionCases() []dumpCase {
	const described = "CoordinatorId\tTransactionalId\tProducerId\tProducerEpoch\tTransactionState\tTransactionTimeoutMs\tCurrentTransactionStartTimeMs\tTransactionDurationMs\tTopicPartitions\t"
	const producers = "ProducerId\tProducerEpoch\tLatestCoordinatorEpoch\tLastSequence\tLastTimestamp\tCurrentTransactionStartOffset\t"
	const hanging = "Topic \tPartition\tProducerId\tProducerEpoch\tCoordinatorEpoch\tStartOffset\tLastTimestamp\tDuration(min)\t"
	return []dumpCase{
		{"list", lines("TransactionalId\tCoordinator\tProducerId\tTransactionState\t", "pay 1 \t2 \t7 \tOngoing \t"),
			[]Dump{&Transactions{on(1), []Transaction{{Line: 2, ID: "pay 1", Coordinator: 2, ProducerID: 7, State: "Ongoing"}}}}},
		{"describe", lines(described, "2\tpay\t7\t3\tOngoing\t60000\t1769854110000\t950\torders-0,audit-1\t", "2\tidle\t8\t0\tEmpty\t60000\tNone\tNone\t \t"),
			[]Dump{&Transactions{on(1), []Transaction{
				{2, "", "pay", 2, 7, "Ongoing", known(60000), known(950), []string{"orders-0", "audit-1"}},
				{3, "", "idle", 2, 8, "Empty", known(60000), Number{}, nil},
			}}}},
		{"describe-producers", lines("$ kafka-transactions.sh --bootstrap-server a:9092 describe-producers --topic orders --partition 4", producers, "7\t3\t-1\t54\t1769854110000\t416\t", "8\t0\t2\t0\t5\tNone\t"),
			[]Dump{&Producers{on(2), false, []Producer{{3, "", "orders", 4, 7, 3, -1, 1769854110000, known(416), Number{}}, {4, "", "orders", 4, 8, 0, 2, 5, Number{}, Number{}}}}}},
		{"find-hanging", lines(hanging, "orders\t4\t7\t3\t0\t416\t1769854110000\t21\t"),
			[]Dump{&Producers{on(1), true, []Producer{{2, "", "orders", 4, 7, 3, 0, 1769854110000, known(416), known(21)}}}}},
		{"nothing hangs", hanging, []Dump{&Producers{Source: on(1), Hanging: true}}},
	}
}

func TestTransactions(t *testing.T) { runDumpCases(t, transactionCases()) }

func reassignmentCases() []dumpCase {
	move := func(line int, state ReassignmentState) Reassignment {
		return Reassignment{Line: line, Topic: "orders-eu", Partition: 3, State: state}
	}
	missed, betweenDirs, listed := move(4, ReassignmentFailed), move(5, ReassignmentRunning), move(2, ReassignmentRunning)
	missed.Replicas, betweenDirs.Broker = []int{1, 2}, known(7)
	listed.Replicas, listed.Adding, listed.Removing = []int{1, 3, 2}, []int{3}, []int{2}
	return []dumpCase{
		{"--verify", lines("Status of partition reassignment:", "Reassignment of partition orders-eu-3 is still in progress.", "Reassignment of partition orders-eu-3 is completed.",
			"There is no active reassignment of partition orders-eu-3, but replica set is 1,2 rather than 1,3.", "Reassignment of replica orders-eu-3-7 is still in progress.",
			"Clearing broker-level throttles on brokers 1,2,3"),
			[]Dump{&Reassignments{on(1), []Reassignment{move(2, ReassignmentRunning), move(3, ReassignmentDone), missed, betweenDirs}}, &Throttle{Source: on(6)}}},
		{"--verify of old versions", lines("Reassignment of partition [orders-eu,3] completed successfully", "Reassignment of partition orders-eu-3 failed"),
			[]Dump{&Reassignments{on(1), []Reassignment{move(1, ReassignmentDone), move(2, ReassignmentFailed)}}}},
		{"--list", lines("Current partition reassignments:", "orders-eu-3: replicas: 1,3,2. adding: 3. removing: 2."), []Dump{&Reassignments{on(1), []Reassignment{listed}}}},
		{"--list finds none", "No partition reassignments found.", []Dump{&Reassignments{Source: on(1)}}},
		{"--execute", lines("The inter-broker throttle limit was set to 10240 B/s", "The replica-alter-dir throttle limit was set to 5 B/s"),
			[]Dump{&Throttle{on(1), known(10240), false}, &Throttle{on(2), known(5), true}}},
	}
}

func TestReassignments(t *testing.T) { runDumpCases(t, reassignmentCases()) }

func quotaCases() []dumpCase {
	type limits = map[string]float64
	return []dumpCase{
		{"a client", "Quota configs for client-id 'app' are consumer_byte_rate=1.048576E7, request_percentage=0.5",
			[]Dump{&Quota{on(1), "", "app", "", limits{"consumer_byte_rate": 10485760, "request_percentage": 0.5}}}},
		{"a user's default client", "Quota configs for user-principal 'CN=a, O=b', the default client-id are producer_byte_rate=9.0",
			[]Dump{&Quota{on(1), "CN=a, O=b", DefaultEntity, "", limits{"producer_byte_rate": 9}}}},
		{"an address", "Quota configs for ip '192.0.2.1' are connection_creation_rate=2.0", []Dump{&Quota{on(1), "", "", "192.0.2.1", limits{"connection_creation_rate": 2}}}},
		{"through ZooKeeper, without the credentials", "Configs for default user-principal are SCRAM-SHA-256=salt=x,iterations=4096,producer_byte_rate=9",
			[]Dump{&Quota{on(1), DefaultEntity, "", "", limits{"producer_byte_rate": 9}}}},
	}
}

func TestQuotas(t *testing.T) { runDumpCases(t, quotaCases()) }

func jmxCases() []dumpCase {
	const size, rate = "kafka.log:name=Size,partition=0,topic=orders,type=Log", "kafka.server:type=Fetch,client-id=app"
	reading := func(s Source, first, second int) Dump {
		return &Metrics{s, []Metric{{first, "", size, "Value", 7}, {second, "", rate, "byte-rate", 1.5e7}}}
	}
	byLine := func(before, after string) string {
		return lines("time"+before+"1769854110000"+after, size+":Value"+before+"7"+after, rate+":byte-rate"+before+"1.5E7"+after,
			rate+":throttle-time"+before+"NaN"+after, rate+":RateUnit"+before+"SECONDS"+after)
	}
	const header = `"time","` + size + `:Value","` + rate + `:byte-rate"`
	first := reading(dated(1, 0), 2, 3)
	return []dumpCase{
		{"properties, twice", byLine("=", "") + byLine("=", ""), []Dump{first, reading(dated(6, 0), 7, 8)}},
		{"csv", byLine(`,"`, `"`), []Dump{first}},
		{"tsv", byLine("\t", ""), []Dump{first}},
		{"original", lines(header, "1769854110000,7,1.5E7", "1769854112000,7,1.5E7"), []Dump{reading(dated(2, 0), 2, 2), reading(dated(3, 2000), 3, 3)}},
		{"original with --date-format", lines(header, "2026-01-31T10:08:30Z,7,1.5E7"), []Dump{reading(dated(2, 0), 2, 2)}},
		{"another CSV", lines(`"time","price"`, "1769854110000,7"), nil},
	}
}

func TestJMX(t *testing.T) { runDumpCases(t, jmxCases()) }

func kcatCases() []dumpCase {
	const noLeader = "Broker: Leader not available"
	return []dumpCase{{
		"kcat -L",
		lines("Metadata for all topics (from broker -1: a.example.com:9092/bootstrap):", " 2 brokers:", "  broker 1 at a.example.com:9092 (controller)", "  broker 2 at localhost:9092",
			" 2 topics:", `  topic "orders" with 2 partitions:`, "    partition 0, leader 1, replicas: 1,2, isrs: 1", "    partition 1, leader -1, replicas: 2, isrs: , "+noLeader,
			`  topic "new" with 0 partitions: `+noLeader+" (try again)"),
		[]Dump{
			&BrokerList{on(1), []BrokerAddress{{3, "", 1, "a.example.com:9092", true}, {4, "", 2, "localhost:9092", false}}},
			&Topic{Source: on(6), Name: "orders", Partitions: []TopicPartition{
				{Line: 7, Leader: known(1), Replicas: []int{1, 2}, ISR: []int{1}},
				{Line: 8, ID: 1, Replicas: []int{2}, Error: noLeader},
			}},
			&Topic{Source: on(9), Name: "new", Error: noLeader + " (try again)"},
		},
	}}
}

func TestKcat(t *testing.T) { runDumpCases(t, kcatCases()) }
