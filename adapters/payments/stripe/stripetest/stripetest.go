// Package stripetest is a stateful stand-in for the part of Stripe that onsale
// uses. It follows Stripe's documentation and shares no code with stripe-go or the
// adapter. It has not been compared with Stripe itself.
//
// It keeps its own ledger. It sends no webhook by itself: a test takes the events,
// and loses, repeats or reorders them as it likes.
package stripetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"
)

// The secrets that the fake accepts. All keys lead to the same books.
const (
	TestKey       = "sk_test_standIn"
	LiveKey       = "sk_live_standIn"
	RestrictedKey = "rk_live_standIn" // see Forbid
	WebhookSecret = "whsec_standIn"
)

// Stripe is one account. It is an http.Handler, and an http.RoundTripper for tests with no sockets.
type Stripe struct {
	URL string // a loopback address, at which something listens only after Start

	mu        sync.Mutex
	ahead     time.Duration
	serial    int
	intercept func(Call) Fault
	calls     map[string]int
	limits    limits
	keys      map[string]*keyUse

	sessions     []*session // oldest first
	refunds      []*refund
	byID         map[string]*session // by a Session's id, and by its PaymentIntent's
	disputes     []*dispute
	refundStatus string
	account      account
	events       []Event
}

// New returns an empty account with no rate limit.
func New() *Stripe {
	return &Stripe{
		URL: "http://127.0.0.1:1", calls: map[string]int{}, keys: map[string]*keyUse{}, byID: map[string]*session{}, refundStatus: "succeeded",
	}
}

// Start serves an account on loopback until the test ends.
func Start(tb testing.TB) *Stripe {
	s := New()
	server := httptest.NewServer(s)
	tb.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Advance moves the account's clock, by which it forgets idempotency keys.
func (s *Stripe) Advance(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ahead += d
}

func (s *Stripe) now() time.Time { return time.Now().Add(s.ahead) }

func (s *Stripe) newID(prefix string) string {
	s.serial++
	return fmt.Sprintf("%s_%08d", prefix, s.serial)
}

// The endpoints.
const (
	CreateSession   = "POST /v1/checkout/sessions"
	ListSessions    = "GET /v1/checkout/sessions"
	RetrieveSession = "GET /v1/checkout/sessions/{id}"
	ExpireSession   = "POST /v1/checkout/sessions/{id}/expire"
	CreateRefund    = "POST /v1/refunds"
	ListRefunds     = "GET /v1/refunds"
	ListDisputes    = "GET /v1/disputes"
	ListIntents     = "GET /v1/payment_intents"
	ListCharges     = "GET /v1/charges"
)

var endpoints = map[string]func(*Stripe, Call) answer{
	CreateSession: (*Stripe).createSession, ListSessions: (*Stripe).listSessions,
	RetrieveSession: (*Stripe).retrieveSession, ExpireSession: (*Stripe).expireSession,
	CreateRefund: (*Stripe).createRefund, ListRefunds: (*Stripe).listRefunds, ListDisputes: (*Stripe).listDisputes,
	ListIntents: (*Stripe).listNothing, ListCharges: (*Stripe).listNothing,
}

// Call is a request to the API.
type Call struct {
	Endpoint string
	ID       string // of the Session in its path
	Header   http.Header
	Form     url.Values
}

func (c Call) apiKey() string { return strings.TrimPrefix(c.Header.Get("Authorization"), "Bearer ") }

func readCall(r *http.Request) (c Call, err error) {
	path, query := r.URL.Path, r.URL.RawQuery
	if rest, ok := strings.CutPrefix(path, "/v1/checkout/sessions/"); ok {
		c.ID, _, _ = strings.Cut(rest, "/")
		path = "/v1/checkout/sessions/{id}" + rest[len(c.ID):]
	}
	if r.Method == http.MethodPost {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return c, err
		}
		query = string(body)
	}
	c.Endpoint, c.Header = r.Method+" "+path, r.Header
	c.Form, err = url.ParseQuery(query)
	return c, err
}

type object = map[string]any

type answer struct {
	status   int // zero for a broken connection
	body     []byte
	replayed bool
}

func reply(status int, body object) answer {
	data, _ := json.Marshal(body) // it holds only maps, strings and numbers
	return answer{status: status, body: data}
}

func problem(status int, kind, code, message string) answer {
	return reply(status, object{"error": object{"type": kind, "code": code, "message": message}})
}

func invalid(code, message string) answer {
	return problem(http.StatusBadRequest, "invalid_request_error", code, message)
}

func invalidParameter(param, message string) answer {
	return reply(http.StatusBadRequest, object{"error": object{"type": "invalid_request_error", "param": param, "message": message}})
}

var missing = problem(http.StatusNotFound, "invalid_request_error", "resource_missing", "No such object.")

func (a answer) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Request-Id", "req_standIn")
	if a.replayed {
		w.Header().Set("Idempotent-Replayed", "true")
	}
	w.WriteHeader(a.status)
	_, _ = w.Write(a.body) // the client may have gone
}

func (s *Stripe) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a := s.serve(r)
	if a.status == 0 {
		panic(http.ErrAbortHandler)
	}
	a.write(w)
}

// RoundTrip serves a request on the caller's goroutine. It carries the request
// out even if the caller has given up meanwhile, as a server would.
func (s *Stripe) RoundTrip(r *http.Request) (*http.Response, error) {
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	a := s.serve(r)
	if a.status == 0 || r.Context().Err() != nil {
		return nil, errors.New("the connection to the stand-in for Stripe broke")
	}
	w := httptest.NewRecorder()
	a.write(w)
	return w.Result(), nil
}
