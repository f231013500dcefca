package ask

import (
	"bytes"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/scan"
)

// mentionIn returns the subject as a record names it, which for a topic may be one of its partitions.
func mentionIn(r *scan.Seen, asked history.Subject) (history.Subject, bool) {
	for _, hit := range r.Hits {
		if hit.Signal == nil || !hit.Signal.Condition.Subject.IsNamed() {
			continue
		}
		if about := (history.Subject{Kind: history.Kind(hit.Signal.Condition.Subject), Name: hit.Key}); covers(asked, about) {
			return about, true
		}
	}
	for i := range r.Lines {
		if r.Lines[i].Kind == parse.Frame {
			continue
		}
		if found, ok := mentionOnLine(r.Lines[i].Text, asked); ok {
			return found, true
		}
	}
	return history.Subject{}, false
}

func mentionOnLine(line []byte, asked history.Subject) (history.Subject, bool) {
	name := []byte(asked.Name)
	for from := 0; ; from++ {
		i := bytes.Index(line[from:], name)
		if i < 0 {
			return history.Subject{}, false
		}
		from += i
		if from > 0 && isNameByte(line[from-1]) {
			continue
		}
		before, after := line[:from], line[from+len(name):]
		digits := partitionSuffix(after)
		switch {
		case asked.Kind == history.Topic && digits > 0 && !followsGroupWord(before):
			return partitionNamed(asked.Name + string(after[:digits])), true
		case endsName(after) && isUsedAs(asked.Kind, before, after):
			return asked, true
		}
	}
}

// isUsedAs tells a group from a topic of the same name, and both from a word in a sentence.
func isUsedAs(kind history.Kind, before, after []byte) bool {
	switch kind {
	case history.Group:
		return followsGroupWord(before)
	case history.Topic:
		isInErrorMap := bytes.HasPrefix(after, []byte("=")) && bytes.IndexByte(before, '{') >= 0
		return !followsGroupWord(before) && (isInErrorMap || bytes.Contains(before, []byte("opic")))
	}
	return true
}

var groupWords = [][]byte{
	[]byte("group"), []byte("groupid"), []byte("group.id"), []byte("group id"), []byte("group_id"),
	[]byte("group:literal"), []byte("group metadata for"),
}

func followsGroupWord(before []byte) bool {
	const longest = 24
	words := bytes.TrimRight(before, " =:'\"`[")
	words = bytes.ToLower(words[max(0, len(words)-longest):])
	for _, word := range groupWords {
		if bytes.HasSuffix(words, word) {
			return true
		}
	}
	return false
}

// partitionSuffix returns the length of the "-3" that text opens with, or 0.
func partitionSuffix(text []byte) int {
	if len(text) == 0 || text[0] != '-' {
		return 0
	}
	rest := bytes.TrimLeft(text[1:], "0123456789")
	if len(rest) == len(text)-1 || !endsName(rest) {
		return 0
	}
	return len(text) - len(rest)
}

// endsName lets a full stop follow a name, but not more of a dotted one.
func endsName(after []byte) bool {
	after = bytes.TrimLeft(after, ".")
	return len(after) == 0 || !isNameByte(after[0])
}

// isNameByte accepts what Kafka allows in a topic's name.
func isNameByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '.' || c == '_' || c == '-'
}
