package stripe_test

import (
	"bufio"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

const mockPath = "../../../.tools/stripe-mock"

// startMock returns the host of Stripe's own mock, which checks requests against
// Stripe's OpenAPI description and keeps no state.
func startMock(t *testing.T) string {
	if _, err := os.Stat(mockPath); errors.Is(err, os.ErrNotExist) {
		t.Skip("stripe-mock is not installed; `make test` installs it")
	}
	cmd := exec.CommandContext(t.Context(), mockPath, "-http-addr", "127.0.0.1:0", "-https-addr", "127.0.0.1:0")
	lines := bufio.NewScanner(got(cmd.StdoutPipe())(t))
	expect.Equal(t, "starting it", cmd.Start(), nil)
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed
	for listening := regexp.MustCompile(`HTTP at address: (127\.0\.0\.1:\d+)`); lines.Scan(); {
		if match := listening.FindStringSubmatch(lines.Text()); match != nil {
			go func() {
				for lines.Scan() { // it logs every request, and would block
				}
			}()
			return match[1]
		}
	}
	t.Fatal("stripe-mock did not say where it listens")
	return ""
}

func TestStripesOwnMockAcceptsEveryRequest(t *testing.T) {
	host, fake := startMock(t), stripetest.New()
	askMock := func(c stripetest.Call) int {
		method, path, _ := strings.Cut(strings.Replace(c.Endpoint, "{id}", c.ID, 1), " ")
		query, body := "", c.Form.Encode()
		if method == http.MethodGet {
			query, body = "?"+body, ""
		}
		request := got(http.NewRequestWithContext(t.Context(), method, "http://"+host+path+query, strings.NewReader(body)))(t)
		request.Header, request.Close = c.Header, true
		response, err := http.DefaultClient.Do(request)
		expect.Equal(t, "asking the mock", err, nil)
		expect.Equal(t, "closing", response.Body.Close(), nil)
		return response.StatusCode
	}
	fake.Intercept(func(c stripetest.Call) stripetest.Fault {
		expect.Equal(t, c.Endpoint+" "+c.Form.Encode(), askMock(c), http.StatusOK)
		c.Form.Set("unheard_of", "1")
		expect.Equal(t, "the same with an unknown field", askMock(c), http.StatusBadRequest)
		c.Form.Del("unheard_of")
		return stripetest.None
	})

	r := (&rig{t: t, fake: fake}).with(func(c *stripe.Config) { c.Key = stripetest.TestKey })
	a, old := attempt("a"), attempt("old")
	a.Test, old.StartedAt = true, time.Now().Add(-48*time.Hour)
	a, page := r.paid(a)
	r.refund(a, refundOf(500))
	got(r.Refunds(t.Context(), a))(t)
	got(r.Disputes(t.Context(), a))(t)
	r.cancel(attempt("b"))
	r.fetch(old)
	r.open(newBasket(t, "EUR", 9500, addedTax).attempt())
	expect.Equal(t, "ping", r.Ping(t.Context()), nil)
	expect.Equal(t, "ledger", r.Ledger(t.Context(), domain.LedgerQuery{Since: time.Unix(1, 0)}, func(domain.LedgerEntry) error { return nil }), nil)
	fake.TakeEvents()
	page.RefundInDashboard(1)
	expect.Equal(t, "a webhook", r.webhook(new(sales), fake.TakeEvents()[0]), http.StatusOK)
	for _, endpoint := range []string{
		stripetest.CreateSession, stripetest.RetrieveSession, stripetest.ExpireSession, stripetest.ListSessions, stripetest.CreateRefund, stripetest.ListRefunds,
		stripetest.ListDisputes,
	} {
		expect.Equal(t, endpoint+" was checked", fake.Calls(endpoint) > 0, true)
	}
}
