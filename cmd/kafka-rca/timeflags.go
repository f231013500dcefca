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

// parseTime returns the first and the last moment that a time stands for, so that
// "--until 2026-01-31" keeps that day.
func parseTime(flag, text string, zone *time.Location) (first, last time.Time, err error) {
	if text == "" {
		return first, last, nil
	}
	plain := strings.NewReplacer("T", " ", ",", ".").Replace(text)
	for _, form := range []struct {
		layout string
		length time.Duration
	}{{time.DateTime + "Z07:00", time.Second}, {time.DateTime, time.Second}, {"2006-01-02 15:04Z07:00", time.Minute}, {"2006-01-02 15:04", time.Minute}, {time.DateOnly, 24 * time.Hour}} {
		if first, err = time.ParseInLocation(form.layout, plain, zone); err == nil {
			if first.Nanosecond() > 0 {
				return first, first, nil
			}
			return first, first.Add(form.length - time.Millisecond), nil
		}
	}
	return first, last, fmt.Errorf("%s: %q is no time; write 2026-01-31, '2026-01-31 10:08' or 2026-01-31T10:08:30+02:00", flag, text)
}
