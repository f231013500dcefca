package scan

import (
	"regexp"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/match"
)

// Remark is text below the level of a warning that tells of a failure, and that no rule knows. It may
// be a person's words or a routine line, so it counts only where the input has nothing better.
type Remark struct {
	Quote *history.Quote
	Form  RemarkForm
}

// RemarkForm says how much a remark looks like a program's.
type RemarkForm uint8

// The forms, the least telling first.
const (
	noRemark RemarkForm = iota
	Sentence            // "Delete failed because ..."
	Frames              // a stack trace whose exception was cut off
	Report              // "send failed: ..."
)

// maxRemarkLines is more than a paste has. A longer text is a listing.
const maxRemarkLines = 200

// MaxQuietRecords is how few records someone must have cut out, for one at INFO to be what they ask about.
const MaxQuietRecords = 8

// remarkFold keeps the first remark of the best form in one file. Of mere sentences it keeps the last.
type remarkFold struct {
	best          Remark
	quiet         []quietRecord // at INFO or below
	lines         int
	introduced    bool // the line before told of a failure, and ended in a colon
	speaksOfKafka bool
}

var (
	clientWords = match.NewWords("opic", "onsumer", "roducer", "KAFKA")
	// personal are words that a person writes, and a program does not.
	personal = regexp.MustCompile(`(?i)\b(?:i|we|my|our|anyone|thanks|hi|hello)\b[ ',]|\?\s*$|^\s*(?:#|//|\$ )`)
	// reported is a failure with its reason after a colon.
	reported = regexp.MustCompile(`(?i)(?:fail|err|exception|crash|fatal|cannot|unable to|could not)[^:]{0,120}: ?[^\s/\d]`)
	// quietFailure is stricter, as routine lines use the words of trouble freely.
	quietFailure = regexp.MustCompile(`\wException\b|(?i:\b(?:failed|fatal|error)\b)[^:=]{0,80}(?:: | due to )|: (?:Broker|Local): `)
	noFailure    = regexp.MustCompile(`(?i)\b(?:none|success|no error|no more messages|rebalanc\w+|member.id.required)|needs to have a valid member id|code: 0`)
)

// mayRemark reports whether the file is still so short that a record of this level could be its remark.
func (f *fileFold) mayRemark(level parse.Level) bool {
	return f.file.Records < MaxQuietRecords || level == parse.NoLevel && f.remarks.lines <= maxRemarkLines
}

// noteQuietRemark looks at a record that has a level, and that is no warning.
func (f *fileFold) noteQuietRemark(e *entry) {
	if f.file.Records >= MaxQuietRecords {
		return
	}
	message := e.Message()
	f.remarks.quiet = append(f.remarks.quiet, quietRecord{
		quote:        &f.quote(e, match.Hit{}).Quote,
		message:      string(message[:min(len(message), maxSequel)]),
		hasException: match.DeepestException(e.Record) > 0,
	})
}

// quietRecord is one of a file's first records. It is judged only if the file ends soon, as the regexps are slow.
type quietRecord struct {
	quote        *history.Quote
	message      string
	hasException bool
}

func (q quietRecord) tellsOfFailure() bool {
	return q.hasException || quietFailure.MatchString(q.message) && !noFailure.MatchString(q.message)
}

func (f *fileFold) noteRemark(e *entry) {
	r := &f.remarks
	if e.level != parse.NoLevel && e.level < parse.Warn {
		f.noteQuietRemark(e)
	}
	if r.lines > maxRemarkLines || e.level != parse.NoLevel {
		return
	}
	for i := range e.Lines[:min(len(e.Lines), maxRemarkLines)] {
		line := &e.Lines[i]
		r.lines++
		r.speaksOfKafka = r.speaksOfKafka || mentionsKafka(line.Text) || mentionsKafka(e.Stream)
		form := r.formOf(line)
		if form > r.best.Form || form == Sentence && r.best.Form == Sentence {
			r.best = Remark{Quote: &f.quote(e, match.Hit{Line: int32(i)}).Quote, Form: form}
		}
	}
}

func mentionsKafka(text []byte) bool {
	return kafkaWords.In(text) || clientWords.In(text)
}

func (r *remarkFold) formOf(line *parse.Line) RemarkForm {
	text := line.Text[:min(len(line.Text), maxSequel)]
	introduced := r.introduced
	r.introduced = false
	switch {
	case line.Kind == parse.Frame && slices.Contains(text, '('):
		return Frames
	case line.Kind == parse.Frame || line.Kind == parse.Setting || len(text) == 0:
		return noRemark
	case !introduced && !match.TellsOfTrouble(string(text)) || personal.Match(text):
		return noRemark
	case text[len(text)-1] == ':':
		r.introduced = true
		return noRemark
	case reported.Match(text):
		return Report
	}
	return Sentence
}

// remark returns the file's remark, if the file speaks of Kafka and is no command's output.
func (f *fileFold) remark() Remark {
	mayBeQuiet := f.file.Records <= MaxQuietRecords && f.remarks.best.Form < Report
	for _, q := range slices.Backward(f.remarks.quiet) {
		if mayBeQuiet && q.tellsOfFailure() {
			return Remark{Quote: q.quote, Form: Report}
		}
	}
	if !f.remarks.speaksOfKafka || f.file.Dumps > 0 || f.remarks.lines > maxRemarkLines {
		return Remark{}
	}
	return f.remarks.best
}
