package quotas

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
)

// kind is what one sort of quota limits.
type kind struct {
	limit, requests string
	slowsConsumers  bool
}

var (
	fetches      = kind{"consumer_byte_rate", "fetches", true}
	writes       = kind{"producer_byte_rate", "writes", false}
	requests     = kind{"request_percentage", "requests", true}
	topicChanges = kind{"controller_mutation_rate", "changes to topics", false}
)

// kinds goes by an MBean's type and attribute, first on a broker and then in a Java client.
var kinds = map[[2]string]kind{
	{"Fetch", "throttle-time"}:              fetches,
	{"Produce", "throttle-time"}:            writes,
	{"Request", "throttle-time"}:            requests,
	{"ControllerMutation", "throttle-time"}: topicChanges,

	{"consumer-fetch-manager-metrics", "fetch-throttle-time-avg"}: fetches,
	{"producer-metrics", "produce-throttle-time-avg"}:             writes,
}

// reading is one client's mean throttle time.
type reading struct {
	parse.Metric
	dump           *history.Dump
	kind           kind
	user, clientID string
	delay          time.Duration
}

// throttleTimes returns each client's longest delay of each kind, the longest first.
func throttleTimes(p *check.Pass) []reading {
	var all []reading
	for _, dump := range history.DumpsOf[*parse.Metrics](p.Dumps, history.Always) {
		for _, metric := range dump.Is.Values {
			kind, isThrottle := kinds[[2]string{property(metric.Bean, "type"), metric.Attribute}]
			if !isThrottle {
				continue
			}
			const day = float64(24 * time.Hour) // keeps an absurd number from overflowing
			all = append(all, reading{
				Metric: metric, dump: dump.Dump, kind: kind,
				user: property(metric.Bean, "user"), clientID: property(metric.Bean, "client-id"),
				delay: time.Duration(max(0, min(metric.Value*float64(time.Millisecond), day))),
			})
		}
	}
	slices.SortStableFunc(all, func(a, b reading) int { return cmp.Compare(b.delay, a.delay) })
	var longest []reading
	for _, same := range history.GroupBy(all, func(r reading) [3]string { return [3]string{r.kind.limit, r.user, r.clientID} }) {
		longest = append(longest, same[0])
	}
	return longest
}

// property returns one key's value in the name of an MBean, or "".
func property(bean, key string) string {
	_, properties, _ := strings.Cut(bean, ":")
	for pair := range strings.SplitSeq(properties, ",") {
		value, found := strings.CutPrefix(pair, key+"=")
		if found {
			return strings.Trim(value, `"`)
		}
	}
	return ""
}
