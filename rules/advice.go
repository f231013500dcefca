package rules

import (
	"regexp"
	"strings"

	"kafka-rca/rules/internal/scrub"
	"kafka-rca/rules/internal/spec"
)

// values gives the customer's value for a placeholder, or "".
type values func(name string) string

// complete fills text, if every placeholder in it is known.
func (v values) complete(text string) (string, bool) {
	known := true
	text = spec.Placeholder.ReplaceAllStringFunc(text, func(placeholder string) string {
		value := v(strings.Trim(placeholder, "{}"))
		known = known && value != ""
		return value
	})
	return scrub.Text(text), known
}

// commandNames are what a command shows for a value that is not known, when its name in capitals would not do.
var commandNames = map[string]string{"dir": "LOG_DIR", "bootstrap": "HOST:PORT", "node": "BROKER_ID", "peer": "BROKER_ID"}

// command fills a shell command. Each value is quoted, so that input can never add to the command.
func (v values) command(text string) string {
	return spec.Placeholder.ReplaceAllStringFunc(text, func(placeholder string) string {
		name := strings.Trim(placeholder, "{}")
		if value := v(name); value != "" {
			return shellQuote(scrub.Text(value))
		}
		if standIn, ok := commandNames[name]; ok {
			return standIn
		}
		return strings.ToUpper(name)
	})
}

var shellSafe = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

func shellQuote(value string) string {
	if shellSafe.MatchString(value) {
		return value
	}
	return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
}

var namedPlaceholder = regexp.MustCompile(`(?:\b(broker|group|topic|partition) )?\{([a-z][a-z_]*)\}`)

// proseNames are what a sentence says for a value that is not known.
var proseNames = map[string]string{"dir": "the log directory", "period": "the minutes around the failure", "address": "the address in the log"}

// prose fills a sentence. What stands between backquotes in it is a command.
func (v values) prose(text string) string {
	parts := strings.Split(text, "`")
	for i, part := range parts {
		if i%2 == 1 {
			// A backquote in a value would end the command early for whoever reads or renders the sentence.
			parts[i] = values(func(name string) string {
				if value := v(name); !strings.Contains(value, "`") {
					return value
				}
				return ""
			}).command(part)
			continue
		}
		parts[i] = namedPlaceholder.ReplaceAllStringFunc(part, func(found string) string {
			m := namedPlaceholder.FindStringSubmatch(found)
			switch noun, value := m[1], v(m[2]); {
			case value != "":
				return strings.TrimLeft(noun+" ", " ") + strings.ReplaceAll(scrub.Text(value), "`", "'")
			case noun != "":
				return "the " + noun
			case proseNames[m[2]] != "":
				return proseNames[m[2]]
			}
			return "the " + m[2]
		})
	}
	return strings.Join(parts, "`")
}
