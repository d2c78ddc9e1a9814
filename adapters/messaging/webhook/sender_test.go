package webhook

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/messaging/webhook/webhooktest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestOnlyA2xxIsADeliveryAndNoErrorQuotesTheURLOrTheAnswer(t *testing.T) {
	elsewhere := webhooktest.Start(t)
	serve := func(handle http.HandlerFunc) string {
		server := httptest.NewServer(handle)
		t.Cleanup(server.Close)
		return server.URL
	}
	untrusted := httptest.NewUnstartedServer(http.NotFoundHandler())
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()

	for name, c := range map[string]struct{ url, failure string }{
		"a password": {serve(func(w http.ResponseWriter, r *http.Request) {
			if _, password, _ := r.BasicAuth(); password != "hush" || r.URL.RawQuery != "token=hush" {
				w.WriteHeader(http.StatusUnauthorized)
			}
		}), ""},
		"an endless body": {serve(func(w http.ResponseWriter, _ *http.Request) {
			for err := error(nil); err == nil; {
				_, err = w.Write(make([]byte, 4096))
			}
		}), ""},
		"a refusal":  {serve(func(w http.ResponseWriter, r *http.Request) { http.Error(w, r.URL.String(), http.StatusBadRequest) }), "answered 400"},
		"a redirect": {serve(http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect).ServeHTTP), "no redirect is followed"},
		"a long header": {serve(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Padding", strings.Repeat("a", maxAnswerBytes))
		}), "too long a header"},
		"an echo": {serve(func(w http.ResponseWriter, r *http.Request) {
			conn, _, _ := http.NewResponseController(w).Hijack()
			_, _ = io.WriteString(conn, r.URL.String()+"\r\n\r\n")
			_, _ = io.Copy(io.Discard, conn)
			_ = conn.Close()
		}), "not HTTP"},
		"silence": {serve(func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		}), "did not answer within"},
		"an unknown certificate": {untrusted.URL, "certificate is not trusted"},
		"no TLS":                 {strings.Replace(serve(http.NotFound), "http", "https", 1), "speaks http"},
	} {
		s := newSender(Endpoint{url: strings.Replace(c.url, "://", "://me:hush@", 1) + "/?token=hush", key: []byte("key")}, time.Now)
		if name == "silence" {
			expect.Equal(t, "the time for an answer", s.client.Timeout, 10*time.Second)
			s.client.Timeout = 100 * time.Millisecond
		}
		began := time.Now()
		_, err := s.send(t.Context(), domain.Record{ID: uuid.New(), Data: []byte(`{}`)})
		s.client.CloseIdleConnections()
		if (err == nil) != (c.failure == "") || err != nil && (!strings.Contains(err.Error(), c.failure) || strings.Contains(err.Error(), "hush")) {
			t.Errorf("%s: got %v, want %q", name, err, c.failure)
		}
		if time.Since(began) >= answerTimeout {
			t.Errorf("%s took all the time that an answer has", name)
		}
	}
	expect.Equal(t, "deliveries to where the redirect led", len(elsewhere.Deliveries()), 0)
}
