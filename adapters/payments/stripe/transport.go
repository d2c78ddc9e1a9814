package stripe

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"time"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/commands"
	"onsale/commands/wait"
)

const (
	tries      = 4
	firstPause = 200 * time.Millisecond // doubled after each try

	// How long a request waits for the limiter.
	fanPatience        = 2 * time.Second
	backgroundPatience = 5 * time.Second
)

// transport puts every request of stripe-go, each page of a list too, through the
// limiter, and repeats it under the same idempotency key. stripe-go's own retries
// leave out 409, 429 and 500.
type transport struct {
	next    http.RoundTripper
	limiter *limiter
}

func newClient(c Config, l *limiter) *http.Client {
	next := c.Transport
	if next == nil {
		next = &http.Transport{
			Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute,
			HTTP2: &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second},
		}
	}
	if c.Watch != nil {
		next = c.Watch(next)
	}
	return &http.Client{
		Transport: &transport{next, l}, Timeout: time.Minute,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

func (t *transport) CloseIdleConnections() {
	if next, ok := t.next.(interface{ CloseIdleConnections() }); ok {
		next.CloseIdleConnections()
	}
}

// pingKey marks a request that is neither retried nor delayed by the limiter. Outages does its own
// retries, and must not mistake a refusal by our limiter for Stripe's answer.
type pingKey struct{}

func (t *transport) RoundTrip(r *http.Request) (*http.Response, error) {
	ctx, ping := r.Context(), r.Context().Value(pingKey{}) != nil
	endpoint := r.Method + " " + objectID.ReplaceAllString(r.URL.Path, "/{id}")
	if ping {
		t.limiter.account.Reserve()
		t.limiter.endpoint(endpoint).Reserve()
	} else if err := t.waitForLimiter(ctx, endpoint); err != nil {
		return nil, err
	}
	for try := 1; ; try++ {
		response, err := t.send(r)
		if ping || try == tries || !worthRepeating(response, err) || wait.For(ctx, firstPause<<(try-1)) != nil || t.waitForLimiter(ctx, endpoint) != nil {
			return response, err
		}
		if err == nil {
			_ = response.Body.Close() // nothing in it is needed
		}
	}
}

var objectID = regexp.MustCompile(`/cs_\w+`)

func (t *transport) waitForLimiter(ctx context.Context, endpoint string) error {
	switch {
	case !commands.IsBackground(ctx):
		err := t.limiter.reserve(ctx, endpoint, fanPatience)
		if err != nil {
			t.limiter.pace.slowDown()
		}
		return err
	case endpoint == "POST /v1/checkout/sessions", endpoint == "GET /v1/checkout/sessions/{id}":
		// Here the sweeper only covers for a missed webhook, and has more urgent work, so it does not wait.
		return t.limiter.waitForSpare(ctx, endpoint, 0)
	}
	return t.limiter.waitForSpare(ctx, endpoint, backgroundPatience)
}

func (t *transport) send(original *http.Request) (_ *http.Response, err error) {
	r := original.Clone(original.Context())
	if r.GetBody != nil {
		r.Body, err = r.GetBody()
		if err != nil {
			return nil, err
		}
	}
	// stripe-go describes its environment in these, even with telemetry off.
	r.Header.Set("User-Agent", "onsale")
	r.Header.Del("X-Stripe-Client-User-Agent")
	response, err := t.next.RoundTrip(r)
	if err == nil && response.StatusCode == http.StatusTooManyRequests && !commands.IsBackground(r.Context()) {
		t.limiter.pace.slowDown()
	}
	if err == nil && (response.StatusCode == http.StatusTooManyRequests || response.StatusCode == http.StatusConflict) {
		return nil, errors.Join(commands.ErrBusy, response.Body.Close())
	}
	return response, err
}

func worthRepeating(response *http.Response, err error) bool {
	return err != nil || response.StatusCode >= 500 && !replayed(response.Header) && response.Header.Get("Stripe-Should-Retry") != "false"
}

// replayed reports that an answer is the one that its key got before, and so says
// nothing about the present.
func replayed(h http.Header) bool { return h.Get("Idempotent-Replayed") == "true" }

func isReplay(err error) bool {
	e, ok := errors.AsType[*sdk.Error](err)
	return ok && e.LastResponse != nil && replayed(e.LastResponse.Header)
}

// keyLifetime is how long an idempotency key is relied on. Stripe may forget one
// after 24 hours, and then carries out its request a second time.
const keyLifetime = 20 * time.Hour

// outcome is what an error says about a request that was to make something.
type outcome int

const (
	unknown  outcome = iota // it may work when it is sent again
	refused                 // nothing was made, or will be
	keySpent                // something may have been made, but the key only repeats a 500
	keyTaken                // the key was used with other parameters
	missing                 // the account has no such object, and never will
)

func outcomeOf(err error) outcome {
	switch e, ok := errors.AsType[*sdk.Error](err); {
	case !ok:
	case e.Type == sdk.ErrorTypeIdempotency:
		return keyTaken
	case e.Code == sdk.ErrorCodeResourceMissing && e.HTTPStatusCode < 500:
		return missing
	case e.HTTPStatusCode == http.StatusBadRequest, e.HTTPStatusCode == http.StatusPaymentRequired:
		return refused
	case e.HTTPStatusCode >= 500 && isReplay(err):
		return keySpent
	}
	return unknown
}
