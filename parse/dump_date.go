package parse

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// dateFormat is the output of `date` or Get-Date, or the clock in the corner of `watch`.
// It gives no dump, but a time to those below it.
var dateFormat = format{
	openings:  []string{"Every "},
	shapes:    []shape{{fits: mayBeDate, needs: colonMark | nonASCIIMark}},
	newReader: eachLine(readDateLine),
}

const (
	// longestDate has room for "segunda-feira, 28 de fevereiro de 2026 15:08:30" with a zone, or the like in Cyrillic.
	longestDate = 72
	// dateOrnaments is what a script puts around a date to make it stand out.
	dateOrnaments = "#=-* "
)

func mayBeDate(text []byte) bool {
	if len(text) > longestDate && !hasAnyPrefix(text, "##", "==", "--", "**") {
		return false
	}
	colon := bytes.IndexByte(text, ':')
	if colon < 0 {
		return bytes.IndexByte(text, "秒"[0]) >= 0 && contains(text, "秒") // the seconds of Taiwan's form
	}
	isClock := colon > 0 && isDigit(text[colon-1]) && at(text, colon+3) == ':'
	return isClock && text[0] != '[' && !isMoreThanADay(text[:colon])
}

// isMoreThanADay spares the regexps a sentence that ends in a date. text is what stands before the minutes.
func isMoreThanADay(text []byte) bool {
	const mostSpaces = 7 // as in "segunda-feira,  2 de fevereiro de 2026 15"
	return isLetter(text[0]) && bytes.Count(text, []byte(" ")) > mostSpaces
}

func readDateLine(t *transcript, l *dumpLine) bool {
	text := strings.Trim(l.text(), dateOrnaments)
	if strings.HasPrefix(text, "Every ") {
		t.readCommand(text)
		text = clockOfWatch(text)
	}
	if len(text) > longestDate {
		return false
	}
	stamp, ambiguous := readDate(text)
	if stamp.Detail == NoTime {
		return false
	}
	if ambiguous {
		t.inexact.AmbiguousDates++
	}
	t.flushAll()
	t.date = stamp
	return true
}

// clockOfWatch returns the end of "Every 2.0s: COMMAND   HOST: DATE". Old versions name no host.
func clockOfWatch(title string) string {
	title = strings.TrimSpace(title[strings.LastIndex(title, ": ")+1:])
	if gap := strings.LastIndex(title, "   "); gap >= 0 {
		return title[gap+3:]
	}
	return title
}

// readDate reads a line that holds a date and nothing else. If the order of day and month is
// open, the stamp has only the time of day.
func readDate(text string) (stamp Stamp, ambiguous bool) {
	stamp, ambiguous = readLocalDate(text)
	if stamp.Detail != NoTime {
		return stamp, ambiguous
	}
	stamp, n := readStamp([]byte(text))
	if n == 0 || len(text)-n > len(" CEST") {
		return Stamp{}, false
	}
	return stamp, false
}

var (
	// localClock cuts a line into what stands before the time, the time, its zone, and a year after them.
	localClock = newPattern(`^(.*?[^\d:])(\d{1,2})[:時时](\d\d)[:分](\d\d)秒?(?: ([AaPp])\.? ?[Mm]\.?)?,?` +
		`(?: \(?([A-Z]{2,5})?([+-]\d\d)?:?(\d\d)?\)?)??( \d{4})?$`)
	yearFirst = newPattern(`^\D*(\d{4})(?:年|년|\.) *(\d{1,2})(?:月|월|\.) *(\d{1,2})\D*$`)
	yearLast  = newPattern(`^(\d{1,2})([./-])(\d{1,2})[./-](\d{4}),? $`)
	afternoon = newPattern(`下午|午後|오후`)
	forenoon  = newPattern(`上午|午前|오전`)
)

