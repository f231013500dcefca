package narrate

import (
	"cmp"
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
)

// dir returns the directory that the lines name, or else the only one that they can mean.
func (s *Story) dir() string {
	if named := s.Value("dir"); named != "" {
		return s.logDirOf(named)
	}
	if s.rootShows("metadata-log") {
		return s.metadataDir()
	}
	return onlyOne(s.logDirs())
}

// logDirOf takes a partition's folder for its log directory, as that folder may be what could not be made.
func (s *Story) logDirOf(path string) string {
	for _, dir := range s.logDirs() {
		name, isInside := strings.CutPrefix(asFolder(path), asFolder(dir))
		if isInside && partitionName.MatchString(strings.TrimSuffix(name, "/")) {
			return dir
		}
	}
	return path
}

// logDirs returns the broker's directories for topics. log.dir counts only while log.dirs is not set.
func (s *Story) logDirs() []string {
	dirs := cmp.Or(s.ownSetting("log.dirs").Value, s.ownSetting("log.dir").Value)
	return history.Setting{Value: dirs}.List()
}

// metadataDir returns where a KRaft node keeps the metadata log, or "".
func (s *Story) metadataDir() string {
	if s.mode() != kraft {
		return ""
	}
	return cmp.Or(s.ownSetting("metadata.log.dir").Value, cmp.Or(s.logDirs()...))
}

func (s *Story) inMetadataDir() bool {
	return s.rootShows("metadata-log") || overlap(s.dir(), s.metadataDir())
}

func (s *Story) inDataDir() bool {
	dir := s.dir()
	namesTopic := s.Root.Value("partition") != "" && !s.rootShows("metadata-log")
	isListed := slices.ContainsFunc(s.logDirs(), func(logDir string) bool { return overlap(dir, logDir) })
	return namesTopic || isListed && !s.history.IsController(s.Subject)
}

// overlap reports whether one path is the other or lies in it, as a directory does in its mount point.
func overlap(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	a, b = asFolder(a), asFolder(b)
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}

func asFolder(path string) string {
	return strings.TrimRight(strings.ReplaceAll(path, `\`, "/"), "/") + "/"
}

func (s *Story) hasSeveralDirs() bool {
	id, named := s.Subject.ID()
	var listed []string
	for _, dir := range history.DumpsOf[*parse.LogDir](s.history.Dumps, history.Always) {
		if named && dir.Is.Broker == id {
			listed = append(listed, dir.Is.Path)
		}
	}
	return len(s.logDirs()) > 1 || len(distinct(listed)) > 1 || s.shows("several-dirs")
}
