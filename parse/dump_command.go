package parse

import "strings"

// commandFormat is the command line above a tool's output. It gives no dump, but it names the group
// of a table that has no GROUP column, and tells `df -i` from `df` and a reset from a dry run.
var commandFormat = format{
	words: []string{
		".sh -", ".bat -", " --bootstrap", " --zookeeper", " --broker", " --describe", " --group", " --list",
		" --reset", " --execute", "rpk group", "kaf group", "$ df ", "# df ", "> df ", "% df ", "sudo df", "-- df",
	},
	openings:  []string{"--", "df", "kafka-"},
	shapes:    []shape{{fits: func(text []byte) bool { return hasSuffix(text, `\`) || hasSuffix(text, " df") }, endsIn: `\f`}},
	newReader: eachLine(func(t *transcript, l *dumpLine) bool { return t.readCommand(l.text()) }),
}

var toolName = newPattern(`(?:kafka-[a-z-]+(?:\.sh|\.bat)?|kafka\.(?:admin|tools)\.\w+)\s+(?:--|\\)` +
	`|\b(?:rpk|kaf) +group ` +
	`|(?:^|[$#>%] |sudo |-- )df(?:$|[\s|;` + "`" + `])`)

// maxCommandBytes ends a command line that backslashes would carry on for ever.
const maxCommandBytes = 4096

// readCommand notes text if it is a command line or more of one.
func (t *transcript) readCommand(text string) bool {
	switch {
	case continuesCommand(t.command, text):
		t.command = strings.TrimSuffix(t.command, `\`) + " " + text
		if len(t.command) > maxCommandBytes {
			t.command = ""
		}
	case namesTool(text):
		t.flushAll()
		t.command = text
	default:
		return false
	}
	for _, r := range t.readers {
		if watcher, ok := r.(commandWatcher); ok {
			watcher.noteCommand(t.command)
		}
	}
	return true
}

func continuesCommand(command, text string) bool {
	if strings.HasSuffix(command, `\`) {
		return strings.HasPrefix(text, "--") || strings.Contains(text, " --") || strings.HasSuffix(text, `\`)
	}
	return command != "" && len(text) > 2 && strings.HasPrefix(text, "--") && isLower(text[2])
}

// namesTool tests for literals first, as it is asked about every row of a group table.
func namesTool(text string) bool {
	hasOptions := strings.Contains(text, " --") || strings.HasSuffix(text, `\`) || strings.Contains(text, " group ")
	mayBeDF := strings.HasPrefix(text, "df") || strings.Contains(text, " df")
	return (hasOptions || mayBeDF) && toolName.matches(text)
}
