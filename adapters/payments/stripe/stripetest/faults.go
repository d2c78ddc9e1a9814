package stripetest

import (
	"net/http"
	"slices"
	"sync"
	"time"
)

// Fault is what goes wrong with one request.
type Fault string

// The faults.
const (
	None        Fault = ""
	LoseRequest Fault = "lost request"
	LoseReply   Fault = "lost reply"
	Throttle    Fault = "429"
	Unavailable Fault = "503"                // from a proxy: it is not JSON, quotes the key, and is not replayed
	FailBefore  Fault = "500 with no effect" // replayed, like the next
	FailAfter   Fault = "500 with effect"
	// Linger takes LingerTime, during which the request's idempotency key gives 409.
	Linger Fault = "slow reply"
)

// LingerTime is how long Linger takes.
const LingerTime = 5 * time.Second

// Intercept calls choose to pick the fault for each request, before the request is handled. choose
// may block, and may use the account. Nil ends the faults.
func (s *Stripe) Intercept(choose func(Call) Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = choose
}

// Next gives an endpoint's next requests these faults, in place of any others.
func (s *Stripe) Next(endpoint string, faults ...Fault) {
	var mu sync.Mutex
	s.Intercept(func(c Call) (f Fault) {
		mu.Lock()
		defer mu.Unlock()
		if c.Endpoint == endpoint && len(faults) > 0 {
			f, faults = faults[0], faults[1:]
		}
		return f
	})
}

// Always gives all requests to these endpoints a fault, in place of any others.
// With no endpoint, it gives it to all.
func (s *Stripe) Always(f Fault, endpoints ...string) {
	s.Intercept(func(c Call) Fault {
		if len(endpoints) == 0 || slices.Contains(endpoints, c.Endpoint) {
			return f
		}
		return None
	})
}

// Calls counts the requests that were sent to these endpoints, or to any.
func (s *Stripe) Calls(endpoints ...string) (n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for endpoint, calls := range s.calls {
		if len(endpoints) == 0 || slices.Contains(endpoints, endpoint) {
			n += calls
		}
	}
	return n
}

type limits struct {
	account, endpoint int
	recent            map[string][]time.Time // by endpoint, and under "" for the account
	exceeded          int
}

// Limit answers 429 beyond so many requests in any one second.
func (s *Stripe) Limit(account, endpoint int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.limits = limits{account: account, endpoint: endpoint, recent: map[string][]time.Time{}}
}

// OverLimit counts the requests that Limit has turned away.
func (s *Stripe) OverLimit() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.limits.exceeded
}

func (l *limits) allow(endpoint string) bool {
	if l.recent == nil {
		return true
	}
	for name, limit := range map[string]int{"": l.account, endpoint: l.endpoint} {
		l.recent[name] = slices.DeleteFunc(l.recent[name], func(t time.Time) bool { return time.Since(t) >= time.Second })
		if len(l.recent[name]) >= limit {
			l.exceeded++
			return false
		}
	}
	l.recent[""], l.recent[endpoint] = append(l.recent[""], time.Now()), append(l.recent[endpoint], time.Now())
	return true
}

func (s *Stripe) serve(r *http.Request) answer {
	c, err := readCall(r)
	if err != nil || endpoints[c.Endpoint] == nil {
		return missing
	}
	s.mu.Lock()
	s.calls[c.Endpoint]++
	choose, fault := s.intercept, None
	s.mu.Unlock()
	if choose != nil {
		fault = choose(c)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case fault == LoseRequest:
		return answer{}
	case fault == Unavailable:
		return answer{status: http.StatusServiceUnavailable, body: []byte("No upstream for " + c.apiKey())}
	case c.apiKey() != TestKey && c.apiKey() != LiveKey && c.apiKey() != RestrictedKey:
		return problem(http.StatusUnauthorized, "invalid_request_error", "", "Invalid API Key provided: "+c.apiKey())
	case c.apiKey() == RestrictedKey && s.account.forbids(c):
		return problem(http.StatusForbidden, "invalid_request_error", "", "The provided key does not have the required permissions for this endpoint.")
	case fault == Throttle, !s.limits.allow(c.Endpoint):
		return problem(http.StatusTooManyRequests, "invalid_request_error", "rate_limit", "Too many requests.")
	}
	if a := s.once(c, fault); fault != LoseReply {
		return a
	}
	return answer{}
}

// KeyLifetime is when an idempotency key is forgotten.
const KeyLifetime = 24 * time.Hour

type keyUse struct {
	request string
	at      time.Time
	answer  answer // zero while the request runs
}

// once carries a request out, unless its idempotency key has an answer.
func (s *Stripe) once(c Call, fault Fault) answer {
	use := &keyUse{request: c.Endpoint + c.ID + c.Form.Encode(), at: s.now()}
	if key := c.Header.Get("Idempotency-Key"); key != "" {
		switch first := s.keys[key]; {
		case first == nil, use.at.Sub(first.at) >= KeyLifetime:
			s.keys[key] = use
		case first.request != use.request:
			return problem(http.StatusBadRequest, "idempotency_error", "", "The key was first used with other parameters.")
		case first.answer.status == 0:
			return problem(http.StatusConflict, "invalid_request_error", "idempotency_key_in_use", "The key is in use.")
		default:
			return answer{first.answer.status, first.answer.body, true}
		}
	}
	if fault == Linger {
		s.mu.Unlock()
		time.Sleep(LingerTime)
		s.mu.Lock()
	}
	if fault != FailBefore {
		use.answer = endpoints[c.Endpoint](s, c)
	}
	if fault == FailBefore || fault == FailAfter {
		use.answer = problem(http.StatusInternalServerError, "api_error", "", "Something went wrong.")
	}
	return use.answer
}
