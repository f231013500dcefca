package outfile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "report.md")
	if err := Bytes(path, 0o666, []byte("old")); err != nil {
		t.Fatal(err)
	}
	full := errors.New("the disk is full")
	err := Write(path, 0o666, func(file *os.File) error {
		_, err := file.WriteString("half of the ne")
		return errors.Join(err, full)
	})
	text, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(folder)
	if !errors.Is(err, full) || string(text) != "old" || len(entries) != 1 {
		t.Errorf("got %v, the text %q and %d files", err, text, len(entries))
	}
}

func TestALinkIsFollowedAndAPrivateFileStaysPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	target, link := filepath.Join(t.TempDir(), "report.md"), filepath.Join(t.TempDir(), "latest.md")
	if err := errors.Join(Bytes(target, 0o600, nil), os.Symlink(target, link), Bytes(link, 0o666, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	info, err := os.Lstat(target)
	if err != nil || info.Mode().Perm() != 0o600 || info.Size() != int64(len("new")) {
		t.Errorf("got %v, %v", info, err)
	}
}
