package parse

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// GCPause is a stop of all application threads in a GC log, from JDK 8 or unified logging.
// Its stamp is the end of the pause, if the log gives dates.
type GCPause struct {
	Source
	Duration time.Duration
}

// JVMCrash is the head of an hs_err file, which the JVM also prints as it dies.
type JVMCrash struct {
	Source
	Signal string // such as SIGSEGV or SIGBUS; "" for an internal error
	Frame  string // the problematic frame
}

// gcReader remembers a JDK 8 G1 pause, whose duration comes some lines after its stamp.
type gcReader struct{ open *Source }

var (
	unifiedPause = regexp.MustCompile(`GC\(\d+\) .*Pause .* (\d+)[.,](\d+)ms\s*$`)
	stoppedFor   = regexp.MustCompile(`threads were stopped: (\d+)[.,](\d+) seconds`)
	safepoint    = regexp.MustCompile(`Safepoint ".*Total: (\d+) ns`)
	legacyPause  = regexp.MustCompile(`.*, (\d+)[.,](\d+) secs\]`)
	crashSignal  = regexp.MustCompile(`^#\s+(SIG[A-Z]+|EXCEPTION_[A-Z_]+) `)
)

// isJVMTag reports whether a message opens with a tag of unified logging under which pauses are told.
func isJVMTag(message []byte) bool {
	return hasPrefix(message, "[gc") || hasPrefix(message, "[safepoint")
}

func (d *DumpReader) readGC(s Source, text string) bool {
	var duration time.Duration
	if m := submatch(unifiedPause, text, "Pause "); m != nil {
		duration = decimal(m, time.Millisecond)
	} else if m := submatch(stoppedFor, text, "were stopped"); m != nil {
		duration = decimal(m, time.Second)
	} else if m := submatch(safepoint, text, "Safepoint "); m != nil {
		nanos, _ := strconv.ParseInt(m[1], 10, 64)
		duration = time.Duration(nanos)
	} else {
		return d.readLegacyGC(s, text)
	}
	d.emit(&GCPause{Source: s, Duration: duration})
	return true
}

func (d *DumpReader) readLegacyGC(s Source, text string) bool {
	opens := (strings.Contains(text, "[GC") || strings.Contains(text, "[Full GC")) && !strings.Contains(text, "concurrent") && !strings.HasPrefix(text, "[GC Worker")
	if opens {
		d.gc.open = &s
	}
	if d.gc.open == nil || !opens && !strings.HasPrefix(text, ",") && !strings.HasPrefix(text, ":") {
		return false
	}
	if m := submatch(legacyPause, text, " secs]"); m != nil {
		pause := &GCPause{Source: s, Duration: decimal(m, time.Second)}
		if pause.Stamp = d.gc.open.Stamp; pause.Stamp.Detail != NoTime {
			pause.Stamp.Millis += pause.Duration.Milliseconds() // JDK 8 stamps the start.
		}
		d.emit(pause)
		d.gc.open = nil
	}
	return true
}

// decimal joins the whole part and the fraction, which some locales separate with a comma.
func decimal(m []string, unit time.Duration) time.Duration {
	n, _ := strconv.ParseFloat(m[1]+"."+m[2], 64)
	return time.Duration(n * float64(unit))
}

func (d *DumpReader) readCrash(s Source, text string) bool {
	if !strings.HasPrefix(text, "#") {
		return false
	}
	if strings.Contains(text, "A fatal error has been detected by the Java Runtime") {
		d.closeCrash()
		d.crash = &JVMCrash{Source: s}
	}
	if d.crash == nil {
		return false
	}
	if m := crashSignal.FindStringSubmatch(text); m != nil {
		d.crash.Source, d.crash.Signal = s, m[1]
	} else if len(text) > 4 && strings.ContainsRune("CJjVv", rune(text[2])) && text[3] == ' ' {
		d.crash.Frame = strings.TrimSpace(text[3:])
		d.closeCrash()
	}
	return true
}

func (d *DumpReader) closeCrash() {
	if d.crash != nil {
		d.emit(d.crash)
		d.crash = nil
	}
}
