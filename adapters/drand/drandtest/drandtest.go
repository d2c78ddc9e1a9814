// Package drandtest stands in for a drand relay on loopback. It serves rounds that quicknet has really published.
package drandtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"

	"onsale/adapters/drand"
)

// Published has the signatures of some of quicknet's rounds.
var Published = map[uint64]string{
	1:        "b55e7cb2d5c613ee0b2e28d6750aabbb78c39dcc96bd9d38c2c2e12198df95571de8e8e402a0cc48871c7089a2b3af4b",
	2:        "b6b6a585449b66eb12e875b64fcbab3799861a00e4dbf092d99e969a5eac57dd3f798acf61e705fe4f093db926626807",
	1000:     "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39",
	1001:     "b33bf3667cbd5a82de3a24b4e0e9fe5513cc1a0e840368c6e31f5fcfa79bea03f73896b25883abf2853d10337fb8fa41",
	32285085: "81dbce51d584d90d618547f4b50391d53ace6f6b9aeb8fb67e1879427af9d0310ac0ec6f519271d9a313ee84b378d416",
	32285086: "a64d99fd7fa3e48912be7209c7b69c72c88fc5224be2516949b6f29f3a4b7e3fa069dd58b2bbb4bf2c34ae61ef631a44",
}

// Relay serves the Published rounds until the test ends.
type Relay struct {
	URL string

	mu      sync.Mutex
	instead map[uint64]string
	asked   int
}

// Start starts a relay.
func Start(tb testing.TB) *Relay {
	r, mux := &Relay{instead: map[uint64]string{}}, http.NewServeMux()
	mux.HandleFunc("GET /"+drand.Quicknet+"/public/{round}", r.serve)
	server := httptest.NewServer(mux)
	tb.Cleanup(server.Close)
	r.URL = server.URL
	return r
}

// Answer has the relay give this signature for a round, or with an empty one say that the round has not come.
func (r *Relay) Answer(round uint64, signature string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.instead[round] = signature
}

// Asked counts the requests so far.
func (r *Relay) Asked() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.asked
}

func (r *Relay) serve(w http.ResponseWriter, request *http.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.asked++
	round, _ := strconv.ParseUint(request.PathValue("round"), 10, 64) // there is no round 0
	signature, replaced := r.instead[round]
	if !replaced {
		signature = Published[round]
	}
	if signature == "" {
		w.WriteHeader(http.StatusTooEarly)
		return
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"round": round, "signature": signature}) // it fails only if the client has gone
}
