package check

import "time"

// The lengths of time that several checks share.
const (
	// ClockSkew is how far two hosts' clocks may differ before their order counts as known.
	ClockSkew = 5 * time.Second
	// RetryGap is longer than the reconnect back-off, so a silence this long means that retries ended.
	RetryGap = 3 * time.Second
	// RejoinTime is how long peers take to notice that a restarted broker is back.
	RejoinTime = 10 * time.Second
	// LateNotice is how much later than its effects a cause can show, as a broker's removal does.
	LateNotice = time.Minute
	// CalmTime is how long a log must go on without a fault for that to have passed.
	CalmTime = time.Minute
	// StopGrace is how long a planned stop or a start may take before others' complaints count.
	StopGrace = 2 * time.Minute
	// OutageGap joins what different logs say about one absence of a broker.
	OutageGap = 10 * time.Minute
	// MaxRestart is the longest that a broker is away in a restart.
	MaxRestart = 15 * time.Minute
	// EpisodeGap is the silence that ends a finding. Kafka's slowest retries come every ten minutes.
	EpisodeGap = 30 * time.Minute
)

// QuietTime is how long a log must go on without a fault that repeated, with pauses of up to beat, for that to have ended.
func QuietTime(beat time.Duration) time.Duration {
	const least, beats = 10 * time.Minute, 3
	return max(least, beats*beat)
}
