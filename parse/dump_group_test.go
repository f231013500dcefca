package parse

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	offsetsHeader = "GROUP  TOPIC  PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG  CONSUMER-ID  HOST  CLIENT-ID"
	offsetsRow    = "billing  orders  0  5  9  4  app-1  /192.0.2.1  app"
)

// withoutGroupDetails leaves out what groupDetailCases check.
var withoutGroupDetails = cmp.FilterPath(func(p cmp.Path) bool {
	return p.Last().String() == ".Type" || p.Last().String() == ".ClientID"
}, cmp.Ignore())

func oneRow(group string, row GroupRow) *GroupOffsets {
	row.Topic = "orders"
	return &GroupOffsets{Source: on(row.Line), Group: group, Rows: []GroupRow{row}}
}

// behind is a table whose one row is at offset 5 of 9.
func behind(line int, group, owner string) *GroupOffsets {
	return oneRow(group, GroupRow{Line: line, Current: known(5), End: known(9), Lag: known(4), Owner: owner})
}

func offsetCases() []dumpCase {
	const noGroup = "TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID"
	billing := func(line int) []Dump { return []Dump{behind(line, "billing", "app-1")} }
	snapshot := func(line int, millis int64) Dump {
		table := behind(line, "billing", "app-1")
		table.Source = dated(line, millis)
		return table
	}
	underCommand := behind(4, "billing", "app-1")
	underCommand.Command = "$ kafka-consumer-groups.sh --describe  --group billing"
	share := oneRow("billing", GroupRow{Line: 2, Current: known(5), Lag: known(4)})
	share.Share = true
	large := []Dump{oneRow("billing", GroupRow{Line: 2, Current: known(1005), End: known(2001009), Lag: known(2000004), Owner: "-"})}
	uncommitted := []Dump{oneRow("billing", GroupRow{Line: 2, End: known(9), Owner: "-"})}
	return []dumpCase{
		{"0.9", lines("GROUP, TOPIC, PARTITION, CURRENT OFFSET, LOG END OFFSET, LAG, OWNER", "billing, orders, 0, 5, 9, 4, app-1_/192.0.2.1"), []Dump{behind(2, "billing", "app-1_")}},
		{"0.10.0", lines("GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG OWNER", "billing orders 0 unknown 9 unknown none"), uncommitted},
		{"0.10.2 with an id that runs into the host, and an idle member", lines(noGroup, "orders 0 5 9 4 app-1/192.0.2.1 app", "- - - - - app-2 /192.0.2.2 app"),
			[]Dump{&GroupMember{Source: on(3), ID: "app-2"}, behind(2, "", "app-1")}},
		{"2.2 takes the group from the command", lines("$ kafka-consumer-groups.sh --describe \\", "  --group billing", noGroup, "orders 0 5 9 4 app-1 /192.0.2.1 app"), []Dump{underCommand}},
		{"from 2.3", lines("", offsetsHeader, offsetsRow), billing(3)},
		{"4.0 --verbose", lines("GROUP TOPIC PARTITION LEADER-EPOCH CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID", "billing orders 0 - 5 9 4 app-1 /192.0.2.1 app"), billing(2)},
		{"--all-groups", lines(offsetsHeader, offsetsRow, "", offsetsHeader, "audit orders 0 5 9 4 - - -"), append(billing(2), behind(5, "audit", "-"))},
		{"no commit", lines(offsetsHeader, "billing orders 0 - 9 - - - -"), uncommitted},
		{"negative lag", lines(offsetsHeader, "billing orders 0 9 5 -4 - - -"), []Dump{oneRow("billing", GroupRow{Line: 2, Current: known(9), End: known(5), Lag: known(-4), Owner: "-"})}},
		{"a header alone", lines(offsetsHeader), []Dump{&GroupOffsets{Source: on(1)}}},
		{"a row alone", offsetsRow, billing(1)},
		{"numbers that do not add up are no row", "billing orders 0 5 9 3 app-1", nil},
		{"a group name with spaces", lines(offsetsHeader, "team 2 billing orders 0 5 9 4 app-1 /192.0.2.1 my app"), []Dump{behind(2, "team 2 billing", "app-1")}},
		{"a glued prompt", lines(offsetsHeader, "billing orders 0 5 9 4 - - -me@a.example.com:~$ exit"), []Dump{behind(2, "billing", "-")}},
		{"a prompt glued to the last number", lines("GROUP TOPIC PARTITION OFFSET-LAG", "billing orders 0 4me@a.example.com:~$"), []Dump{oneRow("billing", GroupRow{Line: 2, Lag: known(4)})}},
		{"Markdown", lines("| GROUP | TOPIC | PARTITION | CURRENT-OFFSET | LOG-END-OFFSET | LAG | CONSUMER-ID |", "|---|---|---|---|---|---|---|", "| billing | orders | 0 | 5 | 9 | 4 | app-1 |"), billing(3)},
		{"Markdown without outer pipes", lines("GROUP | TOPIC | PARTITION | CURRENT-OFFSET | LOG-END-OFFSET | LAG | CONSUMER-ID", "billing | orders | 0 | 5 | 9 | 4 | app-1"), billing(2)},
		{"a wrapped header and row", lines("GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-", "OFFSET LAG CONSUMER-ID", "billing orders 0 5", "9 4 app-1"), billing(3)},
		{"thousands separators", lines(offsetsHeader, "billing\torders\t0\t1,005\t2,001,009\t2,000,004\t-\t-\t-"), large},
		{"an address in an id has no thousands", lines(offsetsHeader, "billing orders 0 5 9 4 198.51.100.200-a /198.51.100.200 app", "billing orders - - - - 203.113-b - -"),
			[]Dump{&GroupMember{Source: on(3), Group: "billing", ID: "203.113-b"}, behind(2, "billing", "198.51.100.200-a")}},
		{"thousands separators in CSV", lines("Group,Topic,Partition,Offset,End Offset,Lag,Owner", `billing,orders,0,"1,005","2,001,009","2,000,004",-`), large},
		{"CSV whose cells look like thousands", lines("Group,Topic,Partition,Offset,End Offset,Lag", "billing,orders,0,100,300,200"),
			[]Dump{oneRow("billing", GroupRow{Line: 2, Current: known(100), End: known(300), Lag: known(200)})}},
		{"a European spreadsheet", lines("Group;Topic;Partition;Offset;End Offset;Lag;Owner", "billing;orders;0,0;1.005;2 001 009;2000004,00;-"), large},
		{"columns in another order", lines("Lag,Owner,Topic,End Offset,Offset,Partition,Group", "4,app-1,orders,9,5,0,billing"), billing(2)},
		{"a row of totals", lines("Group,Topic,Partition,Offset,End Offset,Lag,Owner", "billing,orders,0,5,9,4,app-1", "Total,,0,5,9,4,"), billing(2)},
		{"blank cells", lines("|Group|Topic|Partition|Offset|End Offset|Lag|Owner|", "|billing|orders|0||9||-|"), uncommitted},
		{"under a log entry", lines(stockLine, offsetsHeader, offsetsRow), billing(3)},
		{"date lines", lines("Sat Jan 31 10:08:30 UTC 2026", offsetsHeader, offsetsRow, "=== 2026-01-31T10:09:30Z ===", offsetsHeader, offsetsRow), []Dump{snapshot(3, 0), snapshot(6, 60_000)}},
		{"a loop without headers", lines(offsetsRow, offsetsRow), append(billing(1), billing(2)...)},
		{"share group", lines("GROUP TOPIC PARTITION LEADER-EPOCH START-OFFSET LAG", "billing orders 0 2 5 4"), []Dump{share}},
		{"streams group --verbose", lines("GROUP TOPIC PARTITION CURRENT-OFFSET LEADER-EPOCH LOG-END-OFFSET OFFSET-LAG", "billing orders 0 5 2 9 4"), []Dump{behind(2, "billing", "")}},
		{"the old offset checker", lines("Group Topic Pid Offset logSize Lag Owner", "billing orders 0 5 9 4 none"), []Dump{behind(2, "billing", "-")}},
		{"rpk", lines("GROUP  billing", "STATE  Stable", "", "TOPIC PARTITION CURRENT-OFFSET LOG-START-OFFSET LOG-END-OFFSET LAG MEMBER-ID CLIENT-ID HOST", "orders 0 5 0 9 4 app-1 app 192.0.2.1"),
			append([]Dump{&GroupState{Source: on(2), Group: "billing", State: "Stable"}}, billing(5)...)},
		{"kaf", lines("Group ID:  billing", "Offsets:", "  orders:", "    Partition  Group Offset  High Watermark  Lag  Metadata", "    ---------  ------------  --------------  ---  --------", "    0  5  9  4"),
			[]Dump{behind(6, "billing", "")}},
	}
}

