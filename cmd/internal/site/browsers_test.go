package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// A browser has one tab.
type browser struct {
	driver
	downloads string // their folder; empty where the browser would ask for one
}

// A driver can do so little that there is one for each engine.
type driver interface {
	visit(url string) error
	// run gives the text with which a script's promise is kept.
	run(script string) (string, error)
	// pick chooses files in a file input.
	pick(selector string, paths []string) error
}

// measuring tells a benchmark from a test, in which optimising the WebAssembly would take longer than running it.
func measuring(t testing.TB) bool {
	_, ok := t.(*testing.B)
	return ok
}

type chromium struct{ ctx context.Context }

// startChromium blocks the cookies, and with them all storage, of the host "localhost" but not of 127.0.0.1.
func startChromium(t testing.TB) browser {
	const settings = `{"download": {"default_directory": %q}, "profile": {"content_settings": {"exceptions": {
		"cookies": {"localhost,*": {"setting": 2}}, "automatic_downloads": {"127.0.0.1,*": {"setting": 1}}}}}}`
	downloads := t.TempDir()
	profile := files{"Default/Preferences": fmt.Appendf(nil, settings, downloads)}.inFolder(t)
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findProgram(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.UserDataDir(profile),
		chromedp.WindowSize(1360, 900),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it does not start otherwise
		// Parts of each window that nobody sees here, and that take a second to draw.
		chromedp.Flag("disable-features", "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"),
	}
	if !measuring(t) {
		options = append(options, chromedp.Flag("js-flags", "--liftoff-only --wasm-lazy-validation"))
	}
	for flag := range strings.FieldsSeq("headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync") {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, _ = chromedp.NewContext(ctx)
	t.Cleanup(func() { chromedp.Cancel(ctx) }) // it must finish writing before its folder is removed
	check(t, chromedp.Do(ctx))
	return browser{chromium{ctx}, downloads}
}

func (c chromium) visit(url string) error { return chromedp.Do(c.ctx, chromedp.Navigate(url)) }

func (c chromium) run(script string) (string, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

func (c chromium) pick(selector string, paths []string) error {
	return chromedp.Do(c.ctx, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// A webDriver sends a command of the W3C's protocol, which has a name in Firefox and a path in WebKit.
type webDriver func(name, path string, parameters object) (value json.RawMessage, err error)

type object = map[string]any

var timeouts = object{"script": patience.Milliseconds()}

func (send webDriver) visit(url string) error {
	_, err := send("Navigate", "/url", object{"url": url})
	return err
}

func (send webDriver) run(script string) (text string, err error) {
	value, err := send("ExecuteScript", "/execute/sync", object{"script": "return " + script, "args": []any{}})
	if err != nil {
		return "", err
	}
	return text, json.Unmarshal(value, &text)
}

func (send webDriver) pick(selector string, paths []string) error {
	value, err := send("FindElement", "/element", object{"using": "css selector", "value": selector})
	var element map[string]string
	if err != nil || json.Unmarshal(value, &element) != nil {
		return fmt.Errorf("%s is %s: %w", selector, value, err)
	}
	id := element["element-6066-11e4-a52e-4f735466cecf"]
	_, err = send("ElementSendKeys", "/element/"+id+"/value", object{"id": id, "text": strings.Join(paths, "\n")})
	return err
}

// launch runs a program, with a home of its own, until the test ends.
func launch(t testing.TB, cmd *exec.Cmd, env ...string) {
	home := t.TempDir()
	cmd.Env = append(append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CONFIG_HOME="+home), env...)
	check(t, cmd.Start())
	t.Cleanup(func() {
		cmd.Process.Signal(os.Interrupt)
		cmd.Wait()
	})
}

// It looks up no names.
const firefoxSettings = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("javascript.options.wasm_optimizingjit", %t);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("browser.newtab.preload", false);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);
user_pref("pdfjs.disabled", true);
`

// startFirefox speaks Marionette, since Debian has no geckodriver: each message is its length, a colon and JSON.
func startFirefox(t testing.TB) browser {
	program, downloads := findProgram(t, "firefox-esr", "firefox"), t.TempDir()
	profile := files{"user.js": fmt.Appendf(nil, firefoxSettings, measuring(t), downloads)}.inFolder(t)
	firefox := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	launch(t, firefox)
	var connection net.Conn
	eventually(t, "Firefox to listen", func() bool {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			connection, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return connection != nil
	})
	answers := bufio.NewReader(connection)
	receive := func(into any) error {
		length, err := answers.ReadString(':')
		size, _ := strconv.Atoi(strings.TrimSuffix(length, ":"))
		text := make([]byte, size)
		_, readErr := io.ReadFull(answers, text)
		return errors.Join(err, readErr, json.Unmarshal(text, into))
	}
	send := func(name, _ string, parameters object) (json.RawMessage, error) {
		command := must(json.Marshal([]any{0, 1, "WebDriver:" + name, parameters}))
		fmt.Fprintf(connection, "%d:%s", len(command), command)
		var fault *struct{ Message string }
		var result struct{ Value json.RawMessage }
		err := receive(&[]any{new(int), new(int), &fault, &result})
		if fault != nil {
			err = errors.New(fault.Message)
		}
		return result.Value, err
	}
	t.Cleanup(func() { connection.Close() })
	check(t, receive(new(object))) // its greeting
	_, err := send("NewSession", "", object{"timeouts": timeouts})
	check(t, err)
	return browser{webDriver(send), downloads}
}

// startWebKit gives Safari's engine, in a private window on a screen that nobody sees.
func startWebKit(t testing.TB) browser {
	program, screen := findProgram(t, "WebKitWebDriver"), exec.Command(findProgram(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1360x900x24")
	output := must(screen.StdoutPipe())
	launch(t, screen)
	var display int
	_, err := fmt.Fscanln(output, &display)
	check(t, err)

	free := must(net.Listen("tcp", "127.0.0.1:0"))
	free.Close()
	launch(t, exec.Command(program, "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port)),
		fmt.Sprint("DISPLAY=:", display), "NO_AT_BRIDGE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1", fmt.Sprint("JSC_useOMGJIT=", measuring(t)))
	session := "http://" + free.Addr().String() + "/session"
	send := func(_, path string, parameters object) (json.RawMessage, error) {
		response, err := http.Post(session+path, "application/json", bytes.NewReader(must(json.Marshal(parameters))))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var result struct{ Value json.RawMessage }
		if err := json.NewDecoder(response.Body).Decode(&result); err != nil || response.StatusCode != http.StatusOK {
			return nil, errors.Join(err, errors.New(string(result.Value)))
		}
		return result.Value, nil
	}
	var value json.RawMessage
	eventually(t, "WebKit's driver to listen", func() bool {
		value, err = send("", "", object{"capabilities": object{"alwaysMatch": object{"timeouts": timeouts}}})
		return !errors.As(err, new(*net.OpError))
	})
	check(t, err)
	var opened struct{ SessionID string }
	check(t, json.Unmarshal(value, &opened))
	session += "/" + opened.SessionID
	t.Cleanup(func() {
		if response, err := http.DefaultClient.Do(must(http.NewRequest("DELETE", session, nil))); err == nil {
			response.Body.Close()
		}
	})
	return browser{driver: webDriver(send)}
}

// findProgram gives the first that is installed. If none is, the test is skipped, but in CI it fails.
func findProgram(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("DECKPRESS_REQUIRE_TOOLS") != "" {
		t.Fatalf("this test needs %s", names[0])
	}
	t.Skipf("skipped: this test needs %s", names[0])
	return ""
}
