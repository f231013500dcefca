package parse

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var freeTextLines = []string{
	"Mar  9 10:00:00 web-1 sshd[28327]: pam_unix(sshd:auth): check pass; user unknown",
	"Mar 19 10:00:00 WEB1 kernel: usb 1-1: new device",
	"2026-03-09T10:00:00.123456+01:00 web-1 cron[7]: job 12 of user [deploy] is done",
	"4711,order-68,red gadget,63.83,north,shipped",
	`"4711","order 68","63.83"`,
	"b7f3c2d1-90aa;2026-03-02;12",
	"   java.lang.Thread.State: RUNNABLE",
	"\tlog.dirs = /data",
}

func TestCommonFreeTextTakesTheShortWay(t *testing.T) {
	for _, line := range freeTextLines {
		if !checkFreeText(t, line) {
			t.Errorf("%q was left to the unwrapper", line)
		}
	}
}

func TestFreeTextIsReadAsTheUnwrapperReadsIt(t *testing.T) {
	parts := []string{
		"Mar  9 10:00:00 ", "Mar  9 10:00:59 ", "Mar  9 10:00:61 ", "Dec 31 23:59:60 ", "Feb 00 24:00:00 ", "Mon ", "2026-03-09T10:00:00.123+0000: ", "2026-03-09 10:00:00 ",
		"10:00:00", "25 Dec 2026 10:08:30", "host ", "Mar  9 10:00:07 web-1 sshd[", "web-1 sshd[12]: ", "]: ", "H1 ", "UTC ", "PM ", "2026 ", "unit[7]: ", "error[7]: ", "kernel: ", "stdout F ",
		"INFO", "error", "ErR", "level=", "time=", "a.log", ".1", "12", "at ", "a.B", "java.io.IOException", "Caused by", "prio=5", "pam_unix(", "):", "(", "_",
		"[2026-03-09 10:00:00,000] WARN x", "[gc]", "[Other: 0.7 ms]", "> ", "word", `{"message":"x"}`, "%3", "\x00", "\x1b[0m", "\u00a0",
		" ", " ", "\t", ":", ": ", "-", ",", ";", `"`, "[", "]", "=", "|", "/", `\n\tat a.B`,
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 200_000 {
		var line strings.Builder
		for range 1 + random.IntN(7) {
			line.WriteString(parts[random.IntN(len(parts))])
		}
		checkFreeText(t, line.String())
	}
}

func FuzzFreeText(f *testing.F) {
	for _, line := range freeTextLines {
		f.Add(line)
	}
	for _, tc := range allRecordCases() {
		first, _, _ := strings.Cut(tc.input, "\n")
		f.Add(first[:min(len(first), 200)])
	}
	f.Fuzz(func(t *testing.T, line string) { checkFreeText(t, line) })
}

func checkFreeText(t *testing.T, line string) (taken bool) {
	t.Helper()
	var short freeText
	short.read([]byte(freeTextLines[0])) // It remembers a minute and a source.
	if stockHeader([]byte(line), &short.head) || gcHeader([]byte(line), &short.head) || !short.read([]byte(line)) {
		return false
	}
	type reading struct {
		Text, Stream string
		Kind         LineKind
		Bond         bond
		Stamp        Stamp
		Runtime      bool
	}
	readingOf := func(p piece) reading {
		return reading{string(p.text), string(p.stream), p.kind, p.bond, p.stamp, p.runtime}
	}
	long := new(unwrapper).unwrap([]byte(line))
	if len(long) != 1 || readingOf(long[0]) != readingOf(short.piece) {
		t.Fatalf("%q has %d piece(s) (-unwrapper +short way):\n%s", line, len(long), cmp.Diff(readingOf(long[0]), readingOf(short.piece)))
	}
	return true
}
