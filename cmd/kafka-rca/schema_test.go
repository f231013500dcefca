package main

import (
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// fitsSchema is the script command "fits NAME FILE", which holds JSON against docs/NAME.schema.json.
func fitsSchema(here string) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		schema, err := jsonschema.NewCompiler().Compile(filepath.Join(here, "..", "..", "docs", args[0]+".schema.json"))
		ts.Check(err)
		document, err := jsonschema.UnmarshalJSON(strings.NewReader(ts.ReadFile(args[1])))
		ts.Check(err)
		ts.Check(schema.Validate(document))
	}
}
