package telemetry

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"onsale/adapters/telemetry/exchange"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
)

// BenchmarkRequest serves a route that only checks a fan's token, so what metrics
// add to it is what they add to any request.
func BenchmarkRequest(b *testing.B) {
	keys := [][]byte{[]byte("key")}
	signer := tokens.NewSigner(keys, keys, time.Now)
	token := signer.Fan("fan", false)
	for name, observer := range map[string]exchange.Observer{"off": nil, "metrics": &Telemetry{metrics: newMetrics()}} {
		b.Run(name, func(b *testing.B) {
			guard := web.NewGuard(web.GuardConfig{Signer: signer})
			server, err := web.NewServer(web.Config{Guard: guard, Observer: observer})
			if err != nil {
				b.Fatal(err)
			}
			fanapi.Register(server, fanapi.Config{Guard: guard, Signer: signer})
			handler := server.Handler()
			r := httptest.NewRequest(http.MethodGet, "/me", nil)
			r.Header.Set("Authorization", "Bearer "+token)
			b.ReportAllocs()
			for b.Loop() {
				w := httptest.NewRecorder()
				if handler.ServeHTTP(w, r); w.Code != http.StatusOK {
					b.Fatal(w.Body)
				}
			}
		})
	}
}
