// Package quotas finds a client that a quota slows. A broker logs nothing of that, so it takes a metric
// of the throttle time, or a quota on the very client that lags.
package quotas

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/groups"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	throttled     check.Ref = "quota-throttled"
	fallingBehind check.Ref = "consumer-falling-behind"
	lagging       check.Ref = "consumer-lagging"
	stalled       check.Ref = "consumer-stalled"
	partitionSkew check.Ref = "partition-skew"

	onlySet    spec.Fact = "only-set"
	mutations  spec.Fact = "mutations"
	byUser     spec.Fact = "by-user"
	byClientID spec.Fact = "by-client-id"
)

// noticeable is the least delay that counts: a round trip to a broker takes about as long.
const noticeable = 10 * time.Millisecond

// Check reads JmxTool's output and that of kafka-configs.
var Check = &check.Check{
	Name:  "quotas",
	Reads: []check.Ref{fallingBehind, lagging, stalled, partitionSkew},
	Raises: []check.Raise{{
		Condition: throttled, Values: []string{"client", "quota", "requests", "delay", "limit", "user", "client_id"},
		Facts: []spec.Fact{onlySet, mutations, byUser, byClientID},
	}},
	Requires: []*check.Check{groups.Check},
	Run:      run,
}

type quota = history.Typed[*parse.Quota]

func run(p *check.Pass) {
	quotas := history.DumpsOf[*parse.Quota](p.Dumps, history.Always)
	readings := throttleTimes(p)
	if len(quotas) == 0 && len(readings) == 0 {
		return
	}
	slow := slowGroups(p)
	for _, r := range readings {
		var affected []*check.Finding
		if r.kind.slowsConsumers {
			affected = slow[r.clientID]
			delete(slow, r.clientID) // What was measured outranks what is only set.
		}
		if r.delay >= noticeable {
			p.Conclude(r.finding(quotas), affected...)
		}
	}
	for _, q := range quotas {
		affected := history.Filter(slow[q.Is.ClientID], func(f *check.Finding) bool { return f.Is(fallingBehind, lagging) })
		if _, limited := q.Is.Limits[fetches.limit]; limited && len(affected) > 0 {
			f := check.FromDump(throttled, history.Subject{}, spec.Possible, q.Dump)
			f = f.With(onlySet, check.Values{"client": clientName(q.Is.User, q.Is.ClientID)})
			p.Conclude(under(f, q, fetches.limit), affected...)
		}
	}
}

// slowGroups returns the answers about groups that read too slowly, by the ids of their clients.
func slowGroups(p *check.Pass) map[string][]*check.Finding {
	slow := map[string][]*check.Finding{}
	for _, f := range p.Findings(history.Anyone, history.Always, fallingBehind, lagging, stalled, partitionSkew) {
		if f.Answer == nil || len(f.Answer.Group.Snapshots) == 0 {
			continue
		}
		ids := map[string]bool{}
		for _, row := range f.Answer.Group.Last().Rows {
			if row.ClientID != "" && row.Lag.Value > 0 {
				ids[row.ClientID] = true
			}
		}
		for _, id := range slices.Sorted(maps.Keys(ids)) {
			slow[id] = append(slow[id], f)
		}
	}
	return slow
}

func (r reading) finding(quotas []quota) check.Finding {
	f := check.FromDump(throttled, history.Subject{}, spec.Confirmed, r.dump)
	f.Proof = []*history.Quote{r.dump.Quote(r.Line, r.Text)}
	f.Values = check.Values{"client": clientName(r.user, r.clientID), "requests": r.kind.requests, "delay": phrase.Duration(r.delay)}
	if r.kind == topicChanges {
		f = f.With(mutations, nil)
	}
	fitting := history.Filter(quotas, r.isUnder)
	if len(fitting) == 0 {
		return f
	}
	q := slices.MaxFunc(fitting, func(a, b quota) int { return cmp.Compare(precedence(a), precedence(b)) })
	return under(f.Citing(q.QuoteSource()), q, r.kind.limit)
}

// under gives a finding the quota's limit, and the names by which a command changes it. A default has none.
func under(f check.Finding, q quota, limit string) check.Finding {
	f = f.Giving(check.Values{"quota": setting(q, limit), "limit": limit})
	if q.Is.User == parse.DefaultEntity || q.Is.ClientID == parse.DefaultEntity {
		return f
	}
	if q.Is.User != "" {
		f = f.With(byUser, check.Values{"user": q.Is.User})
	}
	if q.Is.ClientID != "" {
		f = f.With(byClientID, check.Values{"client_id": q.Is.ClientID})
	}
	return f
}

func (r reading) isUnder(q quota) bool {
	fits := func(entity, name string) bool {
		return entity == "" || name != "" && (entity == name || entity == parse.DefaultEntity)
	}
	_, limited := q.Is.Limits[r.kind.limit]
	return limited && fits(q.Is.User, r.user) && fits(q.Is.ClientID, r.clientID)
}

// precedence orders quotas as a broker does: by the user and then the client id, a name before a default.
func precedence(q quota) int {
	rank := func(entity string) int {
		switch entity {
		case "":
			return 0
		case parse.DefaultEntity:
			return 1
		}
		return 2
	}
	return 3*rank(q.Is.User) + rank(q.Is.ClientID)
}

func setting(q quota, key string) string {
	return key + "=" + strconv.FormatFloat(q.Is.Limits[key], 'f', -1, 64)
}

func clientName(user, clientID string) string {
	var parts []string
	if clientID != "" {
		parts = append(parts, "client id "+clientID)
	}
	if user != "" {
		parts = append(parts, "user "+user)
	}
	return cmp.Or(strings.Join(parts, " of "), "a client")
}
