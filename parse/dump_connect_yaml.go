package parse

import "strings"

// connectorYAMLFormat is the status of a Strimzi KafkaConnector, which holds Connect's own answer as YAML.
var connectorYAMLFormat = format{
	openings:  []string{"connectorStatus:"},
	newReader: func(t *transcript) reader { return &connectorYAMLReader{transcript: t} },
}

type connectorYAMLReader struct {
	*transcript
	inside     bool
	indent     int // of "connectorStatus:"
	status     *ConnectorStatus
	name, kind string
	state      ConnectState
	source     Source // of state's state
}

var _ follower = (*connectorYAMLReader)(nil)

// yamlStep is the indentation that kubectl gives each level. A list's dash takes the place of it.
const yamlStep = 2

func (r *connectorYAMLReader) read(l *dumpLine) bool {
	r.flush()
	r.inside, r.indent = true, indentOf(l.Text)
	return true
}

func (r *connectorYAMLReader) following() bool { return r.inside }

func (r *connectorYAMLReader) follow(l *dumpLine) bool {
	if l.Kind == Frame || l.Number == r.state.TraceLine {
		return false // a line of a trace
	}
	text, opensItem := strings.CutPrefix(l.text(), "- ")
	key, value, _ := strings.Cut(text, ":")
	value = unquoted(strings.TrimSpace(value))
	level := (indentOf(l.Text) - r.indent) / yamlStep
	if opensItem && level == 1 {
		r.endState()
		level++
	}
	switch {
	case level <= 0 && l.Kind != Exception:
		r.flush()
	case level == 1:
		r.endState()
		r.readConnectorKey(key, value)
	case level == 2:
		r.readStateKey(l, key, value)
	}
	return false
}

func (r *connectorYAMLReader) readConnectorKey(key, value string) {
	switch key {
	case "name":
		r.name = value
	case "type":
		r.kind = value
	}
}

func (r *connectorYAMLReader) readStateKey(l *dumpLine, key, value string) {
	switch key {
	case "id":
		r.state.Task = numberIn(value)
	case "state":
		r.source = l.source()
		r.state.Line, r.state.Text, r.state.State = l.Number, r.source.Text, value
	case "worker_id":
		r.state.Worker = value
	case "trace":
		r.state.TraceLine = l.Number
	}
}

func (r *connectorYAMLReader) endState() {
	if r.state.State != "" && r.admitRow() {
		r.status = withState(r.status, r.source, r.state)
	}
	r.state = ConnectState{}
}

func (r *connectorYAMLReader) flush() {
	r.endState()
	if r.status != nil {
		r.status.Name, r.status.Type = r.name, r.kind
		r.emit(r.status)
	}
	*r = connectorYAMLReader{transcript: r.transcript}
}
