package leaders_test

import (
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

func TestAPartitionThatStaysWithoutALeaderIsOffline(t *testing.T) {
	told := func(code string, seconds float64) ct.Files {
		return ct.Files{"app.log": ct.Every(5, 0, seconds, func(s float64) string {
			return ct.At(s, "WARN [Producer clientId=p] Error while fetching metadata with correlation id 4 : {clicks=%s}", code)
		})}
	}
	changing := []string{"leader-changing, ongoing: client-request-failed"}
	ct.Run(t,
		ct.Case{Name: "for a moment", Input: told("LEADER_NOT_AVAILABLE", 20), Want: changing},
		ct.Case{Name: "for minutes", Input: told("LEADER_NOT_AVAILABLE", 300), Want: []string{"partition-offline, ongoing: client-request-failed"}},
		ct.Case{Name: "another broker leads it", Input: told("NOT_LEADER_OR_FOLLOWER", 300), Want: changing},
	)
}
