package parse

// LogDir is one log directory in the output of kafka-log-dirs.
type LogDir struct {
	Source
	Broker int
	Path   string
	Error  string // an exception's class when the directory is offline
	Bytes  int64  // of all its replicas, also those past the row limit
}

// LogDirReplicas follows the [LogDir] of a directory that holds any replica.
type LogDirReplicas struct {
	Source
	Broker   int
	Path     string
	Replicas []LogDirReplica // each counts towards the row limit
}

// LogDirReplica is one partition's log in one directory.
type LogDirReplica struct {
	Topic     string
	Partition int
	Bytes     int64
	OffsetLag int64 // behind the high watermark, or for a future replica behind the current one
	Future    bool  // it is being moved here from another directory of the broker
}

var logDirFormat = format{
	words:     []string{`"logDirs"`},
	openings:  []string{`"broker"`},
	newReader: newLogDirReader,
}

type logDirReader struct {
	*transcript
	jsonWalker
	replicas []LogDirReplica // of the open directory
	bytes    int64
	dirs     []closedLogDir // of the open broker
}

type closedLogDir struct {
	LogDir
	replicas []LogDirReplica
}

// maxLogDirs is far more directories than one broker has.
const maxLogDirs = 1024

func newLogDirReader(t *transcript) reader {
	r := &logDirReader{transcript: t}
	r.keys = []string{"broker", "logDir", "error", "partition", "size", "offsetLag", "isFuture"}
	r.closed = r.readObject
	return r
}

func (r *logDirReader) read(l *dumpLine) bool {
	r.begin(l)
	return l.contains(`"logDirs"`)
}

func (r *logDirReader) readObject(o *jsonObject) {
	switch {
	case o.has("partition") && o.has("size"):
		r.addReplica(o)
	case o.has("logDir"):
		r.addDir(o)
	case o.has("broker"):
		r.emitDirs(intIn(o.text("broker")))
	}
}

func (r *logDirReader) addReplica(o *jsonObject) {
	replica := LogDirReplica{Bytes: o.number("size").Value, OffsetLag: o.number("offsetLag").Value}
	replica.Topic, replica.Partition = splitPartition(o.text("partition"))
	replica.Future = o.text("isFuture") == "true"
	r.bytes += replica.Bytes
	if r.admitRow() {
		r.replicas = append(r.replicas, replica)
	}
}

// addDir leaves out a directory that was cut short, whose size would be wrong, unless it is offline.
func (r *logDirReader) addDir(o *jsonObject) {
	dir := LogDir{Source: o.source("logDir"), Path: o.text("logDir"), Error: o.text("error"), Bytes: r.bytes}
	if dir.Error != "" {
		dir.Source = o.source("error")
	}
	if (!o.cut || dir.Error != "") && len(r.dirs) < maxLogDirs {
		r.dirs = append(r.dirs, closedLogDir{LogDir: dir, replicas: r.replicas})
	}
	r.replicas, r.bytes = nil, 0
}

func (r *logDirReader) emitDirs(broker int) {
	for _, dir := range r.dirs {
		dir.Broker = broker
		r.emit(&dir.LogDir)
		if len(dir.replicas) > 0 {
			r.emit(&LogDirReplicas{Source: dir.Source, Broker: broker, Path: dir.Path, Replicas: dir.replicas})
		}
	}
	r.replicas, r.bytes, r.dirs = nil, 0, nil
}

func (r *logDirReader) flush() {
	r.closeAll()
	r.replicas, r.bytes, r.dirs = nil, 0, nil
}
