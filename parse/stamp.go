package parse

// Detail says how much of a moment a stamp gives. Only stamps of equal detail can be ordered.
type Detail uint8

// The details, from least to most.
const (
	NoTime    Detail = iota
	TimeOfDay        // counted from 1970-01-01
	NoYear           // as syslog writes it; counted in the leap year 1972
	FullDate
)

// Stamp is a time as the input wrote it.
type Stamp struct {
	Millis int64 // the wall clock, in milliseconds since 1970 as if it were UTC
	Offset int16 // minutes east of UTC, when Zoned
	Zoned  bool
	Detail Detail
	// Days is set for a date such as 01/02/2026, of which only the time of day is sure. It holds the
	// days since 1970 that the date means with the day first, and with the month first.
	Days [2]int32
}

// set copies a stamp field by field. A processor stalls when it reads at once what was just written in parts.
func (s *Stamp) set(from *Stamp) {
	s.Millis = from.Millis
	s.Offset = from.Offset
	s.Zoned = from.Zoned
	s.Detail = from.Detail
	s.Days = from.Days
}

const (
	millisPerDay    = 86_400_000
	placeholderYear = 1972
)

// readStamp reads a time at the start of b and returns its length, or 0.
func readStamp(b []byte) (Stamp, int) {
	if isUpper(at(b, 0)) {
		return readNamedStamp(b)
	}
	first, i := digits(b, 0)
	if i == 0 || i > 4 {
		return Stamp{}, 0
	}
	sep := at(b, i)
	if sep == ':' {
		return readClock(b, 0, Stamp{Detail: TimeOfDay})
	}
	if sep != '-' && sep != '/' && sep != '.' && sep != ' ' {
		return Stamp{}, 0
	}
	second, j := digits(b, i+1)
	named := monthAt(b, i+1)
	if named > 0 {
		second, j = named, i+4
	}
	third, k := digits(b, j+1)
	if at(b, j) != sep || k == j+1 || k > j+5 || !partsDateAndTime(at(b, k)) {
		return Stamp{}, 0
	}
	switch {
	case named > 0: // 25 Dec 2026
		return readDated(b, k+1, third, second, first)
	case sep == ' ':
		return Stamp{}, 0
	case i == 4:
		return readDated(b, k+1, first, second, third)
	case k != j+5 || first < 1 || second < 1: // In 26/01/02 even the year is anyone's guess.
		return readClock(b, k+1, Stamp{Detail: TimeOfDay})
	case sep == '.' || first > 12 || first == second: // No country writes the month first with dots.
		return readDated(b, k+1, third, second, first)
	case second > 12:
		return readDated(b, k+1, third, first, second)
	default:
		days := [2]int32{int32(civilDays(third, second, first)), int32(civilDays(third, first, second))}
		return readClock(b, k+1, Stamp{Detail: TimeOfDay, Days: days})
	}
}

func partsDateAndTime(c byte) bool { return c == ' ' || c == 'T' || c == '_' || c == ':' }

func readDated(b []byte, i int, year, month, day int64) (Stamp, int) {
	if month < 1 || month > 12 || day < 1 || day > 31 {
		return Stamp{}, 0
	}
	return readClock(b, skipBlanks(b, i), Stamp{Millis: civilDays(year, month, day) * millisPerDay, Detail: FullDate})
}

// readClock adds "hh:mm:ss", a fraction and a zone at b[i:] to the day in s.
func readClock(b []byte, i int, s Stamp) (Stamp, int) {
	hour, j := digits(b, i)
	minute, k := digits(b, j+1)
	second, end := digits(b, k+1)
	if j == i || j > i+2 || at(b, j) != ':' || k != j+3 || at(b, k) != ':' || end != k+3 || hour > 23 || minute > 59 || second > 60 {
		return Stamp{}, 0
	}
	if c := at(b, end); (c == ',' || c == '.' || c == ':') && isDigit(at(b, end+1)) {
		end++
		for scale := int64(100); isDigit(at(b, end)); end++ {
			s.Millis += int64(b[end]-'0') * scale
			scale /= 10
		}
	}
	if pm := hasPrefix(b[end:], " PM"); (pm || hasPrefix(b[end:], " AM")) && !isLetter(at(b, end+3)) {
		if hour %= 12; pm {
			hour += 12
		}
		end += 3
	}
	s.Millis += (hour*3600 + minute*60 + second) * 1000
	return readZone(b, end, s)
}

