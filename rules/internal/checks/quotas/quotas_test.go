package quotas_test

import (
	"strings"
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

func TestQuotas(t *testing.T) {
	type files = checktest.Files
	const (
		own       = "Quota configs for client-id 'reader' are consumer_byte_rate=1024.0\n"
		byDefault = "Quota configs for the default client-id are consumer_byte_rate=1.0E7\n"
		fetches   = "kafka.server:type=Fetch,client-id=reader:throttle-time="
	)
	tables := checktest.Table(0, "c-1", 100, 5000) + checktest.Table(60, "c-1", 200, 9000)
	behind := strings.ReplaceAll(tables, " - -\n", " /192.0.2.9 reader\n")
	unexplained := "consumer-falling-behind on group billing, ongoing"
	explained := []string{"quota-throttled, ongoing: consumer-falling-behind"}
	checktest.Run(t,
		checktest.Case{
			Name:  "a client's own quota outranks the default",
			Input: files{"g": behind, "m": fetches + "700.0\n", "q": own + byDefault},
			Want:  explained,
			Says:  "consumer_byte_rate=1024 slows client id reader",
		},
		checktest.Case{
			Name:  "the client's own metric",
			Input: files{"g": behind, "m": "kafka.consumer:type=consumer-fetch-manager-metrics,client-id=reader:fetch-throttle-time-avg=700.0\n"},
			Want:  explained,
		},
		checktest.Case{Name: "a quota with no metric", Input: files{"g": behind, "q": own}, Want: explained, Says: "may be what slows it"},
		checktest.Case{Name: "a quota that does not bite", Input: files{"g": behind, "q": own, "m": fetches + "0.0\n"}, Want: []string{unexplained}},
		checktest.Case{Name: "a default says nothing of one client", Input: files{"g": behind, "q": byDefault}, Want: []string{unexplained}},
		checktest.Case{Name: "a quota alone", Input: files{"q": own}},
		checktest.Case{
			Name:  "slowed writes do not explain slow reads",
			Input: files{"g": behind, "m": "kafka.server:type=Produce,client-id=reader:throttle-time=700.0\n"},
			Want:  []string{unexplained, "quota-throttled, ongoing"},
		},
	)
}
