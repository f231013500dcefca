package render

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"
)

// firefox speaks Marionette, the protocol that Firefox has built in: each message is its length, a colon and JSON.
type firefox struct {
	connection net.Conn
	replies    *bufio.Reader
}

// firefoxSettings have it choose a free port, stay off the network, and start few processes.
const firefoxSettings = `user_pref("marionette.port", 0);
user_pref("network.proxy.type", 0);
user_pref("network.dns.disabled", true);
user_pref("browser.sessionhistory.max_total_viewers", 0);
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

func startFirefox(t *testing.T) *firefox {
	t.Helper()
	path, profile := program(t, "firefox-esr", "firefox"), t.TempDir()
	err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	process := exec.Command(path, "--headless", "--no-remote", "--marionette", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	log, err := process.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	err = process.Start()
	if err != nil {
		t.Fatal(err)
	}
	watchdog := time.AfterFunc(patience(t), func() { _ = process.Process.Kill() })
	t.Cleanup(func() {
		_ = process.Process.Kill()
		_, _ = io.Copy(io.Discard, log) // It ends when the last child has gone, and no longer writes to the profile.
		_ = process.Wait()
		watchdog.Stop()
	})

	connection, err := net.Dial("tcp", "127.0.0.1:"+marionettePort(t, log))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = connection.Close() })
	go func() { _, _ = io.Copy(io.Discard, log) }()
	f := &firefox{connection: connection, replies: bufio.NewReader(connection)}
	f.receive(t) // its greeting
	f.call(t, "WebDriver:NewSession", fmt.Sprintf(`{"timeouts": {"script": %[1]d, "pageLoad": %[1]d}}`, patience(t).Milliseconds()))
	return f
}

func marionettePort(t *testing.T, log io.Reader) string {
	t.Helper()
	listening := regexp.MustCompile(`Marionette\s+INFO\s+Listening on port (\d+)`)
	for lines := bufio.NewScanner(log); lines.Scan(); {
		found := listening.FindStringSubmatch(lines.Text())
		if found != nil {
			return found[1]
		}
	}
	t.Fatal("Firefox ended before it listened")
	return ""
}

func (f *firefox) receive(t *testing.T) []byte {
	t.Helper()
	var length int
	_, err := fmt.Fscanf(f.replies, "%d:", &length)
	if err != nil {
		t.Fatal(err)
	}
	message := make([]byte, length)
	_, err = io.ReadFull(f.replies, message)
	if err != nil {
		t.Fatal(err)
	}
	return message
}

// call returns a command's value, if that is text.
func (f *firefox) call(t *testing.T, command, parameters string) string {
	t.Helper()
	message := fmt.Sprintf(`[0, 1, %q, %s]`, command, parameters)
	_, err := fmt.Fprintf(f.connection, "%d:%s", len(message), message)
	if err != nil {
		t.Fatal(err)
	}
	var reply [4]json.RawMessage // its kind, its number, a failure and a result
	err = json.Unmarshal(f.receive(t), &reply)
	if err != nil || string(reply[2]) != "null" {
		t.Fatalf("%s: %v %s", command, err, reply[2])
	}
	var result struct{ Value string }
	err = json.Unmarshal(reply[3], &result)
	if err != nil {
		t.Fatal(err)
	}
	return result.Value
}

func (f *firefox) open(t *testing.T, url string) {
	t.Helper()
	f.call(t, "WebDriver:Navigate", fmt.Sprintf(`{"url": %q}`, url))
}

func (f *firefox) evaluate(t *testing.T, expression string) string {
	t.Helper()
	script, err := json.Marshal("return " + expression)
	if err != nil {
		t.Fatal(err)
	}
	return f.call(t, "WebDriver:ExecuteScript", fmt.Sprintf(`{"script": %s}`, script))
}

func (f *firefox) printOnA4(t *testing.T) []byte {
	t.Helper()
	pdf, err := base64.StdEncoding.DecodeString(f.call(t, "WebDriver:Print", `{"page": {"width": 21, "height": 29.7}}`))
	if err != nil {
		t.Fatal(err)
	}
	return pdf
}
