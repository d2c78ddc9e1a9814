package staffapi

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/files/export"
	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// scriptedLog has one stream, and reading it runs the function.
type scriptedLog func(each func(domain.Record) error) error

func (scriptedLog) Heads(context.Context, string) (map[string]domain.Head, error) {
	return map[string]domain.Head{"show-a": {Version: 1}}, nil
}

func (l scriptedLog) Read(_ context.Context, stream string, _ int64, each func(domain.Record) error) error {
	if stream != "show-a" {
		return nil
	}
	return l(each)
}

func exportHandler(t *testing.T, keys web.StaffKeys, who web.Access, log scriptedLog) http.Handler {
	guard := web.NewGuard(web.GuardConfig{Staff: keys})
	s, err := web.NewServer(web.Config{Guard: guard})
	expect.OK(t, err)
	analysts := &analystsAPI{exports: export.Store{Log: log}, guard: guard}
	analysts.exportRoutes(s, who)
	return s.Handler()
}

func exportServer(t *testing.T, writeTimeout time.Duration, log scriptedLog) (get func() (status int, body []byte, err error)) {
	server := httptest.NewUnstartedServer(exportHandler(t, nil, web.Anyone, log))
	server.Config.WriteTimeout = writeTimeout
	server.Start()
	t.Cleanup(server.Close)
	client := &http.Client{Transport: &http.Transport{DisableCompression: true, DisableKeepAlives: true}}
	return func() (int, []byte, error) {
		response, err := client.Get(server.URL + "/admin/exports/events")
		if err != nil {
			return 0, nil, err
		}
		body, err := io.ReadAll(response.Body)
		return response.StatusCode, body, errors.Join(err, response.Body.Close())
	}
}

func TestAnExportOutlastsTheWriteTimeoutAndNeverEndsCleanlyAfterAFault(t *testing.T) {
	const size = 1 << 20
	for _, fault := range []error{nil, errors.New("the log has gone")} {
		status, body, err := exportServer(t, time.Nanosecond, func(each func(domain.Record) error) error {
			return errors.Join(each(domain.Record{Data: make([]byte, size)}), fault)
		})()
		if status != http.StatusOK || (err == nil) != (fault == nil) || fault == nil && len(body) < size {
			t.Errorf("with the fault %v: got %d and %d bytes (error: %v)", fault, status, len(body), err)
		}
	}
}

func TestExportsBeyondTheLimitAreRefusedUntilOneEnds(t *testing.T) {
	begun, release, ended := make(chan struct{}, maxExports+1), make(chan struct{}), make(chan int)
	get := exportServer(t, 0, func(func(domain.Record) error) error {
		begun <- struct{}{}
		<-release
		return nil
	})
	for range maxExports {
		go func() {
			status, _, _ := get()
			ended <- status
		}()
		<-begun
	}
	if status, _, _ := get(); status != http.StatusServiceUnavailable {
		t.Errorf("one export too many: got %d", status)
	}
	close(release)
	for range maxExports {
		<-ended
	}
	if status, _, err := get(); status != http.StatusOK {
		t.Errorf("once the others had ended: got %d (error: %v)", status, err)
	}
}

// oneKey is staff with a single key, an analyst's.
type oneKey struct{ revoked atomic.Bool }

func (k *oneKey) Identify(context.Context, string) (domain.Staff, bool, error) {
	return domain.Staff{Name: "analyst", Role: domain.Analyst}, !k.revoked.Load(), nil
}

func (*oneKey) Recall(string) (domain.Staff, bool) { return domain.Staff{}, false }

func TestRevokingAKeyEndsItsExportUnderWay(t *testing.T) {
	const size = 1 << 20
	key := &oneKey{}
	log := scriptedLog(func(each func(domain.Record) error) error {
		first := each(domain.Record{Data: make([]byte, size)})
		key.revoked.Store(true)
		return errors.Join(first, each(domain.Record{Data: make([]byte, size)}))
	})
	request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/admin/exports/events", nil), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer key")
	defer func() {
		if aborted := recover(); aborted == nil || answer.Body.Len() == 0 || answer.Body.Len() >= 2*size {
			t.Errorf("%d bytes were sent, and the answer ended with %v", answer.Body.Len(), aborted)
		}
	}()
	exportHandler(t, key, web.Staff(domain.Analyst), log).ServeHTTP(deadlineless{answer}, request)
}

// deadlineless is a recorder that takes deadlines, as a connection does.
type deadlineless struct{ *httptest.ResponseRecorder }

func (deadlineless) SetWriteDeadline(time.Time) error { return nil }
