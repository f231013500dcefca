package narrate

import (
	"fmt"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
)

// unnamed is what a sentence calls a subject whose name is not known.
var unnamed = map[history.Kind]string{
	history.Server: "the broker", history.Process: "the process", history.ZooKeeper: "ZooKeeper",
	history.Connect: "the Connect worker", history.Streams: "the Streams application", history.Client: "a client",
	history.Tool: "the command", history.Group: "the group", history.Task: "a connector's task",
	history.Connector: "a connector", history.Application: "the Streams application",
	history.Topic: "a topic", history.Partition: "a partition",
}

// KindOf returns the word for what a subject is. A dedicated controller is no broker.
func KindOf(h *history.History, s history.Subject) string {
	switch {
	case s.Kind == history.Nobody:
		return "cluster"
	case s.Kind != history.Server:
		return string(s.Kind)
	case s.IsNode() && h.IsController(s):
		return "controller"
	}
	return "broker"
}

// Name writes "broker 3", "group billing" or "ZooKeeper". It is "" for no one in particular.
func Name(h *history.History, s history.Subject) string {
	if s.Name == "" {
		return unnamed[s.Kind]
	}
	if s.Kind == history.Application {
		return "Streams application " + s.Name
	}
	return KindOf(h, s) + " " + s.Name
}

// Label names a process in a list or a picture, where two without an id must differ.
func Label(h *history.History, s history.Subject) string {
	if s.IsNode() || s.Kind == history.Task {
		return Name(h, s)
	}
	label := map[history.Kind]string{
		history.Process: "log", history.ZooKeeper: "ZooKeeper", history.Connect: "Connect", history.Streams: "Streams",
	}[s.Kind]
	if label == "" {
		label = KindOf(h, s)
	}
	if s.Place == "." || s.Place == "" {
		return label
	}
	return label + " in " + s.Place
}

// culprits names everyone whom the root's lines are about, where the evidence shows only the first.
func culprits(root *check.Finding) (notes []string) {
	const listed = 4
	if len(root.Proof)+len(root.Bursts) < 2 {
		return nil // One line speaks for itself.
	}
	quotes := root.Quotes()
	for _, name := range []string{"client", "address", "principal", "resource", "host"} {
		var all []string
		for _, q := range quotes {
			if value := q.Value(name); value != "" {
				all = append(all, name+" '"+value+"'")
			}
		}
		all = distinct(all)
		if len(all) > listed+1 { // Only some occurrences are quoted, so the rest cannot be counted.
			all = append(all[:listed], "others")
		}
		if len(all) > 1 {
			notes = append(notes, fmt.Sprintf("The lines name %s.", phrase.List(all)))
		} else if len(all) == 1 && name == "client" && root.Count > 2 && int64(len(quotes)) >= root.Count {
			notes = append(notes, fmt.Sprintf("It is %s each time.", all[0]))
		}
	}
	return notes
}
