package main

import (
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// fitsSchema is the script command "fits NAME FILE", which holds JSON against docs/NAME.schema.json.
func fitsSchema(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(validate(args[0], ts.ReadFile(args[1])))
}

func validate(name, text string) error {
	schema, err := jsonschema.NewCompiler().Compile(filepath.Join("..", "..", "docs", name+".schema.json"))
	if err != nil {
		return err
	}
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err != nil {
		return err
	}
	return schema.Validate(document)
}
