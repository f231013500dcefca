package outage_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	ct "kafka-rca/rules/internal/check/checktest"
)

func lostFetch(seconds float64) string {
	return ct.At(seconds, "WARN [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] Error in response for fetch request\n"+
		"java.io.IOException: Connection to 3 was disconnected before the response was read")
}

func unresolved(seconds float64) string {
	return ct.At(seconds, "WARN [ReplicaFetcher replicaId=1, leaderId=3, fetcherId=0] "+
		"Error connecting to node kafka-3:9092 (id: 3 rack: null)\njava.net.UnknownHostException: kafka-3")
}

func dialsItself(seconds float64) string {
	return ct.At(seconds, "WARN [Controller id=1, targetBrokerId=1] Connection to node 1 (kafka-1/192.0.2.1:9092) "+
		"could not be established. Broker may not be available.")
}

func TestWhatPeersSayOfABroker(t *testing.T) {
	shrink := ct.At(130, "INFO [Partition clicks-0 broker=1] Shrinking ISR from 1,2,3 to 1,2")
	ct.Run(t,
		ct.Case{
			Name:  "refused, and its log has ended",
			Input: ct.Files{"1.log": ct.Busy(0, 100, 1) + ct.Refusals(100, 130, 1, 3), "3.log": ct.Busy(0, 99, 3)},
			Want:  []string{"broker-down on broker 3, ongoing: peer-connection-failed"},
			Says:  "with no shutdown",
		},
		ct.Case{
			Name:  "refused, and its log goes on",
			Input: ct.Files{"1.log": ct.Busy(0, 100, 1) + ct.Refusals(100, 130, 1, 3), "3.log": ct.Busy(0, 130, 3)},
			Want:  []string{"peer-unreachable on broker 3, ongoing: peer-connection-failed"},
		},
		ct.Case{
			Name:  "the connections fail for a stated reason",
			Input: ct.Files{"1.log": ct.Busy(0, 100, 1) + ct.Every(1, 100, 130, unresolved)},
			Want:  []string{"dns-failure on broker 3, ongoing: peer-connection-failed"},
		},
		ct.Case{
			Name:  "a moment of refusals is what a restart leaves",
			Input: ct.Files{"1.log": ct.Busy(0, 100, 1) + ct.Refusals(100, 102, 1, 3) + ct.Busy(102, 300, 1)},
		},
		ct.Case{
			Name:  "unless the leader then has to drop it",
			Input: ct.Files{"1.log": ct.Busy(0, 100, 1) + ct.Refusals(100, 102, 1, 3) + ct.Busy(102, 130, 1) + shrink + ct.Busy(131, 300, 1)},
			Want:  []string{"broker-down on broker 3, ongoing: isr-shrunk peer-connection-failed"},
		},
		ct.Case{
			Name:  "one broken fetch",
			Input: ct.Files{"1.log": ct.Busy(0, 100, 1) + lostFetch(100) + ct.Busy(101, 300, 1)},
		},
		ct.Case{
			Name: "fenced while its log is silent, and back without a start",
			Input: ct.Files{
				"1.log": ct.Busy(0, 110, 1) + ct.Fenced(110, 3) + ct.Unfenced(131, 3) + ct.Busy(132, 200, 1),
				"3.log": ct.Busy(0, 100, 3) + ct.Busy(130, 200, 3),
			},
			Want: []string{"broker-fenced on broker 3, recovered"},
			Says: "frozen JVM",
		},
	)
}

func TestABrokerThatDialsItself(t *testing.T) {
	starting := ct.At(0, "WARN No meta.properties file under dir /data/meta.properties")
	ct.Run(t,
		ct.Case{
			Name:  "once, as it starts, blames no listener",
			Input: ct.Files{"1.log": starting + dialsItself(1)},
			Want:  []string{"unknown-complaint on broker 1, unknown"},
		},
		ct.Case{
			Name:  "again and again",
			Input: ct.Files{"1.log": starting + ct.Every(0.1, 1, 2, dialsItself)},
			Want:  []string{"listener-misconfigured on broker 1, ongoing: peer-connection-failed"},
		},
	)
}

func TestWhichBrokerStartsFirst(t *testing.T) {
	const format = "INFO [Controller id=1] Broker failure callback for %d"
	twoDown := ct.At(100, format, 3) + ct.At(160, format, 2)
	cases := map[string]struct {
		log  string
		want map[string]string
	}{
		"the one that went last": {twoDown, map[string]string{"2": "", "3": "2"}},
		"unless it is back":      {twoDown + ct.At(200, "INFO [Controller id=1] New broker startup callback for 2"), map[string]string{"2": "", "3": ""}},
	}
	for name, c := range cases {
		got := map[string]string{}
		for _, i := range ct.Diagnose(t, ct.Files{"1.log": c.log}).Incidents {
			got[i.Subject.Name] = i.Root.Value("last_down")
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
