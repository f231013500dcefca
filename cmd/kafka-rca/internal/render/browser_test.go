package render

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// browser is a running browser with one tab. Its methods return when their work is done, so no test waits on a clock.
type browser interface {
	open(t *testing.T, url string)
	evaluate(t *testing.T, expression string) string
	printOnA4(t *testing.T) (pdf []byte)
}

// patience is what is left of go test's -timeout, less the time to end a browser that hangs.
// The tests set no limit of their own, which a loaded machine could pass.
func patience(t *testing.T) time.Duration {
	deadline, ok := t.Deadline()
	if !ok {
		return 24 * time.Hour
	}
	return time.Until(deadline) - 5*time.Second
}

// The widths of a window, in pixels.
const desktop, phone = 1200, 390

// program finds the first of some programs. Without one the test is skipped, except in CI.
func program(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("CI must test the page with %s, which is not on PATH", names[0])
	}
	t.Skipf("%s is not on PATH; install it to run this test", names[0])
	return ""
}

// serve has a page at /page, and at / a frame of some width around it. A window cannot be made as narrow as a phone.
func serve(t *testing.T, page string, width int) (url string) {
	t.Helper()
	frame := fmt.Sprintf(`<!DOCTYPE html><iframe src="/page" width="%d" height="800"></iframe>`, width)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, map[string]string{"/": frame, "/page": page}[r.URL.Path]) // A failed write fails the test's next check.
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// window is a page that a browser shows.
type window struct {
	browser
	t *testing.T
}

func show(t *testing.T, b browser, page string, width int) window {
	t.Helper()
	b.open(t, serve(t, page, width))
	return window{b, t}
}

// pageHelpers are for the expressions of tests. all throws if nothing matches, so that "every" cannot hold of nothing.
const pageHelpers = `
const view = frames[0] ?? window, page = view.document;
const none = selector => !page.querySelector(selector);
const all = (selector, within = page) => {
	const found = [...within.querySelectorAll(selector)];
	if (!found.length) throw new Error('nothing matches ' + selector);
	return found;
};
const one = (selector, within) => all(selector, within)[0];
const box = element => element.getBoundingClientRect();
const shown = selector => all(selector).filter(element => element.checkVisibility());
const texts = elements => elements.map(element => element.textContent.trim()).join(' | ');
const lane = name => all('#timeline .lane').find(lane => lane.firstElementChild.textContent === name);
const style = element => view.getComputedStyle(element);
const unfold = () => all('details').forEach(details => details.open = true);
const follow = link => new Promise(done => { view.onhashchange = () => view.requestAnimationFrame(done); link.click(); });
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const apart = elements => elements.every((a, i) => elements.slice(i + 1).every(b => !overlap(box(a), box(b))));
const ink = element => { const range = page.createRange(); range.selectNodeContents(element); return range; };
const rows = element => Math.round(box(ink(element)).height / ink(element).getClientRects()[0].height);
`

func (w window) value(expression string) string {
	w.t.Helper()
	return w.evaluate(w.t, "(async () => {"+pageHelpers+"return String(("+expression+"));})()")
}

func (w window) wantValue(expression, want string) {
	w.t.Helper()
	got := w.value(expression)
	if got != want {
		w.t.Errorf("%s\n got: %s\nwant: %s", expression, got, want)
	}
}

func (w window) want(condition string) {
	w.t.Helper()
	w.wantValue(condition, "true")
}

// printed returns the text of each sheet of paper, with its line breaks undone.
func printed(t *testing.T, b browser, page string) (sheets []string) {
	t.Helper()
	reader := exec.CommandContext(t.Context(), program(t, "pdftotext"), "-raw", "-", "-")
	b.open(t, serve(t, page, desktop)+"/page")
	reader.Stdin = bytes.NewReader(b.printOnA4(t))
	text, err := reader.Output()
	if err != nil {
		t.Fatal(err)
	}
	for sheet := range strings.SplitSeq(strings.TrimSuffix(string(text), "\f"), "\f") {
		sheets = append(sheets, strings.Join(strings.Fields(sheet), " "))
	}
	return sheets
}
