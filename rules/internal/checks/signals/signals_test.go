package signals_test

import (
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

const (
	cause    = "id: probe\nkind: cause\ntitle: t\nexplain: e\nfix: [f]\n"
	finished = "id: done\nkind: state\ntitle: t\nsignals: [{id: s, any: [export is finished]}]"
)

// export writes the line that the rules of these tests look for.
func export(seconds float64, level, key string) string {
	return ct.At(seconds, "%s [Broker id=1] export is waiting for %s (kafka.server.Exporter)", level, key)
}

// log puts records between a start and an hour in which nothing happens.
func log(records string) ct.Files {
	return ct.Files{"server.log": ct.Start(0, 1) + records + ct.Routine(5*ct.Hour, 1)}
}

func TestCountsAreForOneKeyWithinAWindow(t *testing.T) {
	rules := []string{cause + `signals: [{id: s, any: [export is waiting], at_least: 3, within: 1m, capture: ['for (?P<key>\w+)']}]`}
	three := func(level string, apart float64, keys ...string) ct.Files {
		return log(export(100, level, keys[0]) + export(100+apart, level, keys[1]) + export(100+2*apart, level, keys[2]))
	}
	ct.Run(t,
		ct.Case{Name: "enough", Rules: rules, Input: three("INFO", 10, "a", "a", "a"), Want: []string{"probe on broker 1, recovered"}},
		ct.Case{Name: "too far apart", Rules: rules, Input: three("INFO", 40, "a", "a", "a")},
		ct.Case{Name: "of several keys", Rules: rules, Input: three("INFO", 10, "a", "a", "b")},
		ct.Case{
			Name: "errors that are too few stay errors", Rules: rules, Input: three("ERROR", 40, "a", "a", "a"),
			Want: []string{"unknown-error on broker 1, recovered"},
		},
	)
}

func TestWhatBeganAndDidNotFinish(t *testing.T) {
	rules := []string{cause + "signals: [{id: s, any: [export is waiting], until: done, lasts: 10m}]", finished}
	began := export(100, "INFO", "a")
	ct.Run(t,
		ct.Case{Name: "never finished", Rules: rules, Input: log(began), Want: []string{"probe on broker 1, unknown"}},
		ct.Case{Name: "finished in time", Rules: rules, Input: log(began + ct.At(400, "INFO [Broker id=1] export is finished"))},
		ct.Case{
			Name: "a later one that finishes is no part of it", Rules: rules,
			Input: log(began + export(1000, "INFO", "a") + ct.At(1001, "INFO [Broker id=1] export is finished")),
			Want:  []string{"probe on broker 1, unknown"},
			Says:  "It was logged at",
		},
		ct.Case{Name: "the log ends too soon to tell", Rules: rules, Input: ct.Files{"server.log": ct.Start(0, 1) + began + ct.Routine(200, 1)}},
	)
}

func TestWhatIsResolvedAtOnceIsSetAside(t *testing.T) {
	rules := []string{cause + "signals: [{id: s, any: [export is waiting], unless: done, within: 30s}]", finished}
	finishedAt := func(seconds float64) ct.Files {
		return log(export(100, "WARN", "a") + ct.At(seconds, "INFO [Broker id=1] export is finished"))
	}
	ct.Run(t,
		ct.Case{Name: "in time", Rules: rules, Input: finishedAt(120)},
		ct.Case{Name: "too late", Rules: rules, Input: finishedAt(200), Want: []string{"probe on broker 1, unknown"}},
	)
}

func TestABriefRoutineFaultCountsOnlyIfTheLogEndsOnIt(t *testing.T) {
	rules := []string{cause + "routine: true\nsignals: [{id: s, any: [export is waiting]}]"}
	brief := export(100, "WARN", "a")
	ct.Run(t,
		ct.Case{Name: "the log goes on", Rules: rules, Input: log(brief)},
		ct.Case{
			Name: "the log ends", Rules: rules, Input: ct.Files{"server.log": ct.Start(0, 1) + brief},
			Want: []string{"probe on broker 1, ongoing"},
		},
	)
}

func TestHarmlessMeansBrief(t *testing.T) {
	rules := []string{"id: noise\nkind: harmless\ntitle: t\nharmless_for: 10m\nsignals: [{id: s, any: [export is waiting]}]"}
	errorsFor := func(seconds float64) ct.Files {
		return log(ct.Every(20, 100, 100+seconds, func(s float64) string { return export(s, "ERROR", "a") }))
	}
	ct.Run(t,
		ct.Case{Name: "five minutes", Rules: rules, Input: errorsFor(5 * ct.Minute)},
		ct.Case{Name: "an hour", Rules: rules, Input: errorsFor(ct.Hour), Want: []string{"unknown-error on broker 1, recovered"}},
		ct.Case{
			Name: "one FATAL", Rules: rules, Input: ct.Files{"server.log": ct.Start(0, 1) + export(100, "FATAL", "a")},
			Want: []string{"unknown-error on broker 1, ongoing"},
		},
	)
}

func TestTheAmountOfRoutineLinesDecidesNothing(t *testing.T) {
	for _, lines := range []float64{1, 11, 13, 59, 61, 2000} {
		before := ct.Every(1/lines, 99, 100, func(s float64) string { return ct.Routine(s, 1) })
		ct.Run(t, ct.Case{
			Name:  "complaints that the log ends on",
			Input: ct.Files{"server.log": before + ct.Refusals(100, 104, 1, 3)},
			Want:  []string{"broker-down on broker 3, ongoing: peer-connection-failed"},
		})
	}
}

func TestAWarningCastsDoubtOnlyOnALogTooShortToShowCalm(t *testing.T) {
	around := func(seconds float64) ct.Files {
		routine := func(s float64) string { return ct.Routine(s, 1) }
		warning := ct.At(500, "WARN [ReplicaManager broker=1] Could not polish the lid")
		return ct.Files{"server.log": ct.Every(2, 500-seconds, 499, routine) + warning + ct.Every(2, 501, 500+seconds, routine)}
	}
	ct.Run(t,
		ct.Case{Name: "under a minute on each side", Input: around(50), Want: []string{"unknown-complaint on broker 1, unknown"}},
		ct.Case{Name: "over a minute on each side", Input: around(70)},
	)
}
