package listeners_test

import (
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

func sentToLocalhost(bootstrap string) checktest.Files {
	return checktest.Files{"app.log": checktest.At(0, "INFO ProducerConfig values: \n\tbootstrap.servers = [%s]", bootstrap) +
		checktest.At(1, "WARN [Producer clientId=p] Connection to node 1 (localhost/127.0.0.1:9092) could not be established.")}
}

func TestOnlyARemoteBrokerIsBlamedForLocalhost(t *testing.T) {
	for bootstrap, want := range map[string]string{"kafka:9092": "listener-misconfigured", "localhost:9092": "client-cannot-connect"} {
		d := checktest.Diagnose(t, sentToLocalhost(bootstrap))
		if len(d.Incidents) != 1 || d.Incidents[0].Root.Condition.ID != want {
			t.Errorf("%s: got %v, want %s", bootstrap, checktest.Outline(d), want)
		}
	}
}
