package redact

import (
	"reflect"

	"kafka-rca/rules"
)

// role is what a string of the report holds.
type role int

const (
	quotedRole role = iota // text from the input; also any field that roles does not list
	fixedRole              // an id, an enum, a time or a version
	proseRole              // our own words, with values filled in
	pathRole
	topicRole
	partitionRole
	groupRole
)

// roles is keyed by type and field, so that a new field is never exempt by its name alone.
var roles = func() map[string]role {
	all := map[string]role{}
	for role, fields := range map[role][]string{
		fixedRole: {
			"Verdict.Cause", "Verdict.Confidence", "Verdict.Node", "Incident.Impact", "Incident.Start", "Incident.End",
			"Recovery.Time", "Affected.Brokers", "Step.Condition", "Step.Node", "Step.Start", "Step.End", "Setting.Key",
			"Factor.ID", "Group.State", "Group.Finding", "Snapshot.Time", "Lead.Level", "Lead.Start", "Lead.End", "Node.ID",
			"Span.State", "Span.Start", "Span.End", "Activity.Start", "Activity.End",
			"Coverage.Brokers", "Coverage.Versions", "Coverage.Start", "Coverage.End",
		},
		proseRole: {
			"Verdict.Summary", "Incident.Title", "Incident.Explanation", "Incident.Notes", "Incident.Confirm", "Incident.Warnings",
			"Incident.Fix", "Incident.Collect", "Recovery.Text", "Step.Text", "Factor.Text", "Group.Summary", "Group.Notes",
			"Coverage.Assumptions", "Coverage.Notes", "File.Problem",
		},
		pathRole:      {"Evidence.File", "Setting.File", "File.Name", "Node.Name"},
		topicRole:     {"GroupRow.Topic"},
		partitionRole: {"Affected.Partitions"},
		groupRole:     {"Affected.Groups", "Group.Name"},
	} {
		for _, f := range fields {
			all[f] = role
		}
	}
	return all
}()

// passage is a string of the report, with what is needed to read it.
type passage struct {
	text  string
	role  role
	label string // "key=" for a setting's value, which says little alone
}

type field struct {
	passage
	value *string
}

// fieldsOf lists the strings that may hold a name, in the report's order. Steps share their
// evidence, and each string is listed once so that a token is never taken for a name.
func fieldsOf(report *rules.Report) []field {
	var fields []field
	listed := map[*string]bool{}
	var walk func(v reflect.Value, p passage)
	walk = func(v reflect.Value, p passage) {
		switch v.Kind() {
		case reflect.Pointer:
			walk(v.Elem(), p)
		case reflect.Slice, reflect.Array:
			for i := range v.Len() {
				walk(v.Index(i), p)
			}
		case reflect.Struct:
			for i := range v.NumField() {
				f := v.Type().Field(i)
				inner := passage{role: roles[v.Type().Name()+"."+f.Name]}
				if v.Type() == reflect.TypeFor[rules.Setting]() && f.Name == "Value" {
					inner.label = v.Interface().(rules.Setting).Key + "="
				}
				if f.IsExported() && inner.role != fixedRole {
					walk(v.Field(i), inner)
				}
			}
		case reflect.String:
			value := v.Addr().Convert(reflect.TypeFor[*string]()).Interface().(*string)
			if p.text = *value; p.text != "" && !listed[value] {
				listed[value], fields = true, append(fields, field{p, value})
			}
		}
	}
	walk(reflect.ValueOf(report), passage{})
	return fields
}
