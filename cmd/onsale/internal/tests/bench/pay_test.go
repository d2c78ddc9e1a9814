package bench

import (
	"bytes"
	"cmp"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// shopWith returns a store with a seller and a stadium, which has a fee and a tax and some paid orders of two seats.
// Those belong to the first of the fans. No node runs on the store.
func shopWith(b *testing.B, paid, fanCount int) (c node.Config, showID string, fans []*nodetest.Client) {
	c = nodetest.Config(b)
	showID, fans = stockShop(b, nodetest.Start(b, c), paid, fanCount)
	return c, showID, fans
}

// stockShop stops the site when it is done.
func stockShop(b *testing.B, site *nodetest.Site, paid, fanCount int) (showID string, fans []*nodetest.Client) {
	defer site.Stop()
	site.Admin.Patch("/admin/seller", nodetest.M{
		"name": "Stadium Events", "colour": "#0b6e4f", "terms_url": "https://stadium.example/terms", "help_url": "https://stadium.example/help",
	}).Want(200)
	showID, fans = stadiumAt(b, site), site.Fans(fanCount)
	site.Admin.Patch("/admin/events/"+showID, nodetest.M{"fee": nodetest.M{"amount": 150, "percent": 10}, "tax": nodetest.M{"percent": 20, "included": true}}).Want(200)
	overHTTP(b, site.URL, paid, clients, func(conn *crowd.Conn, i int) error {
		orderID, err := holdOverHTTP(conn, showID, fans[i], i)
		if err == nil {
			_, err = payAsBrowser(conn, orderID, fans[i], i, "sandbox_ok", 200)
		}
		return err
	})
	site.CatchUp()
	return showID, fans
}

func holdOverHTTP(conn *crowd.Conn, showID string, fan *nodetest.Client, i int) (orderID string, err error) {
	held, err := post(conn, "/events/"+showID+"/holds", fan.Token, holdBody(pairs()[i]), 201)
	return field(held, "order_id"), err
}

// field picks a string that has no escapes out of an answer.
func field(answer []byte, name string) string {
	_, rest, _ := bytes.Cut(answer, []byte(`"`+name+`":"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}

var statedLanguages = []string{"en-GB,en;q=0.9", "de-DE,de;q=0.9", "fr-FR,fr;q=0.9", "es-ES,es;q=0.9"}

// browserHeader states the ith fan's language, and gives them a network address of their own.
func browserHeader(i int) string {
	return fmt.Sprintf("Accept-Language: %s\r\nX-Forwarded-For: 10.%d.%d.%d\r\n", statedLanguages[i%len(statedLanguages)], byte(i>>16), byte(i>>8), byte(i))
}

func send(conn *crowd.Conn, r crowd.Request, want int) ([]byte, error) {
	status, answer, err := conn.Do(r)
	if err == nil && status != want {
		err = fmt.Errorf("%s %s: %d %s", r.Method, r.Path, status, answer)
	}
	return answer, err
}

func payAsBrowser(conn *crowd.Conn, orderID string, fan *nodetest.Client, i int, method string, want int) ([]byte, error) {
	return send(conn, crowd.Request{
		Method: "POST", Path: "/orders/" + orderID + "/pay", Token: fan.Token, Header: browserHeader(i), Body: []byte(`{"payment_method":"` + method + `"}`),
	}, want)
}

// holdPairs has n fans hold a pair each, from the one at first on.
func holdPairs(b *testing.B, url, showID string, fans []*nodetest.Client, first, n int) (orderIDs []string) {
	orderIDs = make([]string, n)
	overHTTP(b, url, n, clients, func(conn *crowd.Conn, i int) (err error) {
		orderIDs[i], err = holdOverHTTP(conn, showID, fans[first+i], first+i)
		return err
	})
	return orderIDs
}

func BenchmarkPayAndMail(b *testing.B) {
	const paid, n = 6000, 2000
	fmt.Println("\nPaying for two seats and mailing the tickets, on a stadium with 6,000 paid orders")
	c, id, fans := shopWith(b, paid, paid+3*n)
	box := newMailbox(b, nil)
	server := nodetest.Serve(b, c, box.flags()...)
	orderIDs := holdPairs(b, server.URL, id, fans, paid, 3*n)
	// A fan's language is known from their sign-in, or from any page. The last n fans first state theirs as they pay.
	overHTTP(b, server.URL, 2*n, meteredClients, func(conn *crowd.Conn, i int) error {
		_, err := send(conn, crowd.Request{Method: "GET", Path: "/orders/" + orderIDs[i], Token: fans[paid+i].Token, Header: browserHeader(i)}, 200)
		return err
	})
	m := newMeter(b, c, server)
	for round, way := range []struct {
		name   string
		payers int
	}{{"256 at once", clients}, {"16 at once", meteredClients}, {"  with a new language", meteredClients}} {
		cost := m.measure(func() int {
			overHTTP(b, server.URL, n, way.payers, func(conn *crowd.Conn, i int) error {
				i += round * n
				_, err := payAsBrowser(conn, orderIDs[i], fans[paid+i], i, "sandbox_ok", 200)
				return err
			})
			box.await(n)
			return n
		})
		under(fmt.Sprintf("%s: %v", way.name, cost), cost.times, 50, "times")
	}
	figure("GET /healthz", float64(m.health.server)/float64(time.Microsecond), "µs")
}

func BenchmarkSellOutWithMail(b *testing.B) {
	fmt.Println("\nSelling out with mail: 25,000 orders held and paid over HTTP, and their tickets mailed")
	c, id, fans := shopWith(b, 0, orders)
	box := newMailbox(b, nil)
	server := nodetest.Serve(b, c, box.flags()...)
	began := time.Now()
	figure("until every fan has tickets", orders/buyAll(b, server.URL, id, fans), "s")
	soldOut := time.Now()
	box.await(orders)
	figure("from then until the last ticket is mailed", time.Since(soldOut).Seconds(), "s")
	figure("mails, from the first hold on", orders/time.Since(began).Seconds(), "/s")
}

func BenchmarkStripe(b *testing.B) {
	const n = 2000
	fmt.Println("\nPaying through a stand-in for Stripe: the checkout, its webhook, the fan's return and the mail")
	c := nodetest.Config(b)
	first, err := node.Start(b.Context(), c) // nodetest.Start would end by checking Stripe's payments against the sandbox's ledger
	expect.OK(b, err)
	site := nodetest.At(b, first.URL)
	site.Node = first
	id, fans := stockShop(b, site, 0, n)
	box, double := newMailbox(b, nil), stripetest.Start(b)
	serve := nodetest.Command(b, c, box.flags("serve", "--payments", "stripe", "--stripe-url", double.URL, "--stripe-rate", "1e6", "--stripe-endpoint-rate", "1e6")...)
	serve.Env = append(serve.Env, "ONSALE_STRIPE_KEY="+stripetest.TestKey, "ONSALE_STRIPE_WEBHOOK_SECRET="+stripetest.WebhookSecret)
	server := nodetest.Spawn(b, serve)
	orderIDs := holdPairs(b, server.URL, id, fans, 0, n)
	m := newMeter(b, c, server)
	var took time.Duration
	cost := m.measure(func() int {
		began := time.Now()
		overHTTP(b, server.URL, n, meteredClients, func(conn *crowd.Conn, i int) error {
			answer, err := payAsBrowser(conn, orderIDs[i], fans[i], i, "", 202)
			if err != nil {
				return err
			}
			page := double.Page(field(answer, "redirect_url"))
			page.Pay()
			for _, e := range double.TakeEvents() {
				if strings.HasPrefix(e.Type, "checkout.") {
					_, failed := send(conn, crowd.Request{Method: "POST", Path: stripe.WebhookPath, Header: "Stripe-Signature: " + e.Signature() + "\r\n", Body: []byte(e.Body)}, 200)
					err = cmp.Or(err, failed)
				}
			}
			back, failed := url.Parse(page.SuccessURL())
			if failed == nil {
				_, failed = send(conn, crowd.Request{Method: "GET", Path: back.RequestURI()}, 303)
			}
			return cmp.Or(err, failed)
		})
		box.await(n)
		took = time.Since(began)
		return n
	})
	figure(cost.String(), cost.times, "times")
	figure("orders", n/took.Seconds(), "/s")
}
