//go:build realkafka && linux

package realkafka

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

// try runs a shell command in Kafka's home, with its bin on PATH, and returns all that it printed.
func (n *node) try(command string) (string, error) {
	n.t.Helper()
	check(n.t, n.staysHere(command))
	limit, cancel := context.WithTimeout(context.Background(), patience) //nolint:usetesting // Clean-ups run commands too.
	defer cancel()
	shell := exec.CommandContext(limit, "sh", "-c", command)
	shell.Dir = n.home
	shell.Env = append(os.Environ(), "PATH="+n.path("bin")+":"+os.Getenv("PATH"), "HOME="+n.path("aside"), "TZ=UTC", "LC_ALL=C")
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	shell.Cancel = func() error { return syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) }
	shell.WaitDelay = time.Second
	out, err := shell.CombinedOutput()
	if limit.Err() != nil || os.Remove(n.path("box/ended")) == nil {
		n.toolbox.kill()
		n.startToolbox(n.t)
	}
	if limit.Err() != nil {
		n.t.Fatalf("%s\ndid not end in %v\n%.2000s", command, patience, out)
	}
	return string(out), err
}

// sh is try for a command that must succeed.
func (n *node) sh(command string) string {
	n.t.Helper()
	out, err := n.try(command)
	if err != nil {
		n.t.Fatalf("%s\n%v\n%.2000s", command, err, out)
	}
	return out
}

// tool runs one of Kafka's tools against this node.
func (n *node) tool(command string) string {
	n.t.Helper()
	name, args, _ := strings.Cut(command, " ")
	return n.sh(name + " --bootstrap-server " + n.bootstrap + " " + args)
}

// awaitOutput runs a tool against this node until what it prints matches a pattern.
func (n *node) awaitOutput(command, pattern string) {
	n.t.Helper()
	name, args, _ := strings.Cut(command, " ")
	waitFor(n.t, fmt.Sprintf("%q from %s", pattern, command), func() bool {
		out, _ := n.try(name + " --bootstrap-server " + n.bootstrap + " " + args)
		return regexp.MustCompile(pattern).MatchString(out)
	})
}

var (
	addressFlag = regexp.MustCompile(`--(?:bootstrap-servers?|bootstrap-controller|broker-list|zookeeper)[ =](\S+)`)
	toolCall    = regexp.MustCompile(`\bkafka-[a-z-]+\.sh [^|;&]*`)
	// offlineTools work on files. Every other needs an address, or it may fall back on one that is not the test's.
	offlineTools = []string{"kafka-storage.sh", "kafka-dump-log.sh", "kafka-metadata-shell.sh", "kafka-run-class.sh"}
)

// staysHere refuses a command that would reach another broker than the test's own.
func (in *installation) staysHere(command string) error {
	for _, flag := range addressFlag.FindAllStringSubmatch(command, -1) {
		for address := range strings.SplitSeq(strings.TrimSuffix(flag[1], ";"), ",") {
			if !slices.Contains(in.addresses, address) {
				return fmt.Errorf("%s\nnames %s, which is not the test's broker", command, address)
			}
		}
	}
	for _, call := range toolCall.FindAllString(command, -1) {
		if isFragment(call) && !strings.HasSuffix(call, " --help") {
			return fmt.Errorf("%s\nnames no broker, so it cannot run as it stands", command)
		}
	}
	return nil
}

// isFragment reports whether a call lacks the address that its tool needs.
func isFragment(call string) bool {
	tool, _, _ := strings.Cut(call, " ")
	return !slices.Contains(offlineTools, tool) && !addressFlag.MatchString(call)
}
