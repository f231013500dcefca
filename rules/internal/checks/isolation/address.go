package isolation

import (
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
)

// Dialled returns the host and port of a failed connection, or nil. A timeout names only the peer's id, so
// the address may come from another attempt on the same listener, such as one while the peer was starting.
func Dialled(p *check.Pass, failed *history.Burst) check.Values {
	isFetch := func(b *history.Burst) bool { return b.Quote.Value("fetcher") != "" }
	attempts := p.History.Bursts(connectionFailed, failed.About, failed.Widen(check.EpisodeGap))
	named := attempts.Where(func(b *history.Burst) bool {
		return b.About == failed.About && isFetch(b) == isFetch(failed) && b.Quote.Value("host") != ""
	})
	if len(named) == 0 {
		return nil
	}
	quote := named.Last().Quote
	return check.Values{"host": quote.Value("host"), "port": quote.Value("port")}
}
