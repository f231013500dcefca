package redact

import (
	"cmp"
	"reflect"
	"strings"
)

// role is what a string of a struct holds.
type role int

const (
	quotedRole role = iota // text from the input; also any field that no table lists
	fixedRole              // an id, an enum, a time or a version
	proseRole              // our own words, with values filled in
	pathRole
	nameRole // a name, and nothing else
)

// passage is a string, with what is needed to read it.
type passage struct {
	text  string
	role  role
	label string // for nameRole, as marksOf takes it
	key   string // of a setting's value, which says little alone
}

// fixedFields are keyed by type and field, so that a new field is never exempt by its name alone.
var fixedFields = wordSet(`Comparison.Answer FaultChange.State FaultChange.Cause FaultChange.Impact WarningChange.Trend WarningChange.Condition
	Difference.Role Difference.Key Difference.Risk Value.Key Change.Time SettingsReport.LeftOut
	Verdict.Cause Verdict.Confidence Verdict.Node Incident.Impact Incident.Start Incident.End
	Recovery.Time Affected.Brokers Step.Condition Step.Node Step.Start Step.End Setting.Key Factor.ID Group.State
	Group.Finding Snapshot.Time Lead.Level Lead.Start Lead.End Node.ID Span.State Span.Start Span.End Activity.Start
	Activity.End Subject.Kind Verdict.Status Incident.Standing Loss.Kind Step.Unit ProcessState.State
	SetAside.Reason Coverage.Controllers Coverage.Brokers Coverage.Versions Coverage.Start Coverage.End
	Coverage.Checked Coverage.Unchecked Evidence.Time Span.Basis Tally.Start Tally.End Lapse.Text Mention.Cause
	Mention.Start Mention.End`)

// The other tables hold a field's name, for any type, or a type and a field.
var (
	proseFields = wordSet(`Asked.Text Asked.Account FaultChange.Basis
		Summary Title Explanation Notes Confirm Warnings Fix Collect NextStep Assumptions Problem
		Status Kind State SetAside.Text Recovery.Text Step.Text Factor.Text Node.Name Incident.What Incident.Outcome
		Incident.Harm Mention.Text`)
	pathFields = wordSet("File File.Name Node.Folder")
	// nameFields give the label of a name. An "s" may follow a field's name.
	nameFields = map[string]string{
		"Topic": "topic", "Topic.Name": "topic", "Partition": "partitions", "Group": "group", "Group.Name": "group",
		"Client": "client", "ClientID": "client", "Owner": "member", "GroupMember.ID": "member", "TransactionalID": "txn",
		"Connector": "connector", "Task": "tasks", "Principal": "principal", "Host": "host", "Pod": "pod", "Pod.Name": "pod",
		"ConnectorStatus.Name": "connector", "ConnectState.Worker": "hosts", "BrokerAddress.Address": "hosts",
		"Application": "group", "Quota.User": "principal", "Transaction.ID": "txn",
	}
)

// describe says what a field of a struct holds.
func describe(owner reflect.Value, field string) passage {
	qualified := owner.Type().Name() + "." + field
	label := cmp.Or(nameFields[qualified], nameFields[strings.TrimSuffix(field, "s")])
	if kind := sibling(owner, "Kind"); field == "Name" && kind != "" { // a subject, or the entity of kafka-configs
		label = nameFields[strings.ToUpper(kind[:1])+kind[1:]]
	}
	switch {
	case fixedFields[qualified]:
		return passage{role: fixedRole}
	case label != "":
		return passage{role: nameRole, label: label}
	case pathFields[field], pathFields[qualified]:
		return passage{role: pathRole}
	case proseFields[field], proseFields[qualified]:
		return passage{role: proseRole}
	case field == "Value":
		return passage{key: sibling(owner, "Key")}
	}
	return passage{}
}

func sibling(owner reflect.Value, field string) string {
	if f, ok := owner.Type().FieldByName(field); ok && len(f.Index) == 1 && f.Type.Kind() == reflect.String {
		return owner.Field(f.Index[0]).String()
	}
	return ""
}
