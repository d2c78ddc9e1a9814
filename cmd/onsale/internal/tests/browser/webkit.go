package browser

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"testing"
)

// webKit is WebKitGTK's own browser behind its driver, which speaks classic WebDriver.
type webKit struct {
	ctx context.Context
	url string // the session's, once there is one
}

// WebKit runs on a virtual screen, since it has no headless mode, until the test
// ends. It makes no requests of its own.
func WebKit(tb testing.TB) Engine {
	tb.Helper()
	display := startProgram(tb, []string{"Xvfb"}, nil, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24").announced(`(?m)^(\d+)\n`)
	port := freePort(tb)
	startProgram(tb, []string{"WebKitWebDriver"}, []string{
		"DISPLAY=:" + display, "WEBKIT_DISABLE_COMPOSITING_MODE=1", // there is no GPU
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GIO_USE_PROXY_RESOLVER=dummy", // nor a desktop
	}, "--host=127.0.0.1", "--port="+port)

	w := &webKit{ctx: tb.Context(), url: "http://127.0.0.1:" + port}
	keepTrying(tb, func() error { return w.call(http.MethodGet, "/status", nil, nil) })
	var session struct{ SessionID string }
	if err := w.call(http.MethodPost, "/session", object{"capabilities": object{}}, &session); err != nil {
		tb.Fatal(err)
	}
	w.url += "/session/" + session.SessionID
	return w
}

func freePort(tb testing.TB) string {
	tb.Helper()
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

func (w *webKit) call(method, path string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(w.ctx, method, w.url+path, &body)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return fmt.Errorf("%s: %w", path, err)
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", path, answer.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (w *webKit) navigate(url string) error {
	return w.call(http.MethodPost, "/url", object{"url": url}, nil)
}

func (w *webKit) evaluate(expression string) (value string, err error) {
	err = w.call(http.MethodPost, "/execute/sync", object{"script": "return " + expression, "args": []any{}}, &value)
	return value, err
}

func (w *webKit) perform(source object) error {
	return w.call(http.MethodPost, "/actions", object{"actions": []object{source}}, nil)
}

func (w *webKit) screenshot() (picture []byte, err error) {
	err = w.call(http.MethodGet, "/screenshot", nil, &picture)
	return picture, err
}