// readLocalDate reads the forms of glibc's locales and of PowerShell's cultures.
func readLocalDate(text string) (stamp Stamp, ambiguous bool) {
	m := localClock.find(strings.ReplaceAll(text, "\u202f", " "))
	if m == nil {
		return Stamp{}, false
	}
	hour, minute, second := intIn(m[2]), intIn(m[3]), intIn(m[4])
	switch half := strings.ToUpper(m[5]); {
	case half == "P" || afternoon.matches(m[1]):
		hour = hour%12 + 12
	case half == "A" || forenoon.matches(m[1]):
		hour %= 12
	}
	day := readDay(m[1], m[9])
	if !day.valid() || hour > 23 || minute > 59 || second > 60 {
		return Stamp{}, false
	}
	stamp = zoneOfDate(m[6], m[7], m[8])
	stamp.Millis, stamp.Detail = int64(hour*3600+minute*60+second)*1000, TimeOfDay
	if !day.ambiguous {
		stamp.Millis += civilDays(int64(day.year), int64(day.month), int64(day.day)) * millisPerDay
		stamp.Detail = FullDate
	}
	return stamp, day.ambiguous
}

// zoneOfDate reads "UTC", "-03" or "UTC+0100". A name such as CST fixes no offset.
func zoneOfDate(name, hours, minutes string) Stamp {
	if hours == "" {
		return Stamp{Zoned: name == "UTC" || name == "GMT"}
	}
	offset := intIn(hours[1:])*60 + intIn(minutes)
	if hours[0] == '-' {
		offset = -offset
	}
	return Stamp{Zoned: true, Offset: int16(offset)}
}

type calendarDay struct {
	year, month, day int
	ambiguous        bool // month and day may be the other way round
}

func (d calendarDay) valid() bool {
	return d.year >= 1970 && d.month >= 1 && d.month <= 12 && d.day >= 1 && d.day <= 31
}

// readDay reads what stands before the time, and the year if that stands after it.
func readDay(before, year string) calendarDay {
	if m := yearFirst.find(before); m != nil {
		return calendarDay{year: intIn(m[1]), month: intIn(m[2]), day: intIn(m[3])}
	}
	m := yearLast.find(before)
	if m == nil {
		return readNamedDay(before + year)
	}
	d := calendarDay{year: intIn(m[4]), month: intIn(m[3]), day: intIn(m[1])}
	if d.month > 12 {
		d.month, d.day = d.day, d.month
	}
	d.ambiguous = m[2] != "." && d.day <= 12 && d.day != d.month // With dots, the day is always first.
	return d
}

// readNamedDay reads a day, a year and a month's name in any order, after an optional weekday.
func readNamedDay(text string) calendarDay {
	var names, numbers []string
	isSeparator := func(r rune) bool { return r == ' ' || r == ',' || r == '.' }
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isSeparator) {
		switch {
		case word == "de" || word == "г": // "2 de março", and Russian's mark after the year
		case isDigit(word[0]):
			numbers = append(numbers, word)
		case strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }):
			return calendarDay{}
		default:
			names = append(names, word)
		}
	}
	if len(numbers) != 2 || len(names) == 0 || len(names) > 2 {
		return calendarDay{}
	}
	return calendarDay{year: intIn(numbers[1]), month: monthNamed(names[len(names)-1]), day: intIn(numbers[0])}
}

// monthNames holds English, German, French, Portuguese, Spanish, Italian, Dutch, Swedish and Russian.
var monthNames = [12]string{
	"january januar jänner janvier janeiro enero gennaio januari января",
	"february februar février fevereiro febrero febbraio februari февраля",
	"march märz mars março marzo maart mrt mrz марта",
	"april avril abril aprile апреля",
	"may mai maio mayo maggio mei maj мая",
	"june juni juin junho junio giugno июня",
	"july juli juillet julho julio luglio июля",
	"august août agosto augustus augusti августа",
	"september septembre setembro septiembre settembre сентября",
	"october oktober octobre outubro octubre ottobre октября",
	"november novembre novembro noviembre ноября",
	"december dezember décembre dezembro diciembre dicembre декабря",
}

// monthNamed returns the month that a name or its abbreviation stands for, or 0. The search runs
// backwards, as Canadian French writes July as "jui" and June as "jun".
func monthNamed(word string) int {
	const shortestAbbreviation = 3
	if utf8.RuneCountInString(word) < shortestAbbreviation {
		return 0
	}
	for i, names := range slices.Backward(monthNames[:]) {
		if strings.Contains(" "+names, " "+word) {
			return i + 1
		}
	}
	return 0
}
