package incident_test

import (
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
	"kafka-rca/rules/internal/incident"
)

const (
	fullDisk = ": broker-exited log-dir-failed"
	ioError  = "Input/output error"
)

// crashAndReturn is a full disk that keeps broker 3 down for five minutes.
func crashAndReturn(seconds float64) string {
	return ct.StorageCrash(seconds, ct.NoSpace) + ct.Start(seconds+5*ct.Minute, 3)
}

func logins(from, to float64, node int) string {
	return ct.Every(20, from, to, func(s float64) string { return ct.FailedLogin(s, node) })
}

func TestStatus(t *testing.T) {
	ct.Run(t,
		ct.Case{
			Name:  "a crash with no start after it goes on",
			Input: ct.Files{"server.log": ct.Start(0, 3) + ct.StorageCrash(100, ct.NoSpace)},
			Want:  []string{"disk-full on broker 3, ongoing" + fullDisk},
		},
		ct.Case{
			Name:  "a start ends it",
			Input: ct.Files{"server.log": ct.Start(0, 3) + crashAndReturn(100) + ct.Routine(ct.Day, 3)},
			Want:  []string{"disk-full on broker 3, recovered" + fullDisk},
		},
		ct.Case{
			Name:  "lines that the log ends on go on",
			Input: ct.Files{"server.log": ct.Start(0, 1) + logins(100, 400, 1)},
			Want:  []string{"sasl-auth-failed, ongoing"},
		},
		ct.Case{
			Name:  "a long calm ends them",
			Input: ct.Files{"server.log": ct.Start(0, 1) + logins(100, 400, 1) + ct.Routine(ct.Hour, 1)},
			Want:  []string{"sasl-auth-failed, recovered"},
		},
		ct.Case{
			Name:  "a short calm does not tell",
			Input: ct.Files{"server.log": ct.Start(0, 1) + logins(100, 400, 1) + ct.Routine(600, 1)},
			Want:  []string{"sasl-auth-failed, unknown"},
		},
	)
}

func TestRepeats(t *testing.T) {
	loop := ct.Every(10*ct.Minute, 100, 3*ct.Hour, func(s float64) string { return crashAndReturn(s) })
	ct.Run(t,
		ct.Case{
			Name:  "the same fault on two days is two incidents",
			Input: ct.Files{"server.log": ct.Start(0, 3) + crashAndReturn(100) + ct.StorageCrash(ct.Day, ct.NoSpace)},
			Want:  []string{"disk-full on broker 3, ongoing" + fullDisk, "disk-full on broker 3, recovered" + fullDisk},
		},
		ct.Case{
			Name:  "a loop is one, and a start before the next round is due does not end it",
			Input: ct.Files{"server.log": ct.Start(0, 3) + loop},
			Want:  []string{"disk-full on broker 3, ongoing" + fullDisk},
		},
	)
}

func TestFiveThousandKillsAreOneIncidentWithTheirCount(t *testing.T) {
	kills := ct.Every(30, 0, 5001*30, func(s float64) string { return ct.Start(s, 3) + ct.Routine(s+20, 3) })
	incidents := ct.Diagnose(t, ct.Files{"server.log": kills}).Incidents
	if len(incidents) != 1 {
		t.Fatalf("%d incidents, want 1", len(incidents))
	}
	if got := 1 + len(incidents[0].Repeats); got != 5000 {
		t.Errorf("%d kills, want 5000", got)
	}
}

