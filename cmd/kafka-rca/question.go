package main

import "kafka-rca/rules"

// questionFlags ask about one thing. They pick from what is found, and never change it.
type questionFlags struct {
	Node      string `group:"Question" placeholder:"ID" help:"Ask about one broker or controller."`
	Group     string `group:"Question" placeholder:"NAME" help:"Ask about one consumer group."`
	Topic     string `group:"Question" placeholder:"NAME" help:"Ask about one topic."`
	Partition string `group:"Question" placeholder:"TOPIC-N" help:"Ask about one partition, such as orders-3."`
	Around    string `group:"Question" placeholder:"TIME" help:"Ask about the 10 minutes on each side of a time, or about a day: 10:40, 'tuesday 10:40', yesterday, 2h or '2026-01-31 10:40'."`
}

func (f questionFlags) question() rules.Question { return rules.Question(f) }

// readsTwice reports whether the records must be searched for a name once the diagnosis is done.
func (f questionFlags) readsTwice() bool { return f.Group+f.Topic+f.Partition != "" }
