package parse

import (
	"encoding/json"
	"regexp"
	"strings"
)

// Disk is one row of df or df -i, from Linux or macOS.
type Disk struct {
	Source
	Mount         string // "" when the row was cut short
	UsedPercent   Number
	InodesPercent Number
}

// LogDir is one log directory in the output of kafka-log-dirs.
type LogDir struct {
	Source
	Broker int
	Path   string
	Error  string // an exception's class when the directory is offline
	Bytes  int64
}

var (
	dfInodes = regexp.MustCompile(`\bdf +(?:-\w*i|--inodes)`)
	// Size, used, available and percent; macOS adds the same for inodes.
	dfRow = regexp.MustCompile(`(?:^|\s)(?:\d[\d.,]*[A-Za-z]{0,2}\s+){3}(\d{1,3})%(?:\s+\S+\s+\S+\s+(\d{1,3})%)?(?:\s+(/.*))?$`)
)

func (d *DumpReader) readDisk(s Source, text string) bool {
	if !strings.Contains(text, "%") && !strings.HasPrefix(text, "Filesystem") {
		return false
	}
	m := dfRow.FindStringSubmatch(text)
	if m == nil {
		if !strings.Contains(text, "Use%") && !strings.HasPrefix(text, "Filesystem") {
			return false
		}
		d.inodes = strings.Contains(text, "IUse%") || strings.Contains(text, "Inodes") // BusyBox writes "Use%" for both.
		return true
	}
	disk := &Disk{Source: s, Mount: m[3]}
	first, _ := parseNumber(m[1])
	if m[2] != "" {
		disk.UsedPercent = first
		disk.InodesPercent, _ = parseNumber(m[2])
	} else if d.inodes {
		disk.InodesPercent = first
	} else {
		disk.UsedPercent = first
	}
	d.emit(disk)
	return true
}

func (d *DumpReader) readLogDirs(s Source, text string) bool {
	if !strings.HasPrefix(text, "{") || !strings.Contains(text, `"logDirs"`) {
		return false
	}
	var output struct {
		Brokers []struct {
			Broker  int
			LogDirs []struct {
				LogDir, Error string
				Partitions    []struct{ Size int64 }
			}
		}
	}
	if json.NewDecoder(strings.NewReader(text)).Decode(&output) != nil {
		return false
	}
	for _, broker := range output.Brokers {
		for _, dir := range broker.LogDirs {
			logDir := &LogDir{Source: s, Broker: broker.Broker, Path: dir.LogDir, Error: dir.Error}
			for _, partition := range dir.Partitions {
				logDir.Bytes += partition.Size
			}
			d.emit(logDir)
		}
	}
	return true
}