func TestOrder(t *testing.T) {
	ct.Run(t,
		ct.Case{
			Name:  "a minor fault that goes on comes before a grave one that is over",
			Input: ct.Files{"server.log": ct.Start(0, 3) + crashAndReturn(100) + logins(ct.Day, ct.Day+300, 3)},
			Want:  []string{"sasl-auth-failed, ongoing", "disk-full on broker 3, recovered" + fullDisk},
		},
		ct.Case{
			Name: "one line that a log ended on hours ago comes after what goes on",
			Input: ct.Files{
				"1.log": ct.At(0, "INFO [GroupCoordinator 1]: Member m-1 in group billing has failed, removing it from the group"),
				"2.log": ct.At(3*ct.Hour, "INFO [Partition clicks-0 broker=2] Shrinking ISR from 2,3 to 2"),
			},
			Want: []string{"under-replicated on broker 3, ongoing: isr-shrunk", "consumer-session-timeout on group billing, ongoing"},
		},
		ct.Case{
			Name: "of those that are over, the latest comes first",
			Input: ct.Files{
				"server.log": ct.Start(0, 3) + crashAndReturn(100) + logins(ct.Day, ct.Day+300, 3) + ct.Routine(2*ct.Day, 3),
			},
			Want: []string{"sasl-auth-failed, recovered", "disk-full on broker 3, recovered" + fullDisk},
		},
		ct.Case{
			Name: "but within an hour, the gravest",
			Input: ct.Files{
				"server.log": ct.Start(0, 3) + crashAndReturn(100) + logins(1500, 1800, 3) + ct.Routine(2*ct.Day, 3),
			},
			Want: []string{"disk-full on broker 3, recovered" + fullDisk, "sasl-auth-failed, recovered"},
		},
		ct.Case{
			Name: "a start that was stopped and soon made good is a hiccup",
			Input: ct.Files{
				"server.log": ct.At(0, "INFO starting (kafka.server.KafkaServer)") +
					ct.Every(1, 1, 8, func(s float64) string {
						return ct.At(s, "INFO Socket error occurred: zk/192.0.2.1:2181: Connection refused (org.apache.zookeeper.ClientCnxn)")
					}) +
					ct.At(9, "ERROR [KafkaServer id=3] Fatal error during KafkaServer shutdown. (kafka.server.KafkaServer)") +
					"java.lang.IllegalStateException: Kafka server is still starting up, cannot shut down!\n" +
					ct.Start(40, 3) + logins(1500, 1800, 3) + ct.Routine(2*ct.Day, 3),
			},
			Want: []string{"sasl-auth-failed, recovered", "zookeeper-unreachable on broker 3, recovered: startup-failed stopped-externally"},
		},
		ct.Case{
			Name: "a minor fault that fills a long input comes last, although it goes on",
			Input: ct.Files{
				"a/server.log": ct.Start(0, 1) + logins(10, 5*ct.Hour, 1),
				"c/server.log": ct.Start(0, 3) + crashAndReturn(100) + ct.Routine(5*ct.Hour, 3),
			},
			Want: []string{"disk-full on broker 3, recovered" + fullDisk, "sasl-auth-failed, ongoing"},
		},
		ct.Case{
			Name:  "a group's table is the question, so its answer comes before another minor fault",
			Input: ct.Files{"server.log": ct.Start(0, 1) + logins(100, 400, 1), "groups.txt": ct.Table(390, "c-1", 1000, 90_000)},
			Want:  []string{"consumer-lagging on group billing, ongoing", "sasl-auth-failed, ongoing"},
		},
		ct.Case{
			Name:  "but not before a broker that is down",
			Input: ct.Files{"server.log": ct.Start(0, 3) + ct.StorageCrash(400, ioError), "groups.txt": ct.Table(10, "c-1", 1000, 90_000)},
			Want:  []string{"disk-io-error on broker 3, ongoing" + fullDisk, "consumer-lagging on group billing, ongoing"},
		},
	)
}

func TestAnEffectLiesBetweenItsCauseAndTheRecovery(t *testing.T) {
	rules := []string{
		"id: vault-sealed\nkind: cause\ntitle: t\nexplain: e\nfix: [f]\nsignals: [{id: s, any: [the vault is sealed]}]\n" +
			"leads_to: [{id: export-failed, join: node, within: 1h}]\ncleared_by: [broker-started]",
		"id: export-failed\nkind: effect\ntitle: t\nsignals: [{id: s, any: [the export has failed]}]",
	}
	sealed := func(seconds float64) string { return ct.At(seconds, "WARN [Broker id=1] the vault is sealed") }
	failed := func(seconds float64) string { return ct.At(seconds, "WARN [Broker id=1] the export has failed") }
	ct.Run(t,
		ct.Case{
			Name: "after the cause", Rules: rules, Input: ct.Files{"server.log": sealed(100) + failed(130)},
			Want: []string{"vault-sealed on broker 1, ongoing: export-failed"},
		},
		ct.Case{
			Name: "before it", Rules: rules, Input: ct.Files{"server.log": failed(100) + sealed(130)},
			Want: []string{"vault-sealed on broker 1, ongoing", "export-failed on broker 1, ongoing"},
		},
		ct.Case{
			Name: "after the recovery", Rules: rules, Input: ct.Files{"server.log": sealed(100) + ct.Start(200, 1) + failed(900)},
			Want: []string{"export-failed on broker 1, ongoing", "vault-sealed on broker 1, recovered"},
		},
	)
}

func TestAStartThatWasStoppedAndSoonRepeatedIsAHiccup(t *testing.T) {
	stopped := ct.At(0, "INFO Registered kafka:type=kafka.Log4jController MBean") +
		ct.At(30, "INFO Terminating process due to signal SIGTERM") +
		ct.At(30.1, "ERROR [KafkaServer id=1] Fatal error during KafkaServer shutdown.\n"+
			"java.lang.IllegalStateException: Kafka server is still starting up, cannot shut down!")
	d := ct.Diagnose(t, ct.Files{"server.log": stopped + ct.Start(50, 1) + ct.Busy(60, 1000, 1)})
	if len(d.Incidents) != 1 || d.Incidents[0].Standing != incident.Hiccup {
		t.Errorf("got %q, want one hiccup", ct.Outline(d))
	}
}
