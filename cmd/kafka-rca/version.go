package main

import (
	"cmp"
	"runtime/debug"
)

// version is set by the release build.
var version string

func buildVersion() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return cmp.Or(version, "(unknown)")
	}
	return describeBuild(cmp.Or(version, info.Main.Version), info.Settings)
}

// describeBuild adds the commit to a version. Go records one for a build inside a clone.
func describeBuild(version string, settings []debug.BuildSetting) string {
	recorded := map[string]string{}
	for _, setting := range settings {
		recorded[setting.Key] = setting.Value
	}
	switch commit := recorded["vcs.revision"]; {
	case commit == "":
		return version
	case recorded["vcs.modified"] == "true":
		return version + " (commit " + commit + ", with changes)"
	default:
		return version + " (commit " + commit + ")"
	}
}
