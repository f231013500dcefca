package rules

import (
	"bytes"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"kafka-rca/rules/internal/spec"
)

func compileSchema(t *testing.T, name string) *jsonschema.Schema {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(filepath.Join("..", "docs", name+".schema.json"))
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

// asDocument returns value as a reader of its JSON would see it.
func asDocument(t *testing.T, value any) map[string]any {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return document.(map[string]any)
}

func ruleDocument(t *testing.T, text string) map[string]any {
	t.Helper()
	var rule map[string]any
	if err := yaml.Unmarshal([]byte(text), &rule); err != nil {
		t.Fatal(err)
	}
	return asDocument(t, rule)
}

func eachFileIn(t *testing.T, folder fs.FS, visit func(name, text string)) {
	t.Helper()
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(folder, name)
		visit(name, string(text))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func reportDocument(t *testing.T, folder fs.FS) map[string]any {
	t.Helper()
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	var inputs []Input
	eachFileIn(t, folder, func(name, text string) {
		inputs = append(inputs, Input{Name: name, Body: io.NopCloser(strings.NewReader(text))})
	})
	report, err := set.Analyze(t.Context(), slices.Values(inputs), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return asDocument(t, report)
}

func folderWith(text string) fs.FS { return fstest.MapFS{"input.log": {Data: []byte(text)}} }

const fullDiskThenRestart = `[2026-01-31 10:08:30,035] ERROR Error while appending records to orders-1 in dir /data (kafka.server.LogDirFailureChannel)
java.io.IOException: No space left on device
[2026-01-31 10:08:30,055] ERROR Shutdown broker because all log dirs in /data have failed (kafka.log.LogManager)
[2026-01-31 10:20:00,000] INFO [KafkaServer id=1] started (kafka.server.KafkaServer)
`

func TestReportsFitTheSchema(t *testing.T) {
	folders := map[string]fs.FS{
		"an incident": folderWith(fullDiskThenRestart),
		"a lead":      folderWith("[2026-01-31 10:08:30,035] WARN The flux is low (com.example.Flux)\n"),
		"no times":    folderWith("java.lang.IllegalStateException: no flux\n\tat com.example.Flux.run(Flux.java:1)\n"),
		"a group":     folderWith("GROUP  TOPIC  PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG  CONSUMER-ID  HOST  CLIENT-ID\nbilling  orders  0  -  9  -  -  -  -\n"),
	}
	samples, err := filepath.Glob(filepath.Join("..", "samples", "*"))
	if err != nil {
		t.Fatal(err)
	}
	for _, sample := range samples {
		if info, err := os.Stat(sample); err == nil && info.IsDir() {
			folders[filepath.Base(sample)] = os.DirFS(sample)
		}
	}
	schema := compileSchema(t, "report")
	for name, folder := range folders {
		t.Run(name, func(t *testing.T) {
			if err := schema.Validate(reportDocument(t, folder)); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestReportSchemaAllowsOnlyAdditions(t *testing.T) {
	schema := compileSchema(t, "report")
	for _, tc := range []struct {
		name, key string
		value     any // nil removes the key
		valid     bool
	}{
		{"a later key", "owner", "ann", true},
		{"an unknown impact", "impact", "huge", false},
		{"a time in another form", "start", "yesterday", false},
		{"a text for a list", "fix", "restart", false},
		{"no cause", "cause", nil, false},
	} {
		report := reportDocument(t, folderWith(fullDiskThenRestart))
		incident := report["incidents"].([]any)[0].(map[string]any)
		if incident[tc.key] = tc.value; tc.value == nil {
			delete(incident, tc.key)
		}
		if err := schema.Validate(report); (err == nil) != tc.valid {
			t.Errorf("%s: got %v, want valid = %t", tc.name, err, tc.valid)
		}
	}
}

func TestCatalogueFitsTheSchema(t *testing.T) {
	schema, checked := compileSchema(t, "rule"), 0
	eachFileIn(t, os.DirFS("catalog"), func(name, text string) {
		if filepath.Ext(name) != ".yaml" {
			return
		}
		checked++
		if err := schema.Validate(ruleDocument(t, text)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	})
	if checked == 0 {
		t.Error("found no rule file")
	}
}

func TestRuleSchemaAgreesWithTheLoader(t *testing.T) {
	const good = `id: proxy-reset
kind: effect
title: a proxy reset a connection
signals: [{id: main, any: [reset by the proxy]}]
leads_to: [{id: broker-down, join: node, within: 1m}]
`
	schema := compileSchema(t, "rule")
	for name, text := range map[string]string{
		"good":                     good,
		"an unknown key":           strings.Replace(good, "leads_to", "lead_to", 1),
		"an unknown key in a list": strings.Replace(good, "id: main", "id: main, all: [x]", 1),
		"an id in capitals":        strings.Replace(good, "proxy-reset", "Proxy", 1),
		"a reserved id":            strings.Replace(good, "proxy-reset", "none", 1),
		"a cause with no fix":      strings.Replace(good, "effect", "cause", 1),
		"a short literal":          strings.Replace(good, "reset by the proxy", "reset", 1),
		"a duration in words":      strings.Replace(good, "1m", "a minute", 1),
	} {
		schemaErr := schema.Validate(ruleDocument(t, text))
		_, loadErr := Load(Folder{Name: "site", Files: fstest.MapFS{"rule.yaml": {Data: []byte(text)}}})
		if valid := text == good; (schemaErr == nil) != valid || (loadErr == nil) != valid {
			t.Errorf("%s: the schema says %v, and the loader says %v", name, schemaErr, loadErr)
		}
	}
}

func TestSchemasHaveTheKeysOfTheGoTypes(t *testing.T) {
	compareKeys(t, compileSchema(t, "report"), reflect.TypeFor[Report](), "json")
	compareKeys(t, compileSchema(t, "rule"), reflect.TypeFor[spec.Condition](), "yaml")
}

func compareKeys(t *testing.T, schema *jsonschema.Schema, goType reflect.Type, tag string) {
	switch {
	case schema.Ref != nil:
		compareKeys(t, schema.Ref, goType, tag)
	case goType.Kind() == reflect.Struct && len(schema.AnyOf) > 0: // a text in either of its forms
		compareKeys(t, schema.AnyOf[0], goType, tag)
	case goType.Kind() == reflect.Pointer && len(schema.AnyOf) > 0:
		compareKeys(t, schema.AnyOf[0], goType.Elem(), tag)
	case goType.Kind() == reflect.Pointer:
		compareKeys(t, schema, goType.Elem(), tag)
	case goType.Kind() == reflect.Slice && schema.Items2020 == nil:
		t.Errorf("%s has no items, and Go has %s", schema.Location, goType)
	case goType.Kind() == reflect.Slice:
		compareKeys(t, schema.Items2020, goType.Elem(), tag)
	case goType.Kind() == reflect.Struct:
		fields := map[string]reflect.Type{}
		for _, field := range withInlined(reflect.VisibleFields(goType)) {
			if key, _, _ := strings.Cut(field.Tag.Get(tag), ","); field.IsExported() && !field.Anonymous && key != "-" {
				fields[key] = field.Type
			}
		}
		if diff := cmp.Diff(slices.Sorted(maps.Keys(fields)), slices.Sorted(maps.Keys(schema.Properties))); diff != "" {
			t.Errorf("keys of %s (-Go +schema):\n%s", goType, diff)
			return
		}
		for key, property := range schema.Properties {
			if property.Description == "" {
				t.Errorf("%s has no description", property.Location)
			}
			compareKeys(t, property, fields[key], tag)
		}
	}
}

// withInlined replaces a struct whose keys stand among its parent's with its own fields.
func withInlined(fields []reflect.StructField) (all []reflect.StructField) {
	for _, field := range fields {
		if field.Tag.Get("yaml") == ",inline" {
			all = append(all, reflect.VisibleFields(field.Type)...)
		} else {
			all = append(all, field)
		}
	}
	return all
}
