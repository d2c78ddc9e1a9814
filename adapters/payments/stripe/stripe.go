// Package stripe takes payments through Stripe's hosted Checkout.
//
// An attempt is one Checkout Session, made under the attempt's id as its idempotency key. Its reference is the
// Session's id while it is open, and the PaymentIntent's once it has succeeded. The package keeps no state
// about money: after any webhook or return of a browser, it reads the facts from Stripe.
package stripe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/adapters/internal/ratelimit"
	"onsale/commands"
	"onsale/domain"
)

// What attempts record as their processor.
const (
	LiveName = "stripe"
	TestName = "stripe_test"
)

// Config is an account at Stripe, and this node's use of it.
type Config struct {
	Key           string
	WebhookSecret string
	PublicURL     string // where fans come back to
	Limits        Limits
	Fans          Fans // nil leaves the language to the browser

	// Watch, if set, wraps the transport beneath the limiter, for metrics and traces.
	Watch func(http.RoundTripper) http.RoundTripper
	// BaseURL stands in for Stripe's own, and must be on loopback. It and Transport are for tests.
	BaseURL   string
	Transport http.RoundTripper
	Now       func() time.Time // the store's time; default: this machine's
}

// Fans knows the language in which a fan reads the payment page.
type Fans interface {
	Contact(ctx context.Context, fanID string) (c commands.Contact, ok bool, err error)
}

var (
	keyPattern    = regexp.MustCompile(`^[sr]k_(test|live)_\w+$`)
	secretPattern = regexp.MustCompile(`^whsec_\S+$`)
)

// Check says what keeps this from taking payments. Its errors never quote a secret.
func (c Config) Check() error {
	var secret, returns error
	if !secretPattern.MatchString(c.WebhookSecret) {
		// stripe-go would verify against an empty secret, which anybody can sign with.
		secret = errors.New("ONSALE_STRIPE_WEBHOOK_SECRET must hold the webhook's signing secret, which starts with whsec_")
	}
	if c.PublicURL == "" {
		returns = errors.New("--public-url must say where Stripe sends fans back to, such as https://tickets.example.com")
	}
	return errors.Join(c.checkAccess(), secret, returns)
}

func (c Config) checkAccess() error {
	if !keyPattern.MatchString(c.Key) {
		return errors.New("ONSALE_STRIPE_KEY must hold a secret or restricted key, which starts with sk_live_, sk_test_, rk_live_ or rk_test_")
	}
	if u, err := url.Parse(c.BaseURL); c.BaseURL != "" && (err != nil || !net.ParseIP(u.Hostname()).IsLoopback()) {
		return errors.New("a stand-in for Stripe is sent the key, so its URL must name a loopback address")
	}
	return c.Limits.check()
}

// Account reads an account's books. It needs only the key.
type Account struct {
	api     *sdk.Client
	http    *http.Client
	limiter *limiter
	key     string
	test    bool
}

// Open makes no call.
func Open(c Config) (*Account, error) {
	if err := c.checkAccess(); err != nil {
		return nil, err
	}
	a := &Account{key: c.Key, test: keyPattern.FindStringSubmatch(c.Key)[1] == "test"}
	a.limiter = newLimiter(c.Limits, a.test)
	a.http = newClient(c, a.limiter)
	a.api = sdk.NewClient(c.Key, sdk.WithBackends(sdk.NewBackendsWithConfig(&sdk.BackendConfig{
		URL: new(cmp.Or(c.BaseURL, sdk.APIURL)), HTTPClient: a.http,
		MaxNetworkRetries: new(int64(0)), EnableTelemetry: new(false), LeveledLogger: &sdk.LeveledLogger{Level: sdk.LevelNull},
	})))
	return a, nil
}

// Name is LiveName or TestName, as the key says.
func (a *Account) Name() string {
	if a.test {
		return TestName
	}
	return LiveName
}

// Test reports that the key is for test mode.
func (a *Account) Test() bool { return a.test }

// Close drops idle connections.
func (a *Account) Close() { a.http.CloseIdleConnections() }

// Processor implements commands.Processor.
type Processor struct {
	*Account
	webhookSecret, publicURL string
	fans                     Fans
	now                      func() time.Time
	// perAttempt keeps one fan, who reloads or pays again and again, from using up the account's rate. Each
	// kind of call has its own allowance, or reloading could delay the cancellation at the deadline.
	perAttempt *ratelimit.Limiter

	accountRefused atomic.Bool // the last Session was refused for a fault of the account
	permitted      atomic.Bool // a restricted key has been seen to read all that it must
}

// AsksPerAttempt is how often Stripe can be asked the same about one attempt at once,
// background work aside. After that it is once a second.
const AsksPerAttempt = 20

// New makes no call.
func New(c Config) (*Processor, error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	account, err := Open(c)
	if c.Now == nil {
		c.Now = time.Now
	}
	return &Processor{
		Account: account, webhookSecret: c.WebhookSecret, publicURL: c.PublicURL, fans: c.Fans, now: c.Now, perAttempt: ratelimit.New(AsksPerAttempt, time.Second),
	}, err
}

// card is the only method on offer, since its result is immediate. It includes wallets.
const card = "card"

// Method is always a card.
func (*Processor) Method(asked string) (string, error) {
	if asked != "" && asked != card {
		return "", domain.Refuse(domain.Invalid, "the payment method %.40q is unknown; leave it out, and the fan chooses on Stripe's page", asked)
	}
	return card, nil
}

// failure makes an error that is safe to log. Stripe and proxies may quote the API key, so the
// result has only the original's text, with the key removed.
func (a *Account) failure(doing string, err error) error {
	if errors.Is(err, commands.ErrBusy) {
		return fmt.Errorf("stripe: %s: %w", doing, commands.ErrBusy)
	}
	text := err.Error()
	if e, ok := errors.AsType[*sdk.Error](err); ok {
		text = fmt.Sprintf("%d %s: %s (request %s)", e.HTTPStatusCode, cmp.Or(string(e.Code), string(e.Type)), e.Msg, e.RequestID)
		if e.HTTPStatusCode == http.StatusUnauthorized {
			text = "401: ONSALE_STRIPE_KEY is not accepted"
		}
	}
	return fmt.Errorf("stripe: %s: %.500s", doing, strings.ReplaceAll(text, a.key, "[key]"))
}
