package rules_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

func site(texts ...string) rules.Folder {
	folder := fstest.MapFS{}
	for i, text := range texts {
		folder[string(rune('a'+i))+".yaml"] = &fstest.MapFile{Data: []byte(text)}
	}
	return rules.Folder{Name: "site", Files: folder}
}

func TestATeamsOwnRules(t *testing.T) {
	const vault = "id: vault-sealed\nkind: cause\ntitle: the vault is sealed\nexplain: e\nfix: [f]\nsignals: [{id: s, any: [vault is sealed]}]\n"
	for _, tc := range []struct {
		name, rule, log string
		want            []string
	}{
		{"add a cause, which explains an effect on its record", vault, "ERROR Exiting Kafka due to fatal exception\njava.io.IOException: vault is sealed", []string{"vault-sealed: startup-failed"}},
		{
			"lead into a chain", vault + "leads_to: [{id: log-dir-failed, join: node, within: 1m}]",
			at(0, "WARN vault is sealed") + at(30, "WARN Stopping serving logs in dir /data"), []string{"vault-sealed: log-dir-failed"},
		},
		{
			"follow from a chain", "id: orders-lost\nkind: effect\ntitle: t\nsignals: [{id: s, any: [order was not saved]}]\nfollows: [{id: disk-full, join: cluster, within: 1m}]",
			at(0, "ERROR a\njava.io.IOException: %s", noSpace) + at(30, "ERROR order was not saved"), []string{"disk-full: orders-lost"},
		},
		{"mark an unknown error harmless", "id: noise\nkind: harmless\ntitle: t\nsignals: [{id: s, any: [vault is sealed]}]", at(0, "ERROR [KafkaApi-1] vault is sealed"), nil},
		{
			"mark a known one harmless", "id: noise\nkind: harmless\ntitle: t\nsignals: [{id: s, any: [/192.0.2.200]}]\noverrides: [sasl-auth-failed]",
			at(0, "INFO Failed authentication with /192.0.2.200 (Authentication failed: Invalid username or password)"), nil,
		},
		{
			"replace a built-in rule", "id: disk-full\nkind: cause\ntitle: t\nexplain: e\nfix: [f]\nsignals: [{id: s, any: [Volume has no room]}]",
			storageCrash(0, "Volume has no room"), []string{"disk-full: broker-exited log-dir-failed"},
		},
		{
			"replace the advice of a rule that a check raises", "id: group-no-members\nkind: cause\ntitle: t\nexplain: e\nfix: [Page the owner.]",
			"Consumer group 'billing' has no active members.", []string{"group-no-members"},
		},
	} {
		set, err := rules.Load(site(tc.rule))
		if err != nil {
			t.Fatalf("%s: %v", tc.name, err)
		}
		report, err := set.Analyze(t.Context(), files{"log": tc.log}.inputs(), rules.Options{})
		if err != nil {
			t.Fatalf("%s: %v", tc.name, err)
		}
		if diff := cmp.Diff(tc.want, outline(report)); diff != "" || len(report.Leads) > 0 {
			t.Errorf("%s: leads %v, incidents (-want +got):\n%s", tc.name, report.Leads, diff)
		}
	}
}

func TestLoadListsEveryMistake(t *testing.T) {
	_, err := rules.Load(site(`id: proxy-reset
kind: cuase
title: t
confirm: ["ping {hots}"]
capture: ['(?P<host>\S+)', '(unclosed']
signals:
  - {id: a, any: [short], lasts: soon}
lead_to: []
leads_to: [{id: broker-dwn, join: node, within: 1m}]
`, "id: loop\nkind: effect\ntitle: t\nsignals: [{id: a, any: [a long enough text]}]\ncollect: [{when: [kraf], text: t}]\n",
		"id: a: b\n", "id: bare\nkind: cause\ntitle: t\nexplain: e\nfix: one step\n"))
	want := []string{
		`site/a.yaml:7:27: rule "proxy-reset": "lasts" must be a duration such as 30s, 10m or 24h`,
		`site/a.yaml:8:1: rule "proxy-reset": unknown key "lead_to"; did you mean "leads_to"?`,
		`site/a.yaml:2:1: rule "proxy-reset": "kind" cannot be "cuase"; did you mean "cause"?`,
		"site/a.yaml:5:28: rule \"proxy-reset\": error parsing regexp: missing closing ): `(unclosed`; the syntax is Go's (RE2)",
		`site/a.yaml:7:19: rule "proxy-reset": "short" is shorter than 11 bytes; add the words around it, and quote text that holds a comma`,
		`site/a.yaml:4:11: rule "proxy-reset": no capture gives {hots}; did you mean "host"?`,
		`site/c.yaml:1:1: mapping values are not allowed in this context; indent with spaces, and put text that holds ": ", "[" or "{" in quotes`,
		`site/d.yaml:5:1: rule "bare": "fix" must be a list; write [a, b], or one "- item" on each line`,
		`site/d.yaml:5:1: rule "bare": a cause needs "fix": the steps, in a safe order`,
		`site/d.yaml:1:1: rule "bare": "signals" is missing; add one, such as {id: main, any: ["text from the log"]}`,
		`site/b.yaml:5:12: rule "loop": nothing gives the fact "kraf"; did you mean "kraft"?`,
		`site/a.yaml:9:13: rule "proxy-reset": no rule has the id "broker-dwn"; did you mean "broker-down"?`,
	}
	if err == nil {
		t.Fatal("the rules loaded")
	}
	if diff := cmp.Diff(want, strings.Split(err.Error(), "\n")); diff != "" {
		t.Errorf("mistakes (-want +got):\n%s", diff)
	}
}
