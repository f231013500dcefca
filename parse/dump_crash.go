package parse

import "strings"

// JVMCrash is the head of an hs_err file, which the JVM also prints as it dies.
type JVMCrash struct {
	Source
	Signal string // such as SIGSEGV or SIGBUS; "" for an internal error
	Frame  string // the problematic frame
}

var crashFormat = format{
	openings:  []string{"# "},
	newReader: func(t *transcript) reader { return &crashReader{transcript: t} },
}

type crashReader struct {
	*transcript
	crash *JVMCrash
}

var (
	crashSignal = newPattern(`^#\s+(SIG[A-Z]+|EXCEPTION_[A-Z_]+) `)
	crashFrame  = newPattern(`^# [CJjVv] (.+)`) // The letter says whose code it is.
)

func (r *crashReader) read(l *dumpLine) bool {
	if l.contains("A fatal error has been detected by the Java Runtime") {
		r.flush()
		r.crash = &JVMCrash{Source: l.source()}
	}
	if r.crash == nil {
		return false
	}
	if m := crashSignal.find(l.text()); m != nil {
		r.crash.Source, r.crash.Signal = l.source(), m[1]
	}
	if m := crashFrame.find(l.text()); m != nil {
		r.crash.Frame = strings.TrimSpace(m[1])
		r.flush()
	}
	return true
}

func (r *crashReader) flush() {
	if r.crash != nil {
		r.emit(r.crash)
		r.crash = nil
	}
}
