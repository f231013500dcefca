package parse

import (
	"encoding/csv"
	"regexp"
	"strings"
)

// splitCells splits a row at spaces, tabs, Markdown pipes and the commas of Kafka 0.9.
func splitCells(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return r == ' ' || r == '\t' || r == '|' || r == ',' || r == ';' || r == '│' || r == '`' || r == '"'
	})
}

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

// delimiterOf returns what parts a header into exactly so many columns, or 0. Tabs are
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
	spreadsheetNumber = regexp.MustCompile(`^(-?\d{1,3}(?:[,.' \x{202f}]\d{3})+|-?\d+)(?:[.,]00?)?$`)
	thousandsMarks    = strings.NewReplacer(",", "", ".", "", "'", "", " ", "", "\u202f", "")
	// thousandsWord is the narrower form that is safe among names, where "2.0" may be part of one.
	thousandsWord = regexp.MustCompile(`^-?\d{1,3}(?:(?:,\d{3})+|(?:\.\d{3})+)$`)
)

// plainNumber undoes a spreadsheet's formatting. Offsets are whole, so "1.205" has one meaning.
func plainNumber(cell string) string {
	if _, plain := parseNumber(cell); !plain {
		if m := spreadsheetNumber.FindStringSubmatch(cell); m != nil {
			return thousandsMarks.Replace(m[1])
		}
	}
	return cell
}

// splitPadded is splitCells for a row whose cells only blanks part, so that "1,205" is one number.
func splitPadded(text string) []string {
	words, changed := strings.Fields(text), false
	for i, word := range words {
		if !isLetter(word[0]) && strings.ContainsAny(word, ",.") && thousandsWord.MatchString(word) {
			words[i], changed = thousandsMarks.Replace(word), true
		}
	}
	if changed {
		text = strings.Join(words, " ")
	}
	return splitCells(text)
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
