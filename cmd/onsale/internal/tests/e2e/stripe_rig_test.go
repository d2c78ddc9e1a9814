package e2e

import (
	"context"
	"os/exec"
	"strings"
	"testing"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
)

// stripeShop is a node that takes payments through the stand-in for Stripe. When the
// test ends, each of its shows must pass the audit and agree with the stand-in's ledger.
type stripeShop struct {
	*nodetest.Site
	t       *testing.T
	config  node.Config
	fake    *stripetest.Stripe
	shows   []string
	foreign string // a payment that is none of ours
}

// stripeReturnsTo stands for a proxy in front of the nodes. Nothing connects to it.
const stripeReturnsTo = "http://127.0.0.1:2"

func newStripeShop(t *testing.T, c node.Config) *stripeShop {
	s := &stripeShop{t: t, config: c, fake: stripetest.Start(t)}
	s.config.PublicURL = stripeReturnsTo
	if c.Payments.Stripe == nil {
		s.config.Payments.Stripe = &stripe.Config{Limits: stripe.Limits{Account: 1000, Endpoint: 1000}}
	}
	account := s.config.Payments.Stripe
	account.Key, account.WebhookSecret, account.BaseURL = stripetest.LiveKey, stripetest.WebhookSecret, s.fake.URL
	t.Cleanup(s.checkBooks)
	s.Site = s.anotherNode()
	return s
}

func parallelStripeShop(t *testing.T) *stripeShop {
	t.Parallel()
	return newStripeShop(t, nodetest.Config(t))
}

func (s *stripeShop) anotherNode() *nodetest.Site {
	n, err := node.Start(s.t.Context(), s.config)
	if err != nil {
		s.t.Fatal(err)
	}
	site := nodetest.At(s.t, n.URL)
	site.Node = n
	s.t.Cleanup(site.Stop)
	return site
}

func (s *stripeShop) command(args ...string) *exec.Cmd {
	cmd := nodetest.Command(s.t, s.config, append(args, "--stripe-url", s.fake.URL)...)
	cmd.Env = append(cmd.Env, "ONSALE_STRIPE_KEY="+stripetest.LiveKey+"\n", "ONSALE_STRIPE_WEBHOOK_SECRET="+stripetest.WebhookSecret)
	return cmd
}

// process starts a node that can be killed.
func (s *stripeShop) process() *nodetest.Process {
	return nodetest.Spawn(s.t, s.command("serve", "--payments", "stripe"))
}

func (s *stripeShop) newShow(changes M) string {
	s.shows = append(s.shows, s.CreateShow(changes))
	return s.shows[len(s.shows)-1]
}

// basket is an order whose fan has been sent to Stripe.
type basket struct {
	stripetest.Page
	shop *stripeShop
	fan  *nodetest.Client
	id   string
}

func (s *stripeShop) checkOut(showID string, seatIDs ...string) basket {
	s.t.Helper()
	fan := s.Fan()
	return basket{shop: s, fan: fan, id: fan.MustHold(showID, seatIDs...).ID}.toStripe()
}

// toStripe asks to pay until the answer says where.
func (b basket) toStripe() basket {
	b.shop.t.Helper()
	var url string
	expect.Eventually(b.shop.t, "the fan is sent to Stripe", func() bool {
		url = b.fan.Pay(b.id, "").Want(202).Order().RedirectURL
		return url != ""
	})
	b.Page = b.shop.fake.Page(url)
	return b
}

func (s *stripeShop) buy(showID string, seatIDs ...string) basket {
	s.t.Helper()
	b := s.checkOut(showID, seatIDs...)
	b.Pay()
	b.follow(b.SuccessURL())
	b.is(show.OrderPaid, len(seatIDs))
	return b
}

func (b basket) follow(link string) {
	b.shop.t.Helper()
	answer := b.shop.Public.Get(strings.TrimPrefix(link, stripeReturnsTo)).Want(303)
	expect.Equal(b.shop.t, "the way on", answer.Header.Get("Location"), "/shows/"+show.Of(b.id)+"?order="+b.id)
}

func (b basket) record() staffapi.OrderRecord {
	b.shop.t.Helper()
	return nodetest.As[staffapi.OrderRecord](b.shop.Admin.Get("/admin/orders/" + b.id).Want(200))
}

func (b basket) is(status show.OrderStatus, tickets int) web.Order {
	b.shop.t.Helper()
	order := b.fan.On(b.shop.Site).Order(b.id)
	expect.Equal(b.shop.t, "status and tickets", []any{order.Status, len(order.Tickets)}, []any{status, tickets})
	return order
}

func (b basket) await(status show.OrderStatus) {
	b.shop.t.Helper()
	expect.Eventually(b.shop.t, "the order is "+string(status)+" with nothing owed", func() bool {
		r := b.record()
		return r.Status == status && r.Owed == 0
	})
}

func (b basket) staff(action string, body M) nodetest.Answer {
	body["reason"] = "asked"
	return b.shop.Admin.Post("/admin/orders/"+b.id+"/"+action, body)
}

func sendWebhook(site *nodetest.Site, e stripetest.Event) nodetest.Answer {
	return site.Public.With("Stripe-Signature", e.Signature()).Post(stripe.WebhookPath, e.Body)
}

// webhooks delivers all that have gathered, in order.
func (s *stripeShop) webhooks() {
	s.t.Helper()
	for _, e := range s.fake.TakeEvents() {
		sendWebhook(s.Site, e).Want(200)
	}
}

func (s *stripeShop) count(showID, eventType string) (n int) {
	for _, r := range streamOf(s.t, s.Site, "show-"+showID) {
		if show.Codec.Name(r.Type) == eventType {
			n++
		}
	}
	return n
}

func (s *stripeShop) checkBooks() {
	if s.t.Failed() {
		return
	}
	ctx := context.WithoutCancel(s.t.Context())
	store, err := node.OpenStore(ctx, s.config.StoreConfig)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { expect.Equal(s.t, "closing the store", store.Close(), nil) }()
	for _, id := range s.shows {
		report, err := audit.Run(ctx, store.Log, audit.Options{ShowID: id})
		if err != nil || !report.OK() {
			s.t.Fatalf("the audit finds %+v (error: %v)", report.Findings, err)
		}
		books := report.Streams[len(report.Streams)-1].Show
		ours, theirs := [2]int64{books.Taken, books.Refunded}, [2]int64{}
		if books.Currency == "ISK" {
			ours = [2]int64{100 * ours[0], 100 * ours[1]}
		}
		for _, p := range s.fake.Ledger() {
			if show.Of(p.Metadata["onsale_attempt"]) == id && p.ID != s.foreign && strings.EqualFold(p.Currency, books.Currency) {
				theirs[0], theirs[1] = theirs[0]+p.Amount, theirs[1]+p.Refunded
			}
		}
		expect.Equal(s.t, "taken and refunded, by the log and by Stripe", ours, theirs)
	}
}
