//go:build realkafka && linux

package realkafka

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// release is a version of Kafka, in the mode that it is tried in.
type release struct {
	version string
	mode    string
}

const (
	kraft     = "kraft"
	zookeeper = "zookeeper"
)

var releases = []release{{"4.3.1", kraft}, {"3.9.1", zookeeper}}

// jars returns the folder of the release's jars in the user's cache. Maven fills it the first time.
func (r release) jars(t *testing.T) string {
	t.Helper()
	pom, err := os.ReadFile("testdata/kafka-" + r.version + ".pom.xml")
	check(t, err)
	cache, err := os.UserCacheDir()
	check(t, err)
	folder := filepath.Join(cache, "kafka-rca", fmt.Sprintf("kafka-%s-%.4x", r.version, sha256.Sum256(pom)))
	if exists(folder) {
		return folder
	}

	check(t, os.MkdirAll(filepath.Dir(folder), 0o777))
	work, err := os.MkdirTemp(filepath.Dir(folder), "partial-") //nolint:usetesting // A rename cannot cross file systems.
	check(t, err)
	defer func() { check(t, os.RemoveAll(work)) }()
	check(t, os.WriteFile(filepath.Join(work, "pom.xml"), pom, 0o666))
	maven := exec.CommandContext(t.Context(), "mvn", "--batch-mode", "--quiet", "-DoutputDirectory=jars",
		"org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies")
	maven.Dir = work
	out, err := maven.CombinedOutput()
	if err != nil {
		t.Fatalf("Maven could not get Kafka %s: %v\n%s", r.version, err, out)
	}
	err = os.Rename(filepath.Join(work, "jars"), folder)
	if !exists(folder) { // Another run may have been quicker.
		t.Fatal(err)
	}
	return folder
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
