//go:build realkafka && linux

package realkafka

import (
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"
)

// patience bounds every wait. It is reached only when a trial fails, so it can allow for a very busy machine.
const patience = 5 * time.Minute

// jvmFlags suit a JVM that lives for seconds.
var jvmFlags = []string{"-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xlog:disable", "-Duser.timezone=UTC"}

// jvm is a Java process that the test started.
type jvm struct {
	process *os.Process
	ended   chan struct{}
}

// startJVM runs Java in the installation's home, with its output added to a file. It cannot outlive the test's process.
func (in *installation) startJVM(t *testing.T, output string, args ...string) *jvm {
	t.Helper()
	console, err := os.OpenFile(in.path(output), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o666)
	check(t, err)
	own := []string{"-cp", "libs/*", "-Djava.io.tmpdir=" + in.path("tmp")}
	java := exec.Command("java", slices.Concat(jvmFlags, own, args)...)
	java.Dir, java.Stdout, java.Stderr = in.home, console, console
	java.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	check(t, java.Start())
	check(t, console.Close())
	started := &jvm{process: java.Process, ended: make(chan struct{})}
	go func() {
		_ = java.Wait() // A broken broker is meant to fail.
		close(started.ended)
	}()
	return started
}

func (j *jvm) hasEnded() bool {
	select {
	case <-j.ended:
		return true
	default:
		return false
	}
}

func (j *jvm) kill() {
	_ = j.process.Kill() // It may have ended.
	<-j.ended
}

// stop asks for a clean stop, and waits for it.
func (j *jvm) stop(t *testing.T) {
	t.Helper()
	_ = j.process.Signal(syscall.SIGTERM) // It may have ended.
	waitFor(t, "a clean stop", j.hasEnded)
}

func waitFor(t *testing.T, what string, happened func() bool) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for !happened() {
		if time.Now().After(deadline) {
			t.Fatalf("waited %v for %s", patience, what)
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// freeAddresses returns addresses on loopback. Their ports lie below those that Linux gives to
// outgoing connections, so that none is taken while a broker is down.
func freeAddresses(t *testing.T, count int) []string {
	t.Helper()
	var found []string
	for _, port := range rand.Perm(10_000) {
		address := fmt.Sprintf("127.0.0.1:%d", 20_000+port)
		listener, err := net.Listen("tcp", address)
		if err != nil {
			continue
		}
		check(t, listener.Close())
		found = append(found, address)
		if len(found) == count {
			return found
		}
	}
	t.Fatal("found no free port on loopback")
	return nil
}
