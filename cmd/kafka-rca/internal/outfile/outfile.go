// Package outfile writes a file whole or not at all.
package outfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// Write has fill write a temporary file, and puts that in place of path once all went well.
// The file gets the given permissions, less any that an earlier one lacked.
func Write(path string, mode fs.FileMode, fill func(*os.File) error) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	old, err := os.Lstat(target)
	if err == nil && !old.Mode().IsRegular() { // a pipe, a device, or a link to nothing yet
		return inPlace(target, mode, fill)
	}
	if err == nil {
		mode &= old.Mode().Perm()
		if err := checkWritable(target); err != nil {
			return err
		}
	}
	name := filepath.Join(filepath.Dir(target), ".kafka-rca-"+rand.Text())
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, fs.ErrPermission) { // The folder takes no new file, but the old one may be written.
		return inPlace(target, mode, fill)
	}
	if err != nil {
		return renamed(err, path)
	}
	defer removeOnSignal(file)()
	err = fill(file)
	if err == nil {
		err = file.Sync()
	}
	err = errors.Join(renamed(err, path), file.Close())
	if err == nil {
		err = os.Rename(name, target)
	}
	if err != nil {
		_ = os.Remove(name) // The first error is the one to report.
	}
	return err
}

// Bytes is [Write] for content that is ready.
func Bytes(path string, mode fs.FileMode, content []byte) error {
	return Write(path, mode, func(file *os.File) error {
		_, err := file.Write(content)
		return err
	})
}

func inPlace(path string, mode fs.FileMode, fill func(*os.File) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	return errors.Join(fill(file), file.Close())
}

// checkWritable keeps a rename from replacing a file that its owner has made read-only.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// renamed makes an error about the temporary file name the file that the user asked for.
func renamed(err error, path string) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		failure.Path = path
	}
	return err
}

// removeOnSignal has Ctrl-C remove a half-written file before it ends the process.
func removeOnSignal(file *os.File) (stop func()) {
	const exitInterrupted = 130 // as a shell reports it
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		if _, received := <-signals; received {
			_ = file.Close() // Windows removes no open file.
			_ = os.Remove(file.Name())
			os.Exit(exitInterrupted)
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