func TestGroupOffsets(t *testing.T) { runDumpCases(t, offsetCases(), withoutGroupDetails) }

func groupCases() []dumpCase {
	const members, state = "GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS", "GROUP COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE #MEMBERS"
	member := func(group string) []Dump { return []Dump{&GroupMember{on(2), group, "app-1", 3, "", ""}} }
	stable := func(group string) []Dump { return []Dump{&GroupState{on(2), group, "Stable", known(2), ""}} }
	said := func(state string) []Dump { return []Dump{&GroupState{Source: on(1), Group: "billing", State: state}} }
	reset := lines("GROUP TOPIC PARTITION NEW-OFFSET", "billing orders 0 5")
	resetRows := []GroupRow{{Line: 3, Topic: "orders", Current: known(5)}}
	return []dumpCase{
		{"members to 2.2", lines("CONSUMER-ID HOST CLIENT-ID #PARTITIONS", "app-1 /192.0.2.1 app 3"), member("")},
		{"members", lines(members, "billing app-1 /192.0.2.1 app 3"), member("billing")},
		{"members with no client id", lines(members, "billing app-1 /192.0.2.1  3"), member("billing")},
		{"members with a number in the client id", lines(members, "billing app-1 /192.0.2.1 worker 7 3"), member("billing")},
		{"members of a group with a slash", lines(members, "eu/billing app-1 /192.0.2.1 app 3"), member("eu/billing")},
		{"members and a glued prompt", lines(members, "billing app-1 /192.0.2.1 app 3me@a.example.com:~$"), member("billing")},
		{"members of a group with spaces", lines("GROUP        CONSUMER-ID HOST CLIENT-ID #PARTITIONS", "team billing app-1 /192.0.2.1 app 3"), member("team billing")},
		{"static members", lines("GROUP CONSUMER-ID GROUP-INSTANCE-ID HOST CLIENT-ID #PARTITIONS", "billing app-1 pod-1 /192.0.2.1 app 3", "billing app-2  /192.0.2.2 app 0"),
			append(member("billing"), &GroupMember{on(3), "billing", "app-2", 0, "", ""})},
		{"members --verbose to 3.9", lines(members+" ASSIGNMENT", "billing app-1 /192.0.2.1 app 3 orders(0,1), refunds(2)"), member("billing")},
		{"members --verbose from 4.0", lines(members+" CURRENT-EPOCH CURRENT-ASSIGNMENT TARGET-EPOCH TARGET-ASSIGNMENT UPGRADED", "billing app-1 /192.0.2.1 app 3 8 orders:0,1;refunds:2 8 orders:0,1,2 true"), member("billing")},
		{"share members --verbose", lines(members+" MEMBER-EPOCH ASSIGNMENT", "billing app-1 /192.0.2.1 app 3 8 orders:0,1,2"), member("billing")},
		{"state to 2.2", lines("COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE #MEMBERS", "a.example.com:9092 (1) range Stable 2"), stable("")},
		{"state of a group with spaces", lines(state, "team billing a.example.com:9092  (1) range Stable 2"), stable("team billing")},
		{"state with no strategy", lines(state, "billing a.example.com:9092 (1)   Empty 0"), []Dump{&GroupState{on(2), "billing", "Empty", known(0), ""}}},
		{"state --verbose", lines("GROUP COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE GROUP-EPOCH TARGET-ASSIGNMENT-EPOCH #MEMBERS", "billing a.example.com:9092 (1) uniform Stable 8 8 2"), stable("billing")},
		{"share state --verbose", lines("GROUP COORDINATOR (ID) STATE GROUP-EPOCH ASSIGNMENT-EPOCH #MEMBERS", "billing a.example.com:9092 (1) Stable 8 8 2"), stable("billing")},
		{"--list --state --type", lines("GROUP TYPE STATE", "Dead letters Classic Empty"), []Dump{&GroupState{Source: on(2), Group: "Dead letters", State: "Empty"}}},
		{"no members", "Consumer group 'billing' has no active members.", said("Empty")},
		{"no members in a streams group", "Error: Streams group 'billing' has no active members.", said("Empty")},
		{"rebalancing", "Warning: Consumer group 'billing' is rebalancing.", said("Rebalancing")},
		{"no such group", "Error: The consumer group 'billing' does not exist.", said("Dead")},
		{"no such group in 4.x", "Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group billing not found.", said("Dead")},
		{"0.9 cannot tell absent from rebalancing", "Consumer group `billing` does not exist or is rebalancing.", said("Unknown")},
		{"reset with one dash", "$ kafka-consumer-groups --reset-offsets -execute\n" + reset, []Dump{&GroupReset{Source: on(3), Group: "billing", Rows: resetRows, Executed: true}}},
		{"reset", "$ kafka-consumer-groups --reset-offsets --execute\n" + reset, []Dump{&GroupReset{Source: on(3), Group: "billing", Rows: resetRows, Executed: true}}},
		{"dry run", "$ kafka-consumer-groups --reset-offsets\n" + reset, []Dump{&GroupReset{Source: on(3), Group: "billing", Rows: resetRows, DryRun: true}}},
		{"reset with no command line", "\n" + reset, []Dump{&GroupReset{Source: on(3), Group: "billing", Rows: resetRows}}},
		{"refused reset", "Error: Assignments can only be reset if the group 'billing' is inactive, but the current state is Stable.", []Dump{&GroupReset{Source: on(1), Group: "billing", Refused: true}}},
	}
}

