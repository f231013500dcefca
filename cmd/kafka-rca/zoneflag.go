package main

import (
	"fmt"
	"strings"
	"time"

	"kafka-rca/rules"
)

func parseZone(text string) (rules.Zone, error) {
	scope, name := "", text
	if i := strings.LastIndexByte(text, '='); i >= 0 {
		scope, name = text[:i], text[i+1:]
	}
	for _, layout := range []string{"-07:00", "-0700", "-07"} {
		if t, err := time.Parse(layout, strings.TrimPrefix(name, "UTC")); err == nil {
			_, offset := t.Zone()
			return rules.Zone{Scope: scope, Location: time.FixedZone(t.Format("UTC-07:00"), offset)}, nil
		}
	}
	location, err := time.LoadLocation(name)
	if err != nil || name == "" {
		return rules.Zone{}, fmt.Errorf("--tz: %q is no zone; give a name such as Europe/Berlin, or an offset such as +02:00", name)
	}
	return rules.Zone{Scope: scope, Location: location}, nil
}
