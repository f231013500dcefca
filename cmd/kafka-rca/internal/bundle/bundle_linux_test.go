package bundle

import (
	"os"
	"runtime/debug"
	"syscall"
	"testing"
)

func TestBadPathsCostOnlyThemselves(t *testing.T) {
	inFolder(t, member{"z.log", text})
	check(os.Symlink("missing", "dangling"))
	check(syscall.Mkfifo("pipe", 0o600))
	check(os.Symlink("self", "self"))
	check(os.Symlink(".", "up"))
	checkFiles(t, &Bundle{Paths: []string{"."}, Limits: roomy},
		file{"dangling", "", "no such file or directory"},
		file{"pipe", "", "not a regular file"},
		file{"self", "", "too many levels of symbolic links"},
		file{"up", "", "this folder was read already, through another path or a link"},
		file{"z.log", text, ""})
}

func TestUnreadableFileAndFolder(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root can read everything")
	}
	inFolder(t, member{"a.log", text}, member{"z.log", text})
	check(os.Chmod("a.log", 0))
	check(os.Mkdir("b", 0))
	checkFiles(t, &Bundle{Paths: []string{"."}, Limits: roomy}, file{"a.log", "", "permission denied"}, file{"b", "", "permission denied"}, file{"z.log", text, ""})
}

func TestEveryFileIsClosedWhereverReadingStops(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // A collection would close what was forgotten.
	var members []member
	for _, tc := range formatCases() {
		members = append(members, member{tc.name, tc.content}, member{tc.name + ", cut", tc.content[:len(tc.content)*2/3]})
	}
	inFolder(t, members...)
	openFiles := func() int { return len(must(os.ReadDir("/proc/self/fd"))) }
	all, before := len(read(&Bundle{Paths: []string{"."}, Limits: roomy})), openFiles()
	for stop := 1; stop <= all; stop++ {
		read(&Bundle{Paths: []string{"."}, Limits: Limits{Depth: 2, Bytes: roomy.Bytes, Files: stop}})
		seen := 0
		for input := range (&Bundle{Paths: []string{"."}, Limits: roomy}).Inputs() {
			if input.Body != nil {
				check(input.Body.Close())
			}
			if seen++; seen == stop {
				break
			}
		}
		if now := openFiles(); now != before {
			t.Fatalf("stopping after %d inputs left %d files open", stop, now-before)
		}
	}
}
