package parse

import (
	"cmp"
	"strings"
)

// Quota is one entity's line in the output of kafka-configs --describe for users, clients or ips.
type Quota struct {
	Source
	// Each name is "" when the quota does not depend on it, and DefaultEntity for all that have none of their own.
	User     string
	ClientID string
	IP       string
	Limits   map[string]float64 // by key, such as producer_byte_rate or request_percentage
}

// DefaultEntity stands in a [Quota] for the default user, client id or address.
const DefaultEntity = "<default>"

var quotaFormat = format{
	words:     []string{"onfigs for "},
	newReader: eachLine(readQuota),
}

var (
	// Through ZooKeeper the line starts with "Configs", and a user's may hold SCRAM credentials too.
	quotaLine   = newPattern(`^(?:Quota c|C)onfigs for (.+) are (.*)`)
	quotaEntity = newPattern(`^(?:the )?(?:default )?(user-principal|client-id|ip)(?: '(.*?)')?(?:$|, )`)
)

func readQuota(t *transcript, l *dumpLine) bool {
	m := quotaLine.find(l.text())
	if m == nil {
		return false
	}
	quota := &Quota{Source: l.source(), Limits: map[string]float64{}}
	if !quota.setEntity(m[1]) {
		return false
	}
	for key, value := range splitPairs(m[2]) {
		key = strings.TrimSpace(key)
		limit, ok := parseFloat(value)
		if ok && (strings.HasSuffix(key, "_rate") || strings.HasSuffix(key, "_percentage")) {
			quota.Limits[key] = limit
		}
	}
	if len(quota.Limits) > 0 && t.admitRow() {
		t.emit(quota)
	}
	return true
}

// setEntity reads "user-principal 'CN=a, O=b', the default client-id".
func (q *Quota) setEntity(text string) bool {
	names := map[string]*string{"user-principal": &q.User, "client-id": &q.ClientID, "ip": &q.IP}
	for text != "" {
		m := quotaEntity.find(text)
		if m == nil {
			return false
		}
		*names[m[1]] = cmp.Or(m[2], DefaultEntity)
		text = text[len(m[0]):]
	}
	return true
}
