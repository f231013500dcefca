package loss_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules/internal/check/checktest"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/spec"
)

var at = checktest.At

func elected(partition string) string {
	return at(0, "INFO [QuorumController id=1] UNCLEAN partition change for %s with topic ID a: isr: [2] -> [3], leader: 2 -> 3", partition)
}

// cut writes a broker's return as a follower whose log ends at end, and its cut to an offset.
func cut(seconds float64, node int, partition string, to, end int) string {
	const follows = "INFO [Broker id=%d] Follower %s starts at leader epoch 2 from offset %d with partition epoch 3 and high watermark 0."
	return at(seconds, follows, node, partition, end) + bareCut(seconds+1, partition, to)
}

func bareCut(seconds float64, partition string, to int) string {
	return at(seconds, "INFO [UnifiedLog partition=%s, dir=/data] Truncating to offset %d", partition, to)
}

// left writes that group billing gives up offset 20.
func left(seconds float64) string {
	const format = "INFO [Consumer clientId=c, groupId=billing] Fetch position FetchPosition{offset=20, offsetEpoch=Optional[0]} " +
		"is out of range for partition clicks-0, resetting offset"
	return at(seconds, format)
}

func took(seconds float64, group string, offset int) string {
	const format = "INFO [Consumer clientId=c, groupId=%s] Resetting offset for partition clicks-0 to position FetchPosition{offset=%d, offsetEpoch=Optional.empty}."
	return at(seconds, format, group, offset)
}

func TestLosses(t *testing.T) {
	const hour, day = checktest.Hour, checktest.Day
	earliest := at(0, "INFO ConsumerConfig values: \n\tauto.offset.reset = earliest\n\tgroup.id = billing\n (org.apache.kafka.clients.consumer.ConsumerConfig)")
	expiry := at(hour, "INFO [GroupMetadataManager brokerId=1] Group billing transitioned to Dead in generation 2") +
		at(hour, "INFO [GroupMetadataManager brokerId=1] Removed 1 expired offsets in 4 milliseconds.")
	emptied := checktest.Table(3*hour, "c-1", checktest.NoOffset, 95)
	damage := at(9, "WARN Found invalid messages in log segment /data/clicks-0/00000000000000000000.log at byte offset 9: Record is corrupt (stored crc = 1, computed crc = 2)") +
		at(9, "WARN [LogLoader partition=clicks-0, dir=/data] Corruption found in segment 0, truncating to offset 40")
	replicas := func(ids string) string {
		return "Topic: clicks\tPartitionCount: 1\tReplicationFactor: 1\tConfigs: \n\tTopic: clicks\tPartition: 0\tLeader: 1\tReplicas: " + ids + "\tIsr: " + ids + "\n"
	}
	belowWatermark := at(61, "WARN [UnifiedLog partition=clicks-0, dir=/data] Truncating clicks-0 to offset 40 below high watermark 85")
	var elections, cuts string
	var many []string
	for i := range 80 {
		partition := fmt.Sprint("clicks-", i)
		elections += elected(partition)
		cuts += cut(float64(60+i), 2, partition, 1, 3)
		many = append(many, partition+" truncated 1+2")
	}
	for _, tc := range []struct {
		name  string
		input checktest.Files
		want  []string
	}{
		{"only the partition that was elected uncleanly",
			checktest.Files{"1.log": elected("clicks-0"), "2.log": cut(60, 2, "clicks-0", 40, 90) + cut(62, 2, "views-0", 7, 9)},
			[]string{"clicks-0 truncated 40+50"}},
		{"two replicas cut the same records",
			checktest.Files{"1.log": elected("clicks-0"), "2.log": cut(60, 2, "clicks-0", 40, 80), "4.log": cut(70, 4, "clicks-0", 40, 90)},
			[]string{"clicks-0 truncated 40+50"}},
		{"the end of the log is not given",
			checktest.Files{"1.log": elected("clicks-0"), "2.log": bareCut(60, "clicks-0", 40)}, []string{"clicks-0 truncated 40+0"}},
		{"the old leader returns hours later",
			checktest.Files{"1.log": elected("clicks-0"), "2.log": checktest.Start(5*hour, 2) + cut(5*hour+4, 2, "clicks-0", 40, 90)},
			[]string{"clicks-0 truncated 40+50"}},
		{"a cut on another day is an ordinary one",
			checktest.Files{"1.log": elected("clicks-0"), "2.log": checktest.Start(60, 2) + cut(day, 2, "clicks-0", 400, 402)}, nil},
		{"more partitions than a flood has quotes", checktest.Files{"1.log": elections, "2.log": cuts}, many},
		{"the election and the follower's warning tell of one cut",
			checktest.Files{"1.log": elected("clicks-0"), "2.log": cut(60, 2, "clicks-0", 40, 90) + belowWatermark},
			[]string{"clicks-0 truncated 40+50"}},
		{"the follower's warning alone", checktest.Files{"2.log": belowWatermark}, []string{"clicks-0 truncated 40+45"}},
		{"a cut with no election", checktest.Files{"2.log": cut(60, 2, "clicks-0", 40, 90)}, nil},
		{"recovery cuts the only replica", checktest.Files{"1.log": damage, "topics.txt": replicas("1")}, []string{"clicks-0 truncated 40+0"}},
		{"recovery cuts one of two", checktest.Files{"1.log": damage, "topics.txt": replicas("1,2")}, nil},
		{"a move to the start of the log",
			checktest.Files{"app.log": earliest + left(5) + took(6, "billing", 90)}, []string{"clicks-0 deleted 20+70"}},
		{"the same skip at each start",
			checktest.Files{"app.log": left(5) + took(6, "billing", 90) + left(65) + took(66, "billing", 95)},
			[]string{"clicks-0 skipped 20+75"}},
		{"another group's reset", checktest.Files{"app.log": left(5) + took(6, "audit", 90)}, nil},
		{"a seek to the end", checktest.Files{"app.log": took(6, "billing", 90)}, nil},
		{"a start at the end after an expiry",
			checktest.Files{"1.log": expiry, "app.log": took(2*hour, "billing", 95), "groups.txt": checktest.Table(0, "-", 20, 90) + emptied},
			[]string{"clicks-0 skipped 20+75"}},
		{"a start at the beginning after an expiry",
			checktest.Files{"1.log": expiry, "app.log": took(2*hour, "billing", 30), "groups.txt": checktest.Table(0, "-", 20, 90) + emptied}, nil},
		{"the group read on after its table",
			checktest.Files{"1.log": expiry, "app.log": took(2*hour, "billing", 95), "groups.txt": checktest.Table(0, "c-0", 20, 90) + emptied},
			nil},
	} {
		t.Run(tc.name, func(t *testing.T) {
			d := checktest.Diagnose(t, tc.input)
			var got []string
			for _, i := range d.Incidents {
				for _, loss := range narrate.Tell(d.History, i).Losses() {
					got = append(got, fmt.Sprintf("%s %s %d+%d", loss.Partition, loss.Kind, loss.From, loss.Records()))
					if i.Impact != spec.DataLoss {
						t.Errorf("the impact is %s", i.Impact)
					}
				}
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("losses (-want +got):\n%s", diff)
			}
		})
	}
}
