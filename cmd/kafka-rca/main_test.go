package main

import (
	"archive/zip"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected reports")

// TestMain puts this test binary on PATH as kafka-rca, so that every test drives a real process.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"kafka-rca": main}) }

func TestScripts(t *testing.T) {
	here, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SAMPLES", filepath.Join(here, samplesFolder))
			env.Setenv("RELEASED", filepath.Join(here, "testdata", "released"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "zip": zipFolder, "fits": fitsSchema},
	})
}

// exits is the script command "exits CODE ARGS...", which runs kafka-rca and checks its exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err := ts.Exec("kafka-rca", args[1:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// zipFolder is the script command "zip FILE FOLDER".
func zipFolder(ts *testscript.TestScript, _ bool, args []string) {
	file, err := os.Create(ts.MkAbs(args[0]))
	ts.Check(err)
	archive := zip.NewWriter(file)
	ts.Check(archive.AddFS(os.DirFS(ts.MkAbs(args[1]))))
	ts.Check(archive.Close())
	ts.Check(file.Close())
}

// Air-gapped sites take this on trust, so it is checked for every system that is shipped.
func TestTheBinaryLinksNoNetworkCode(t *testing.T) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", ".")
		list.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0")
		out, err := list.Output()
		packages := strings.Fields(string(out))
		if err != nil || !slices.Contains(packages, "kafka-rca/rules") {
			t.Fatalf("go list for %s: %v", system, err)
		}
		// On Windows, hclog's console support brings in net through x/sys. Nothing calls it.
		if slices.Contains(packages, "net/http") || slices.Contains(packages, "net") && system != "windows" {
			t.Errorf("the %s binary links network code", system)
		}
	}
}

func TestTheVersionGivesTheCommit(t *testing.T) {
	commit, modified := debug.BuildSetting{Key: "vcs.revision", Value: "0a1b"}, debug.BuildSetting{Key: "vcs.modified", Value: "true"}
	for want, settings := range map[string][]debug.BuildSetting{
		"1.0": nil, "1.0 (commit 0a1b)": {commit}, "1.0 (commit 0a1b, with changes)": {commit, modified},
	} {
		if got := describeBuild("1.0", settings); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGPIPE")
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	_ = reader.Close()
	const sample = "../../samples/three-lines"
	for _, args := range [][]string{{"analyze"}, {"timeline"}, {"show"}, {"show", "-f", "json"}, {"settings"}, {"compare", sample}} {
		var complaints strings.Builder
		command := exec.Command("kafka-rca", append(args, sample)...)
		command.Stdout, command.Stderr = writer, &complaints
		if err := command.Run(); err == nil || complaints.Len() > 0 {
			t.Errorf("%s: got %v and %q on stderr, want a broken pipe and no message", args, err, complaints.String())
		}
	}
}

// The tutorial must work as printed: its log, then its rule.
func TestTheRulesTutorial(t *testing.T) {
	page, err := os.ReadFile("../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for name, language := range map[string]string{"server.log": "log", "site/vault-sealed.yaml": "yaml"} {
		block := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindSubmatch(page)
		if err := os.MkdirAll(filepath.Join(folder, "site"), 0o777); err != nil || block == nil {
			t.Fatalf("no %s block, or %v", language, err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), block[1], 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for args, want := range map[string]string{"server.log": "Cause: undetermined", "rules test site": "0 failed", "--rules site server.log": "Cause: vault-sealed"} {
		if got := runIn(t, folder, strings.Fields(args)...); !strings.Contains(got, want) {
			t.Errorf("kafka-rca %s: got\n%s\nwant %q", args, got, want)
		}
	}
}

func runIn(t *testing.T, folder string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command("kafka-rca", args...)
	command.Dir, command.Stderr, command.Env = folder, &complaints, append(os.Environ(), "COLUMNS=100")
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("kafka-rca %q: %v\n%s%s", args, err, out, complaints.String())
	}
	return string(out)
}
