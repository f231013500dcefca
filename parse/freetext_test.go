package parse

import (
	"bytes"
	"fmt"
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
		"Mar  9 10:00:00 ", "Mar  9 10:00:59 ", "Mar  9 10:00:61 ", "Mar  9 23:59:07 ", "Mar  9 24:00:00 ", "Mar  9  1:00:00 ", "Mar  9 1/:60:00 ", "Dec 31 23:59:60 ", "Feb 00 24:00:00 ", "Mon ", "2026-03-09T10:00:00.123+0000: ", "2026-03-09 10:00:00 ",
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
	short.read([]byte(freeTextLines[0])) // It remembers a day and a source.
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

// The short way among syslog's messages must part the records as the long way does.
func TestSyslogIsPartedAsTheUnwrapperPartsIt(t *testing.T) {
	messages := []string{
		"\tat a.B.c(B.java:1)", "java.io.IOException: x", "Caused by: a.BException", "  and more of it", "log.dirs = /data", "",
		"Traceback (most recent call last):", "[2026-03-09 10:00:00,000] WARN x", "billing orders 0 5 9 4 - - -", "The above exception was the direct cause",
	}
	random := rand.New(rand.NewPCG(5, 6))
	var text strings.Builder
	for range 20_000 {
		message := "one of many sentences in a row"
		if random.IntN(streamReach) == 0 {
			message = messages[random.IntN(len(messages))]
		}
		fmt.Fprintf(&text, "Mar  9 10:00:00 web-1 unit-%d[7]: %s\n", random.IntN(6), message)
	}
	short := Chunk{data: []byte(text.String()), firstLine: 1, maxLine: text.Len()}
	short.Parse()
	long := Chunk{lastBlank: -1}
	for i, line := range bytes.Split(bytes.TrimSuffix(short.data, []byte("\n")), []byte("\n")) {
		long.addWrapped(line, i+1)
	}
	if len(short.Records) != len(long.Records) {
		t.Fatalf("got %d records, want %d", len(short.Records), len(long.Records))
	}
	outline := func(c *Chunk, i int) string {
		r := &c.Records[i]
		return fmt.Sprint(string(r.Stream), r.Stamp, r.loose, r.cued, c.linesOf(i))
	}
	for i := range long.Records {
		if got, want := outline(&short, i), outline(&long, i); got != want {
			t.Fatalf("record %d: got %s, want %s", i, got, want)
		}
	}
}
