package ask

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scrub"
	"kafka-rca/rules/internal/spec"
)

// maxKnown bounds the names that are kept for suggestions.
const maxKnown = 20_000

// directory is the groups, topics and partitions that an input names.
type directory map[history.Subject]bool

func (d directory) add(s history.Subject) {
	isUnnamed := s.Name == "" || s.Name == "null" // as a consumer without a group logs it
	if len(d) >= maxKnown || isUnnamed || s.Kind == history.Partition && TopicOf(s.Name) == "" {
		return
	}
	d[s] = true
	if s.Kind == history.Partition {
		d[history.Subject{Kind: history.Topic, Name: TopicOf(s.Name)}] = true
	}
}

var nameMarks = []struct {
	text []byte
	kind history.Kind
}{
	{[]byte("artition="), history.Partition}, {[]byte("artition "), history.Partition},
	{[]byte("groupId="), history.Group}, {[]byte("[GroupId "), history.Group},
}

// namesOn calls found with the names that stand after a sure mark.
func namesOn(line []byte, found func(history.Subject)) {
	for _, mark := range nameMarks {
		_, rest, marked := bytes.Cut(line, mark.text)
		if !marked {
			continue
		}
		end := 0
		for end < len(rest) && isNameByte(rest[end]) {
			end++
		}
		found(history.Subject{Kind: mark.kind, Name: string(bytes.TrimRight(rest[:end], "."))})
	}
}

// absence is the error for a name that the input lacks.
func (d directory) absence(asked history.Subject) error {
	var names, siblings []string
	for s := range d {
		if s.Kind == asked.Kind {
			names = append(names, s.Name)
		}
		if s.Kind == history.Partition && asked.Kind == s.Kind && TopicOf(s.Name) == TopicOf(asked.Name) {
			siblings = append(siblings, s.Name)
		}
	}
	slices.Sort(names)
	slices.Sort(siblings)
	near, hint := nearest(asked.Name, names), ""
	switch other := d.otherKind(asked); {
	case other != "":
		hint = fmt.Sprintf("it has a %s of that name", other)
	case len(siblings) > 0:
		hint = "of that topic it has " + phrase.List(siblings)
	case len(near) > 0:
		hint = "the nearest it has: " + phrase.List(near)
	case len(names) > 0:
		hint = "it has " + phrase.List(names)
	default:
		hint = fmt.Sprintf("it names no %s at all", asked.Kind)
	}
	return fmt.Errorf("the input has no %s %q; %s", asked.Kind, asked.Name, scrub.Text(hint))
}

func (d directory) otherKind(asked history.Subject) history.Kind {
	for _, kind := range []history.Kind{history.Group, history.Topic, history.Partition} {
		if kind != asked.Kind && d[history.Subject{Kind: kind, Name: asked.Name}] {
			return kind
		}
	}
	return ""
}

func nearest(word string, names []string) (near []string) {
	const most = 3
	for range most {
		name := spec.Closest(word, history.Filter(names, func(n string) bool { return !slices.Contains(near, n) }))
		if name == "" {
			break
		}
		near = append(near, name)
	}
	return near
}

// CheckNode fails if a node was asked for that neither logs nor is spoken of.
func (q *Question) CheckNode(h *history.History) error {
	nodes := map[history.Subject]bool{}
	for _, server := range h.Servers() {
		nodes[server] = true
	}
	for _, b := range h.All() {
		if b.About.IsNode() && b.About.Name[0] != '-' { // A client numbers its bootstrap servers from -1 down.
			nodes[b.About] = true
		}
	}
	for _, row := range h.Settings.Partitions {
		for _, id := range row.Replicas {
			nodes[history.Node(id)] = true
		}
	}
	if !q.HasNode() || nodes[q.Node] {
		return nil
	}
	var ids []int
	for _, node := range slices.SortedFunc(maps.Keys(nodes), history.Subject.Compare) {
		id, _ := strconv.Atoi(node.Name)
		ids = append(ids, id)
	}
	if len(ids) == 0 {
		return fmt.Errorf("the input has no node %s; nothing in it gives a node id", q.Node.Name)
	}
	return fmt.Errorf("the input has no node %s; it has %s", q.Node.Name, phrase.IDs(ids))
}
