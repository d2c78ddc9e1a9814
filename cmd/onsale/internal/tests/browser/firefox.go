package browser

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// firefoxPreferences keep it from talking to anyone but the test's server. With no
// DNS it cannot, and the rest keeps it from trying.
const firefoxPreferences = `
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("dom.push.connection.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("toolkit.telemetry.enabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.startup.page", 0);
`

// firefox speaks WebDriver BiDi itself, so it needs no driver program.
type firefox struct {
	conn   *websocket.Conn
	tab    string
	lastID int
}

// Firefox runs headless until the test ends.
func Firefox(tb testing.TB) Engine {
	tb.Helper()
	profile := tb.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600); err != nil {
		tb.Fatal(err)
	}
	// The same places as .ci/need searches.
	address := startProgram(tb, []string{"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"},
		[]string{"MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1"},
		"--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0",
	).announced(`WebDriver BiDi listening on (ws://\S+)\n`)

	conn, response, err := new(websocket.Dialer).DialContext(tb.Context(), address+"/session", nil)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _, _ = response.Body.Close(), conn.Close() })
	f := &firefox{conn: conn}
	var tab struct{ Context string }
	if err := errors.Join(f.call("session.new", object{"capabilities": object{}}, nil), f.call("browsingContext.create", object{"type": "tab"}, &tab)); err != nil {
		tb.Fatal(err)
	}
	f.tab = tab.Context
	return f
}

// call sends a command and reads its answer. Nothing else comes, since no event is subscribed to.
func (f *firefox) call(method string, params object, result any) error {
	f.lastID++
	var answer struct {
		Error, Message string
		Result         json.RawMessage
	}
	if err := errors.Join(f.conn.SetReadDeadline(time.Now().Add(patience)), f.conn.WriteJSON(object{"id": f.lastID, "method": method, "params": params})); err != nil {
		return err
	}
	switch err := f.conn.ReadJSON(&answer); {
	case err != nil:
		return fmt.Errorf("%s: %w", method, err)
	case answer.Error != "":
		return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Result, result)
}

func (f *firefox) navigate(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"}, nil)
}

func (f *firefox) evaluate(expression string) (string, error) {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": false}, &answer)
	if answer.ExceptionDetails.Text != "" {
		return "", errors.New(answer.ExceptionDetails.Text)
	}
	return answer.Result.Value, err
}

func (f *firefox) perform(source object) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": []object{source}}, nil)
}

func (f *firefox) screenshot() ([]byte, error) {
	var answer struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", object{"context": f.tab}, &answer)
	return answer.Data, err
}
