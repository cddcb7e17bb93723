//go:build unix

package view

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/irlog/irlog/internal/base/testtool"
)

// A browser is headless Chromium, driven by the DevTools protocol over a pair of pipes.
type browser struct {
	t        testing.TB
	requests *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
	// complaints are uncaught exceptions, violations of the page's policy, and requests for other files.
	complaints []string
}

type message struct {
	ID     int
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  json.RawMessage
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func startBrowser(t testing.TB) *browser {
	t.Helper()
	program := testtool.Find(t, "chromium", "chromium-browser", "google-chrome")
	args := []string{
		"--headless", "--remote-debugging-pipe", "--user-data-dir=" + t.TempDir(), "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium does not start as root without it
	}
	theirIn, requests, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	replies, theirOut, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	command := exec.CommandContext(ctx, program, args...)
	command.ExtraFiles, command.SysProcAttr = []*os.File{theirIn, theirOut}, &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	err = command.Start()
	_, _ = theirIn.Close(), theirOut.Close()
	t.Cleanup(func() {
		cancel()
		_, _, _ = command.Wait(), requests.Close(), replies.Close()
	})
	if err != nil {
		t.Fatal(err)
	}
	b := &browser{t: t, requests: requests, replies: bufio.NewReader(replies)}
	var ids struct{ TargetID, SessionID string }
	b.call("Target.createTarget", `{"url": "about:blank"}`, &ids)
	b.call("Target.attachToTarget", fmt.Sprintf(`{"targetId": %q, "flatten": true}`, ids.TargetID), &ids)
	b.session = fmt.Sprintf(`, "sessionId": %q`, ids.SessionID)
	for _, domain := range []string{"Page", "Runtime", "Log"} {
		b.call(domain+".enable", "{}", nil)
	}
	b.call("Emulation.setFocusEmulationEnabled", `{"enabled": true}`, nil)
	b.resize(1280)
	return b
}

func (b *browser) resize(width int) {
	b.call("Emulation.setDeviceMetricsOverride", fmt.Sprintf(`{"width": %d, "height": 720, "deviceScaleFactor": 1, "mobile": false}`, width), nil)
}

func (b *browser) await(wanted func(message) bool) message {
	b.t.Helper()
	for {
		data, err := b.replies.ReadBytes(0)
		if err != nil {
			b.t.Fatalf("Chromium has ended: %v", err)
		}
		var m message
		if err := json.Unmarshal(data[:len(data)-1], &m); err != nil {
			b.t.Fatal(err)
		}
		if m.Method == "Runtime.exceptionThrown" || m.Method == "Log.entryAdded" {
			b.complaints = append(b.complaints, string(m.Params))
		}
		if wanted(m) {
			return m
		}
	}
}

func (b *browser) send(method, params string) {
	b.lastID++
	must(fmt.Fprintf(b.requests, `{"id": %d, "method": %q, "params": %s%s}`+"\x00", b.lastID, method, params, b.session))
}

func (b *browser) call(method, params string, result any) {
	b.t.Helper()
	b.send(method, params)
	reply := b.await(func(m message) bool { return m.ID == b.lastID })
	if reply.Error != nil || result != nil && json.Unmarshal(reply.Result, result) != nil {
		b.t.Fatalf("%s: %s%s", method, reply.Error, reply.Result)
	}
}

func (b *browser) open(page []byte) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "report.html")
	if err := os.WriteFile(path, page, 0o644); err != nil {
		b.t.Fatal(err)
	}
	b.load((&url.URL{Scheme: "file", Path: path}).String())
}

// load opens an address afresh, as a new tab would.
func (b *browser) load(address string) {
	b.t.Helper()
	for _, next := range []string{"about:blank", address} {
		b.send("Page.navigate", fmt.Sprintf(`{"url": %q}`, next))
		b.await(func(m message) bool { return m.Method == "Page.loadEventFired" })
	}
}

var keyCodes = map[string]int{"Tab": 9, "Enter": 13, "Escape": 27, "ArrowUp": 38, "ArrowDown": 40}

// press sends real key events, so that the browser's own handling takes part. Other text is typed.
func (b *browser) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		if code, named := keyCodes[key]; named || len(key) == 1 {
			text := map[bool]string{false: key}[named] + map[string]string{"Enter": "\r"}[key]
			for _, event := range []string{"keyDown", "keyUp"} {
				b.call("Input.dispatchKeyEvent", fmt.Sprintf(`{"type": %q, "key": %q, "text": %q, "windowsVirtualKeyCode": %d}`, event, key, text, code), nil)
			}
		} else {
			b.call("Input.insertText", fmt.Sprintf(`{"text": %q}`, key), nil)
		}
		b.evaluate("await drawn()")
	}
}

// actions are what a test's expressions can do to the page. Each waits until it has been drawn again.
const actions = `
	const all = (selector) => [...document.querySelectorAll(selector)];
	const texts = (selector) => all(selector).map((e) => e.textContent).join("\n");
	const drawn = () => new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done))));
	const click = async (selector, text = "") => {
		const target = all(selector).find((e) => e.textContent.includes(text));
		target.focus({ preventScroll: true });
		const moved = target.href && target.href !== location.href && new Promise((done) => addEventListener("hashchange", done));
		target.click();
		await moved;
		await drawn();
	};
	const back = async () => { history.back(); await new Promise((done) => addEventListener("hashchange", done)); await drawn(); };
	const show = async (name) => { await click("#tab-functions"); await type(name); await click("#list a"); await type(""); };
	const type = (text) => { const box = all("#search")[0]; box.value = text; box.dispatchEvent(new Event("input")); return drawn(); };
`

// evaluate returns the value of an expression as a string.
func (b *browser) evaluate(expression string) string {
	b.t.Helper()
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails json.RawMessage
	}
	code := must(json.Marshal("(async () => {" + actions + "return String((" + expression + "));})()"))
	b.call("Runtime.evaluate", fmt.Sprintf(`{"expression": %s, "awaitPromise": true}`, code), &reply)
	if reply.ExceptionDetails != nil || b.complaints != nil {
		b.t.Fatalf("%s: %s%s", expression, reply.ExceptionDetails, b.complaints)
	}
	return reply.Result.Value
}

func (b *browser) screenshot(path string) {
	b.t.Helper()
	var reply struct{ Data []byte }
	b.call("Page.captureScreenshot", "{}", &reply)
	if err := os.WriteFile(path, reply.Data, 0o644); err != nil {
		b.t.Fatal(err)
	}
}
