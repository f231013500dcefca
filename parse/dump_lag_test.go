package parse

import (
	"strings"
	"testing"
)

func lagCases() []dumpCase {
	table := func(rows ...GroupRow) *GroupOffsets {
		for i := range rows {
			rows[i].Topic = "orders"
		}
		return &GroupOffsets{Source: on(rows[0].Line), Group: "billing", Type: ConsumerGroup, Rows: rows}
	}
	const partition = `{"topic":"orders","partition":0,"owner":"","client_id":"app","status":"STOP",` +
		`"start":{"offset":1,"timestamp":1,"lag":0},"end":{"offset":5,"timestamp":2,"lag":0},"current_lag":4,"complete":1}`
	burrow := func(count string) string {
		return `{"error":false,"message":"consumer status returned","status":{"cluster":"a","group":"billing","status":"ERR","complete":1,` +
			`"partitions":[` + partition + `],"partition_count":` + count + `,"maxlag":` + partition + `,"totallag":4},"request":{"url":"/v3","host":"a"}}`
	}
	stopped := func(line, totalLine int, partial bool) []Dump {
		offsets := table(GroupRow{Line: line, Current: known(5), Lag: known(4), Owner: "-", ClientID: "app", Status: "STOP"})
		offsets.Partial = partial
		return []Dump{offsets, &GroupTotal{on(totalLine), "billing", "", 4}}
	}
	const of0, of1 = `{consumergroup="billing",partition="0",topic="orders"} `, `{consumergroup="billing",partition="1",topic="orders"} `
	const lagExporter = `{cluster_name="a",group="billing",topic="orders",partition="0",member_host="/192.0.2.1",consumer_id="app-1",client_id="app",} `
	lagOnly := func(line int, lag int64) Dump { return table(GroupRow{Line: line, Lag: known(lag)}) }
	onPage := func(instance string) string {
		return `kafka_consumergroup_lag{consumergroup="billing", instance="` + instance + `", partition="0", topic="orders"}` + "\t-3"
	}
	return []dumpCase{
		{"Burrow's lag", burrow("1"), stopped(1, 1, false)},
		{"Burrow's status leaves partitions out", burrow("3"), stopped(1, 1, true)},
		{"Burrow, cut before the total", burrow("1")[:strings.Index(burrow("1"), `,"maxlag"`)], stopped(1, 1, false)[:1]},
		{"Burrow, pretty-printed", indented(burrow("1")), stopped(26, 50, false)},
		{"kafka_exporter", lines("# TYPE kafka_consumergroup_lag gauge", "kafka_consumergroup_current_offset"+of0+"1.000005e+06", "kafka_consumergroup_current_offset"+of1+"-1",
			"kafka_consumergroup_lag"+of0+"4", "kafka_consumergroup_lag"+of1+"-1", `kafka_consumergroup_lag_sum{consumergroup="billing",topic="orders"} 4`,
			`kafka_topic_partition_current_offset{partition="0",topic="orders"} 1.000009e+06`, `kafka_topic_partition_current_offset{partition="1",topic="orders"} 7`),
			[]Dump{&GroupTotal{on(6), "billing", "orders", 4},
				table(GroupRow{Line: 4, Current: known(1000005), End: known(1000009), Lag: known(4)}, GroupRow{Line: 5, Partition: 1, End: known(7)})}},
		{"kafka-lag-exporter", lines(`kafka_partition_latest_offset{cluster_name="a",topic="orders",partition="0",} 9.0`,
			"kafka_consumergroup_group_offset"+lagExporter+"5.0", "kafka_consumergroup_group_lag_seconds"+lagExporter+"99.5", "kafka_consumergroup_group_lag"+lagExporter+"4.0"),
			[]Dump{table(GroupRow{Line: 4, Current: known(5), End: known(9), Lag: known(4), Owner: "app-1", ClientID: "app"})}},
		{"kminion", `kminion_kafka_consumer_group_topic_partition_lag{group_id="billing",partition_id="0",topic_name="orders"} 4`, []Dump{lagOnly(1, 4)}},
		{"a log end without the offset's series", lines("kafka_consumergroup_lag"+of0+"4", `kafka_topic_partition_current_offset{partition="0",topic="orders"} 9`), []Dump{lagOnly(1, 4)}},
		{"two scrapes", lines("kafka_consumergroup_lag"+of0+"4", "kafka_consumergroup_lag"+of0+"6"), []Dump{lagOnly(1, 4), lagOnly(2, 6)}},
		{"a bar before the value", "kafka_consumergroup_lag" + of0 + "| 4", []Dump{lagOnly(1, 4)}},
		{"two exporters on Prometheus's page", lines(onPage("a:9308"), onPage("b:9308")), []Dump{lagOnly(1, -3)}},
	}
}

func TestLagFromMonitors(t *testing.T) { runDumpCases(t, lagCases()) }
