package parse

import (
	"bytes"
	"strings"
)

// ConnectorStatus is one connector in an answer of Connect's REST API (/connectors/NAME/status,
// /connectors?expand=status, or one task's status), or in the status of a Strimzi KafkaConnector.
type ConnectorStatus struct {
	Source                 // the first state
	Name      string       // "" when the paste does not say
	Type      string       // "source" or "sink"; "" when it does not say
	Connector ConnectState // its State is "" when only tasks are shown
	Tasks     []ConnectState
}

// ConnectState is the state of a connector or of one of its tasks.
type ConnectState struct {
	Line   int
	Text   string
	Task   Number // unknown for the connector itself
	State  string // RUNNING, FAILED, PAUSED, STOPPED, RESTARTING or UNASSIGNED
	Worker string
	// TraceLine is where its trace is, or 0. A trace in JSON is also a [Record] that starts on that line.
	TraceLine int
	// Exceptions holds that trace's first line and each "Caused by:" line, less those words. It is nil for YAML.
	Exceptions []string
}

// RESTError is the answer {"error_code": 409, "message": "..."} of Connect's REST API.
// Schema Registry answers in the same form. The message is also a [Record] that starts on the same line.
type RESTError struct {
	Source
	Code    int
	Message string // without the frames of a trace
}

var connectFormat = format{
	words:     []string{`"worker_id"`, `"error_code"`, `"trace"`},
	openings:  []string{`"name"`, `"type"`, `"connector"`, `"tasks"`, `"id"`, `"state"`},
	newReader: newConnectReader,
}

const (
	// maxExceptionText bounds what is kept of a message, which can quote a whole record.
	maxExceptionText = 4 << 10
	// maxCauses is far more than a chain of wrapped exceptions has.
	maxCauses = 32
)

type connectReader struct {
	*transcript
	jsonWalker
	status *ConnectorStatus // its states are known, and its name is still to come
}

func newConnectReader(t *transcript) reader {
	r := &connectReader{transcript: t}
	r.keys = []string{"name", "type", "id", "state", "worker_id", "trace", "error_code", "message"}
	r.closed = r.readObject
	return r
}

func (r *connectReader) read(l *dumpLine) bool {
	r.begin(l)
	return false // Its cues are in other JSON too.
}

func (r *connectReader) readObject(o *jsonObject) {
	switch {
	case o.has("state") && (o.has("worker_id") || o.has("trace")):
		r.addState(o)
	case o.has("name") && r.status != nil:
		r.status.Name, r.status.Type = o.text("name"), o.text("type")
		r.emitStatus()
	case o.number("error_code").Known && o.has("message"):
		message, _, _ := strings.Cut(o.text("message"), "\n\tat ")
		message = strings.Clone(message[:min(len(message), maxExceptionText)])
		r.emit(&RESTError{Source: o.source("message"), Code: intIn(o.text("error_code")), Message: message})
	}
}

func (r *connectReader) addState(o *jsonObject) {
	s := o.source("state")
	state := ConnectState{Line: s.Line, Text: s.Text, State: o.text("state"), Worker: o.text("worker_id")}
	state.Task = o.number("id")
	if o.has("trace") {
		state.TraceLine, state.Exceptions = o.source("trace").Line, exceptionsIn(o.text("trace"))
	}
	if !state.Task.Known && r.status != nil && r.status.Connector.State != "" {
		r.emitStatus() // This is the next connector, and the last had no name.
	}
	if r.admitRow() {
		r.status = withState(r.status, s, state)
	}
}

// withState adds a state to status, which may be nil.
func withState(status *ConnectorStatus, s Source, state ConnectState) *ConnectorStatus {
	if status == nil {
		status = &ConnectorStatus{Source: s}
	}
	if state.Task.Known {
		status.Tasks = append(status.Tasks, state)
	} else {
		status.Connector = state
	}
	return status
}

// exceptionsIn reads a trace that may still be escaped once.
func exceptionsIn(trace string) []string {
	text := []byte(trace)
	if hasEscapedFrame(text) {
		text = appendUnescaped(nil, text)
	}
	var exceptions []string
	for line := range bytes.Lines(text) {
		message, isCause := bytes.CutPrefix(bytes.TrimRight(line, "\r\n"), []byte("Caused by: "))
		if (isCause || exceptions == nil) && len(exceptions) < maxCauses {
			exceptions = append(exceptions, string(message[:min(len(message), maxExceptionText)]))
		}
	}
	return exceptions
}

func (r *connectReader) emitStatus() {
	if r.status != nil {
		r.emit(r.status)
		r.status = nil
	}
}

func (r *connectReader) flush() {
	r.closeAll()
	r.emitStatus()
}