func TestGroupMembersStatesAndResets(t *testing.T) {
	runDumpCases(t, groupCases(), withoutGroupDetails)
}

func groupDetailCases() []dumpCase {
	table := func(kind GroupType, row GroupRow) []Dump {
		row.Line = 2
		offsets := oneRow("billing", row)
		offsets.Type, offsets.Share = kind, kind == ShareGroup
		return []Dump{offsets}
	}
	client := func(kind GroupType, id string) []Dump {
		return table(kind, GroupRow{Current: known(5), End: known(9), Lag: known(4), Owner: "app-1", ClientID: id})
	}
	state := func(line int, kind GroupType) []Dump {
		return []Dump{&GroupState{on(line), "billing", "Stable", known(2), kind}}
	}
	const csv, large = "Group,Topic,Partition,Offset,End Offset,Lag", 912_000_000_005
	const states, stable = "GROUP COORDINATOR (ID) STATE #MEMBERS", "billing a.example.com:9092 (1) Stable 2"
	return []dumpCase{
		{"a client id", lines(offsetsHeader, offsetsRow), client(ConsumerGroup, "app")},
		{"a client id with spaces", lines(offsetsHeader, offsetsRow+" 2"), client(ConsumerGroup, "app 2")},
		{"a client id under a prompt", lines(offsetsHeader, offsetsRow+"me@a.example.com:~$ exit"), client(ConsumerGroup, "")},
		{"a client id after an id that runs into the host", lines(offsetsHeader, "billing orders 0 5 9 4 app-1/192.0.2.1 app"), client(ConsumerGroup, "app")},
		{"a client id without a header", lines("", offsetsRow), client("", "app")},
		{"a client id in rpk", lines("GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG MEMBER-ID CLIENT-ID HOST", "billing orders 0 5 9 4 app-1 app 192.0.2.1"), client("", "app")},
		{"a member's client id", lines("GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS", "billing app-1 /192.0.2.1 worker 7 3"),
			[]Dump{&GroupMember{on(2), "billing", "app-1", 3, ConsumerGroup, "worker 7"}}},
		{"share offsets", lines("GROUP TOPIC PARTITION START-OFFSET LAG", "billing orders 0 5 4"), table(ShareGroup, GroupRow{Current: known(5), Lag: known(4)})},
		{"a share group with no offsets", "Share group 'billing' has no offset information.", []Dump{&GroupOffsets{Source: on(1), Group: "billing", Share: true, Type: ShareGroup}}},
		{"streams offsets", lines("GROUP TOPIC PARTITION OFFSET-LAG", "billing orders 0 4"), table(StreamsGroup, GroupRow{Lag: known(4)})},
		{"share and streams groups have the same state table", lines(states, stable), state(2, "")},
		{"the command tells them apart", lines("$ kafka-share-groups.sh --describe --state", states, stable), state(3, ShareGroup)},
		{"a listed type", lines("GROUP TYPE STATE", "billing Classic Empty"), []Dump{&GroupState{Source: on(2), Group: "billing", State: "Empty", Type: ConsumerGroup}}},
		{"streams members", lines("GROUP MEMBER PROCESS CLIENT-ID ASSIGNMENTS", "billing m-1 p-1 app ACTIVE: 0:[0,1]; 1:[2]; STANDBY: 0:[2]; ", "billing m-2 p-2 app ", "that is all now"),
			[]Dump{&GroupMember{on(2), "billing", "m-1", 3, StreamsGroup, "app"}, &GroupMember{on(3), "billing", "m-2", 0, StreamsGroup, "app"}}},
		{"streams members --verbose", lines("GROUP TARGET-ASSIGNMENT-EPOCH TOPOLOGY-EPOCH MEMBER MEMBER-PROTOCOL MEMBER-EPOCH PROCESS CLIENT-ID ASSIGNMENTS",
			"billing 5 0 m-1 streams 5 p-1 app ACTIVE: 0:[0]; TARGET-ACTIVE: 0:[0,1]; "), []Dump{&GroupMember{on(2), "billing", "m-1", 1, StreamsGroup, "app"}}},
		{"kaf's total", lines("Group ID:  billing", "Offsets:", "  orders:", "    Partition  Group Offset  High Watermark  Lag  Metadata", "    0  5  9  4", "    Total  5    4"),
			[]Dump{&GroupTotal{on(6), "billing", "orders", 4}, behind(5, "billing", "")}},
		{"one rounded number follows from the other two", lines(csv, "billing,orders,0,5,9.12E+11,912000000000"),
			table("", GroupRow{Current: known(5), End: known(large), Lag: known(large - 5), Rounded: true})},
		{"two rounded numbers leave the lag", lines(offsetsHeader, "billing\torders\t0\t9,12E+11\t9,12E+11\t4"), table(ConsumerGroup, GroupRow{Lag: known(4), Rounded: true})},
		{"a scientific number with all its digits", lines(csv, "billing,orders,0,9.12000000005e+11,-,-"), table("", GroupRow{Current: known(large)})},
	}
}

func TestGroupTypesClientsAndTotals(t *testing.T) { runDumpCases(t, groupDetailCases()) }
