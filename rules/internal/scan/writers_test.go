package scan_test

import (
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

func TestAnotherProgramsFaultIsNotKafkas(t *testing.T) {
	healthy := ct.Start(0, 1) + ct.Busy(4, 200, 1)
	beside := func(name, text string) ct.Files { return ct.Files{"server.log": healthy, name: text} }
	ct.Run(t,
		ct.Case{Name: "a backup script in syslog", Input: beside("syslog", "Mar  2 04:01:40 host backup.sh[812]: tar: No space left on device\n")},
		ct.Case{Name: "nginx", Input: beside("syslog", "Mar  2 04:01:40 host nginx[9]: bind() to 0.0.0.0:80 failed: Address already in use\n")},
		ct.Case{Name: "another container", Input: beside("compose.txt", "grafana_1  | 2026-03-02 04:01:40 ERROR write failed: No space left on device\n")},
		ct.Case{
			Name:  "Kafka's own unit in syslog",
			Input: ct.Files{"syslog": "Mar  2 04:01:40 host kafka-server-start.sh[812]: java.io.IOException: No space left on device\n"},
			Want:  []string{"disk-full on the process, ongoing"},
		},
	)
}

func TestSeveralProgramsInOneFile(t *testing.T) {
	const zooKeeper = "ERROR Severe unrecoverable error (org.apache.zookeeper.server.ZooKeeperCriticalThread)\njava.io.IOException: " + ct.NoSpace
	ct.Run(t,
		ct.Case{
			Name:  "ZooKeeper's fault is not the broker's",
			Input: ct.Files{"server.log": ct.Start(0, 1) + ct.Busy(4, 100, 1) + ct.At(100, zooKeeper) + ct.Busy(101, 110, 1)},
			Want:  []string{"disk-full on ZooKeeper, ongoing: broker-exited"},
		},
		ct.Case{
			Name:  "a second broker's start is no restart of the first",
			Input: ct.Files{"server.log": ct.Start(0, 1) + ct.Busy(4, 100, 1) + ct.Start(100, 2) + ct.Busy(104, 300, 1) + ct.Routine(300, 2)},
		},
	)
}
