package scan

import (
	"path"
	"regexp"
	"strconv"
	"strings"
)

// place is where a stream lies. Streams in one folder are taken to come from one machine.
type place struct {
	folder string
	path   string // what may hold a broker's id
	file   string
}

func placeOf(file, stream string) place {
	switch {
	case stream == "":
		return place{folder: path.Dir(file), path: file}
	case strings.Contains(stream, " "): // syslog's "host unit"
		host, _, _ := strings.Cut(stream, " ")
		return place{folder: path.Join(path.Dir(file), host), path: file}
	case isFileName(stream):
		return place{folder: path.Join(path.Dir(file), path.Dir(stream)), path: path.Join(file, stream)}
	case strings.Contains(stream, "/"): // kubectl's "pod/container"
		return place{folder: path.Join(path.Dir(file), path.Dir(stream)), path: path.Join(file, stream)}
	default: // The number in a compose name counts replicas, and is no broker id.
		return place{folder: path.Join(path.Dir(file), stream), path: file}
	}
}

// isFileName recognises the name that grep puts before a line.
func isFileName(stream string) bool {
	return path.Ext(stream) == ".log" || path.Ext(stream) == ".out" || path.Ext(stream) == ".txt"
}

// brokerInPath matches MSK's "Broker-1_…", Strimzi's "my-cluster-kafka-1.log" and a folder
// "broker-1", but no version, as in "kafka-3.9.1" and "kafka_2.13".
var brokerInPath = regexp.MustCompile(`(?i)(?:broker|kafka|controller|node)s?[-_]?(\d{1,4})(?:$|[/_]|[-.][a-z])`)

// NodeInPath returns the broker id that the last telling part of a path gives.
func NodeInPath(name string) (id int, ok bool) {
	if !strings.ContainsAny(name, "0123456789") {
		return noNode, false
	}
	matches := brokerInPath.FindAllStringSubmatch(dateInPath.ReplaceAllString(name, "#"), -1)
	if len(matches) == 0 {
		return noNode, false
	}
	id, _ = strconv.Atoi(matches[len(matches)-1][1])
	return id, true
}

// dateInPath matches a date, whose first number is no id.
var dateInPath = regexp.MustCompile(`20\d\d[-_.][01]\d|[0-3]\d[-_.][0-3]\d[-_.]20\d\d`)
