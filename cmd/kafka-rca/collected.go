package main

import (
	"errors"
	"io"
	"iter"
	"path"
	"strings"
	"time"

	"kafka-rca/rules"
)

const (
	// zoneFile gives the time zone of the logs in its folder and below. Inputs are read once, in
	// name order, so its name puts it before them.
	zoneFile = "00-timezone.txt"
	// maxZoneFile is room for a few comments and zones.
	maxZoneFile = 4096
)

// failedTool ends the output of a Kafka tool that collect's script could not run. Its errors are about the
// script's own settings as often as about the cluster.
const failedTool = ".failed"

var errFailedTool = errors.New("the output of a tool that failed while collecting, which is not diagnosed")

// asCollected reads the marks that collect's script leaves. It takes the zone files out of inputs,
// and gives each other input the zone of the nearest one above it.
func asCollected(inputs iter.Seq[rules.Input]) iter.Seq[rules.Input] {
	return func(yield func(rules.Input) bool) {
		zones := map[string]*time.Location{} // by folder
		for input := range inputs {
			if input.Err == nil && path.Base(input.Name) == zoneFile {
				zone, err := readZoneFile(input.Body)
				if err == nil {
					zones[path.Dir(input.Name)] = zone
					continue
				}
				input = rules.Input{Name: input.Name, Err: err}
			}
			if input.Body != nil && path.Ext(input.Name) == failedTool && path.Base(path.Dir(input.Name)) == "cluster" {
				_ = input.Body.Close() // It was not even read.
				input = rules.Input{Name: input.Name, Err: errFailedTool}
			}
			for name := input.Name; input.Zone == nil && name != path.Dir(name); name = path.Dir(name) {
				input.Zone = zones[path.Dir(name)]
			}
			if !yield(input) {
				return
			}
		}
	}
}

// readZoneFile returns the zone on the first line that holds one. A host may call its zone by a
// name that only it knows, so the collector writes the offset on the next line.
func readZoneFile(body io.ReadCloser) (*time.Location, error) {
	defer func() { _ = body.Close() }() // It was only read.
	text, err := io.ReadAll(io.LimitReader(body, maxZoneFile))
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\ufeff")) {
		name := strings.TrimSpace(line)
		zone, err := parseZone(name)
		// "Local" would be the zone of the machine that reads the file.
		if err == nil && zone.Scope == "" && !strings.EqualFold(name, "Local") && name != "localtime" {
			return zone.Location, nil
		}
	}
	return nil, errors.New("it names no time zone, such as Europe/Berlin or +02:00, and was not used")
}