func readZone(b []byte, i int, s Stamp) (Stamp, int) {
	j := i
	if at(b, j) == ' ' {
		j++
	}
	switch c := at(b, j); {
	case c == 'Z' && j == i:
		s.Zoned = true
		return s, j + 1
	case hasPrefix(b[j:], "UTC") || hasPrefix(b[j:], "GMT"):
		s.Zoned = true
		return s, j + 3
	case c == '+' || c == '-':
		n, end := digits(b, j+1)
		if end == j+3 && at(b, end) == ':' {
			var minutes int64
			minutes, end = digits(b, end+1)
			n = n*100 + minutes
		} else if end == j+3 && j > i && hasPrefix(b[end:], " 20") { // `date` in a zone with no name: "-03 2026"
			n *= 100
		} else if end != j+5 {
			return s, i
		}
		if n < 0 || n > 1400 {
			return s, i
		}
		if s.Offset, s.Zoned = int16(n/100*60+n%100), true; c == '-' {
			s.Offset = -s.Offset
		}
		return s, end
	}
	return s, i
}

// readNamedStamp reads the forms that start with a name: syslog's "Dec 25 10:08:30",
// date's "Fri Dec 25 10:08:30 UTC 2026" and java.util.logging's "Dec 25, 2026 10:08:30 AM".
func readNamedStamp(b []byte) (Stamp, int) {
	if at(b, 3) != ' ' && at(b, 3) != ',' {
		return Stamp{}, 0
	}
	i := 0
	if len(b) > 4 && isWeekday(b[:3]) {
		i = skipBlanks(b, 4)
		if isDigit(at(b, i)) {
			if s, n := readStamp(b[i:]); n > 0 {
				return s, i + n
			}
		}
	}
	month := monthAt(b, i)
	if month == 0 || at(b, i+3) != ' ' {
		return Stamp{}, 0
	}
	day, j := digits(b, skipBlanks(b, i+3))
	if at(b, j) == ',' {
		j++
	}
	if year, k := digits(b, j+1); k == j+5 {
		return readDated(b, k+skipped(b, k, " @"), year, month, day)
	}
	s, end := readDated(b, j, placeholderYear, month, day)
	if end == 0 {
		return s, 0
	}
	s.Detail = NoYear
	k := end
	for k < end+6 && (isUpper(at(b, k)) || k == end && at(b, k) == ' ') {
		k++ // a zone's name, such as CEST, which does not fix an offset
	}
	k = skipBlanks(b, k)
	if year, after := digits(b, k); after == k+4 && year >= 2000 && year < 2100 {
		s.Millis += (civilDays(year, month, day) - civilDays(placeholderYear, month, day)) * millisPerDay
		s.Detail, end = FullDate, after
	}
	return s, end
}

// skipped returns the length of text when b[i:] starts with it, else 0.
func skipped(b []byte, i int, text string) int {
	if hasPrefix(b[i:], text) {
		return len(text)
	}
	return 0
}

func monthAt(b []byte, i int) int64 {
	if i+3 > len(b) {
		return 0
	}
	month := int64(monthByLetters[b[i+1]+b[i+2]])
	if month == 0 || string(b[i:i+3]) != shortMonths[3*month-3:][:3] {
		return 0
	}
	return month
}

const shortMonths = "JanFebMarAprMayJunJulAugSepOctNovDec"

// monthByLetters finds a month by the sum of its second and third letter, which no two share.
var monthByLetters = func() (months [256]uint8) {
	for month := range uint8(12) {
		months[shortMonths[3*month+1]+shortMonths[3*month+2]] = month + 1
	}
	return months
}()

func isWeekday(name []byte) bool {
	switch string(name) {
	case "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun":
		return true
	}
	return false
}

// civilDays counts the days since 1970-01-01. time.Date does the same at several times
// the cost, and this runs for every record.
func civilDays(year, month, day int64) int64 {
	if month <= 2 {
		year, month = year-1, month+12
	}
	return 365*year + year/4 - year/100 + year/400 + (153*(month-3)+2)/5 + day - 719469
}

// epochStamp reads a count since 1970 in seconds, milliseconds, microseconds or nanoseconds,
// telling the unit from the number of digits.
func epochStamp(b []byte) Stamp {
	n, end := digits(b, 0)
	switch end {
	case 10:
		n *= 1000
		if at(b, end) == '.' {
			for i, scale := end+1, int64(100); scale > 0 && isDigit(at(b, i)); i, scale = i+1, scale/10 {
				n += int64(b[i]-'0') * scale
			}
		}
	case 13:
	case 16:
		n /= 1e3
	case 19:
		n /= 1e6
	default:
		return Stamp{}
	}
	return Stamp{Millis: n, Zoned: true, Detail: FullDate}
}
