package parse

import (
	"encoding/csv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// splitCells splits a row at spaces, tabs, Markdown pipes and the commas of Kafka 0.9.
func splitCells(text string) []string { return appendCells(nil, text) }

func appendCells(cells []string, text string) []string {
	text = strings.ReplaceAll(text, boxBar, " ")
	for end := 0; end < len(text); end++ {
		start := end
		for end < len(text) && !isCellSeparator[text[end]] {
			end++
		}
		if end > start {
			cells = append(cells, text[start:end])
		}
	}
	return cells
}

// boxBar stands between the cells of a table that is drawn with lines.
const boxBar = "│"

var isCellSeparator = [256]bool{' ': true, '\t': true, '|': true, ',': true, ';': true, '`': true, '"': true}

// splitFields splits a line at one delimiter, so a field may be blank, quoted or hold spaces.
func splitFields(text string, delimiter rune) []string {
	if delimiter == '|' {
		text = strings.TrimSuffix(strings.TrimPrefix(text, "|"), "|")
	}
	if !strings.Contains(text, `"`) {
		return strings.Split(text, string(delimiter))
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = delimiter, true
	fields, _ := reader.Read() // A line that is no CSV has no fields.
	return fields
}

// delimiterOf returns the character that splits a header into exactly so many columns, or 0. Tabs are
// left out, as a paste has them wherever there was a run of spaces.
func delimiterOf(header string, columns int) rune {
	for _, delimiter := range ",;|" {
		if len(splitFields(header, delimiter)) == columns {
			return delimiter
		}
	}
	return 0
}

var (
	// spreadsheetNumber is a whole number with a locale's thousands separators, or a zero fraction.
	spreadsheetNumber = newPattern(`^(-?\d{1,3}(?:[,.' \x{202f}]\d{3})+|-?\d+)(?:[.,]00?)?$`)
	thousandsMarks    = strings.NewReplacer(",", "", ".", "", "'", "", " ", "", "\u202f", "")
	// thousandsWord is the narrower form that is safe among names, where "2.0" may be part of one.
	thousandsWord = newPattern(`^-?\d{1,3}(?:(?:,\d{3})+|(?:\.\d{3})+)$`)
)

// plainNumber undoes a spreadsheet's formatting. Offsets are whole, so "1.205" has one meaning.
func plainNumber(cell string) string {
	if _, plain := parseNumber(cell); !plain {
		if m := spreadsheetNumber.find(cell); m != nil {
			return thousandsMarks.Replace(m[1])
		}
	}
	return cell
}

// joinThousands prepares a row with only blanks between its cells for splitCells, so that "1,205" is one number.
func joinThousands(text string) string {
	if !mayHaveMarkedNumber(text) {
		return text
	}
	words, changed := strings.Fields(text), false
	for i, word := range words {
		switch {
		case isLetter(word[0]) || !strings.ContainsAny(word, ",."):
		case thousandsWord.matches(word):
			words[i], changed = thousandsMarks.Replace(word), true
		case scientific.matches(word):
			words[i], changed = strings.Replace(word, ",", ".", 1), true
		}
	}
	if changed {
		return strings.Join(words, " ")
	}
	return text
}

// mayHaveMarkedNumber looks for a comma, or a dot after a word's leading digits. A host's "/192.0.2.9" has neither.
func mayHaveMarkedNumber(text string) bool {
	for rest := text; ; {
		before, after, found := strings.Cut(rest, ".")
		if !found {
			return strings.Contains(text, ",")
		}
		lead := strings.TrimRightFunc(before, func(r rune) bool { return !isNotInNumber(r) })
		last, _ := utf8.DecodeLastRuneInString(lead)
		if unicode.IsSpace(last) || lead == "" && len(rest) == len(text) {
			return true
		}
		rest = after
	}
}

func isNotInNumber(r rune) bool { return r != '-' && (r < '0' || r > '9') }

// beforePrompt returns the number in "12user@host:~$".
func beforePrompt(cell string) string {
	if end := strings.IndexFunc(cell, isNotInNumber); end > 0 {
		return cell[:end]
	}
	return cell
}

// promptMarks are in every shell's prompt, and in no number or id.
const promptMarks = "$#@[>"

// unlessNegative is for the tools that print -1 for "none".
func unlessNegative(n Number) Number {
	if n.Value < 0 {
		return Number{}
	}
	return n
}

// idList reads "1,2,3", up to the first thing that is no id.
func idList(text string) []int {
	var ids []int
	for cell := range strings.SplitSeq(text, ",") {
		id := numberIn(beforePrompt(strings.TrimSpace(cell)))
		if !id.Known {
			break
		}
		ids = append(ids, int(id.Value))
	}
	return ids
}

// splitPairs reads "a=1,b=compact,delete", in which a value may hold commas.
func splitPairs(text string) map[string]string {
	pairs, key := map[string]string{}, ""
	for part := range strings.SplitSeq(text, ",") {
		if name, value, ok := strings.Cut(part, "="); ok {
			key, pairs[name] = name, value
		} else if key != "" {
			pairs[key] += "," + part
		}
	}
	return pairs
}

// splitPartition reads "orders-3".
func splitPartition(name string) (topic string, partition int) {
	dash := strings.LastIndexByte(name, '-')
	return name[:max(dash, 0)], intIn(name[dash+1:])
}

// scientific is a number as a spreadsheet writes a long one, such as 9.12E+11.
var scientific = newPattern(`^(-?\d)(?:[.,](\d+))?[Ee]\+?(\d\d)$`)

// parseScientific reads a number in that form, which is unknown unless the cell has all its digits.
func parseScientific(cell string) (Number, bool) {
	if !strings.ContainsAny(cell, "Ee") || isLetter(cell[0]) { // Each header is tried as a row.
		return Number{}, false
	}
	m := scientific.find(cell)
	if m == nil || len(m[2]) != intIn(m[3]) {
		return Number{}, m != nil
	}
	return parseNumber(m[1] + m[2])
}
