// Command predecode writes catalog.gob from the folder catalog. `go generate ./rules` runs it.
package main

import (
	"log"
	"os"

	"kafka-rca/rules/internal/spec"
)

func main() {
	encoded, err := spec.Predecode(os.DirFS("catalog"))
	if err == nil {
		err = os.WriteFile("catalog.gob", encoded, 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
}
