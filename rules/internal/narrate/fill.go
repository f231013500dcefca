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

// verbForms matches "{is|was}".
var verbForms = regexp.MustCompile(`\{([a-z' ]*)\|([a-z' ]*)\}`)

func (f filler) inTense(text string) string {
	if f.server != "" {
		text = strings.ReplaceAll(text, "broker {node}", "{who}")
	}
	if !strings.Contains(text, "|") {
		return text
	}
	if f.past {
		return verbForms.ReplaceAllString(text, "$2")
	}
	return verbForms.ReplaceAllString(text, "$1")
}

// statement fills a text, and reports whether every placeholder in it is known.
func (f filler) statement(text string) (filled string, complete bool) {
	complete = true
	filled = spec.Placeholder.ReplaceAllStringFunc(f.inTense(text), func(placeholder string) string {
		value := f.value(strings.Trim(placeholder, "{}"))
		complete = complete && value != ""
		return value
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
	parts := strings.Split(f.inTense(text), "`")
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
