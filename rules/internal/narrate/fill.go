package narrate

import (
	"cmp"
	"regexp"
	"strings"

	"kafka-rca/rules/internal/spec"
)

// filler puts values into a rule's texts.
type filler struct {
	value func(name string) string // "" if it is not known
	past  bool
	// server is what "broker {node}" becomes, as the node may be a controller. It is "" to leave the words.
	server string
	tools  toolbox
}

// fillBraces replaces each "{...}" for whose inside fill has a text. A regexp would take most of the time that a group costs.
func fillBraces(text string, fill func(inside string) (string, bool)) string {
	var out strings.Builder
	copied, searched := 0, 0
	for {
		before, _, found := strings.Cut(text[searched:], "}")
		if !found {
			break
		}
		start, open := searched, strings.LastIndexByte(before, '{')
		searched += len(before) + len("}")
		if open < 0 {
			continue
		}
		if filled, ok := fill(before[open+1:]); ok {
			out.Grow(len(text) - copied + len(filled))
			out.WriteString(text[copied : start+open])
			out.WriteString(filled)
			copied = searched
		}
	}
	if copied == 0 {
		return text
	}
	out.WriteString(text[copied:])
	return out.String()
}

// isValueName reports whether [spec.Placeholder] matches a name in braces.
func isValueName(name string) bool {
	return name != "" && name[0] != '_' && isSmallLettersOr("_", name)
}

func isVerb(words string) bool { return isSmallLettersOr("' ", words) }

func isSmallLettersOr(others, text string) bool {
	for _, r := range text {
		if (r < 'a' || r > 'z') && !strings.ContainsRune(others, r) {
			return false
		}
	}
	return true
}

// naming puts in {who} where the words of a text do not fit the node.
func (f filler) naming(text string) string {
	if f.server == "" {
		return text
	}
	return strings.ReplaceAll(text, "broker {node}", "{who}")
}

// verb chooses a side of "is|was".
func (f filler) verb(forms string) (string, bool) {
	present, past, hasBoth := strings.Cut(forms, "|")
	ok := hasBoth && isVerb(present) && isVerb(past)
	if f.past {
		return past, ok
	}
	return present, ok
}

// statement fills a text, and reports whether every placeholder in it is known.
func (f filler) statement(text string) (filled string, complete bool) {
	complete = true
	filled = fillBraces(f.naming(text), func(inside string) (string, bool) {
		if !isValueName(inside) {
			return f.verb(inside)
		}
		value := f.value(inside)
		complete = complete && value != ""
		return value, true
	})
	return filled, complete
}

// commandNames are what a command shows for a value that is not known, when its name in capitals would not do.
var commandNames = map[string]string{
	"dir": "LOG_DIR", "bootstrap": "HOST:PORT", "node": "BROKER_ID", "peer": "BROKER_ID",
	"zookeeper": "ZOOKEEPER_HOST:PORT", "partition_id": "PARTITION_NUMBER", "worker": "WORKER:8083", "path": "FILE",
}

// command fills a shell command. Each value is quoted, so that input can never add to the command.
func (f filler) command(text string) string {
	// The tool's name is no value of the input's, and must be in place before the command is fitted.
	text = strings.ReplaceAll(text, "{groups_tool}", cmp.Or(f.value("groups_tool"), consumerGroupsTool))
	return spec.Placeholder.ReplaceAllStringFunc(f.tools.fit(text), func(placeholder string) string {
		name := strings.Trim(placeholder, "{}")
		return cmp.Or(f.tools.quote(f.value(name)), commandNames[name], strings.ToUpper(name))
	})
}

var namedPlaceholder = regexp.MustCompile(`(?:\b(broker|group|topic|partition|task) )?\{([a-z][a-z_]*)\}`)

// proseNames are what a sentence says for a value that is not known.
var proseNames = map[string]string{
	"dir": "the log directory", "period": "the minutes around the failure", "address": "the address in the log", "who": "the process",
	"zookeeper": "ZooKeeper's address", "groups_tool": consumerGroupsTool, "path": "what the error names",
}

// prose fills a sentence. What stands between backquotes in it is a command.
func (f filler) prose(text string) string {
	// A backquote in a value would end the command early for whoever reads or renders the sentence.
	inCommand := filler{value: func(name string) string {
		if value := f.value(name); !strings.Contains(value, "`") {
			return value
		}
		return ""
	}, tools: f.tools}
	parts := strings.Split(fillBraces(f.naming(text), f.verb), "`")
	lack := ""
	for i, part := range parts {
		if i%2 == 1 {
			parts[i], lack = inCommand.command(part), cmp.Or(lack, f.tools.lack(part))
		} else {
			parts[i] = namedPlaceholder.ReplaceAllStringFunc(part, f.inWords)
		}
	}
	return strings.TrimSpace(strings.Join(parts, "`") + " " + lack)
}

func (f filler) inWords(placeholder string) string {
	m := namedPlaceholder.FindStringSubmatch(placeholder)
	noun, name := m[1], m[2]
	switch value := f.value(name); {
	case value != "":
		return strings.TrimLeft(noun+" ", " ") + strings.ReplaceAll(value, "`", "'")
	case noun != "":
		return "the " + noun
	case proseNames[name] != "":
		return proseNames[name]
	}
	return "the " + strings.ReplaceAll(name, "_", " ")
}
