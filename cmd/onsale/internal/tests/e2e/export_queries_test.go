package e2e

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"onsale/adapters/payments/stripe/stripetest"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// eventfulSale has fans stop at each step from the line to a ticket, and staff amend
// what was sold. Beside it stands a show whose events must not be counted.
func eventfulSale(t *testing.T, site *nodetest.Site) string {
	id := roomShow(site, nil, M{"plan": "section,row,start,end,category\n101,1,1,12,Gold\n101,2,1,12,Silver\n", "prices": M{"Gold": 9500, "Silver": 1999}})
	site.Fan().Buy(site.CreateShow(nil), "C-1-1")
	staff := func(path string, body M) {
		t.Helper()
		body["reason"] = "as agreed"
		if a := site.Admin.Post(path, body); a.Status/100 != 2 {
			t.Fatalf("%s: %d %s", path, a.Status, a.Body)
		}
	}
	enter := func() *nodetest.Client { return site.Fan().Enter(id) }

	site.Fan().MustJoin(id)
	looker, declined := enter(), enter()
	declined.MustHold(id, "101-1-1")
	second := declined.MustHold(id, "101-1-1", "101-1-2")
	looker.Hold(id, "101-1-2", "101-1-3").Want(409)
	declined.Pay(second.ID, "sandbox_declined").Want(402)
	declined.Delete("/orders/" + second.ID).Want(204)

	refunded, moved, reissued := enter().Buy(id, "101-1-3", "101-1-4"), enter().Buy(id, "101-1-5"), enter().Buy(id, "101-1-6", "101-2-1")
	staff("/admin/orders/"+refunded.ID+"/refunds", M{"seat_ids": []string{"101-1-4"}})
	staff("/admin/orders/"+moved.ID+"/move", M{"to": []string{"101-2-2"}})
	staff("/admin/orders/"+reissued.ID+"/reissue", M{})
	staff("/admin/events/"+id+"/comps", M{"email": "guest@example.com", "seat_ids": []string{"101-2-3"}})
	staff("/admin/events/"+id+"/seats/block", M{"seat_ids": []string{"101-2-12"}})

	site.Admin.Patch("/admin/events/"+id, M{"hold_seconds": 1}).Want(200)
	late := enter()
	hold := late.MustHold(id, "101-2-4", "101-2-5", "101-2-6")
	expect.Eventually(t, "the hold expires", func() bool { return late.Order(hold.ID).Status == "expired" })
	expect.Eventually(t, "both refunds are paid, and the lost race is counted", func() bool {
		stored, _ := drainFeed("type=RefundSettled,HoldsRefused&show="+id, "", site)
		return len(stored) == 3
	})
	return id
}

func TestAnalystsCanRelyOnTheReferenceAndTheDocumentedQueries(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, dir := eventfulSale(t, site), t.TempDir()
	events := site.Admin.Get("/admin/exports/events").Want(200).Body

	t.Run("every event validates", func(t *testing.T) {
		compiler := jsonschema.NewCompiler()
		compiler.AssertFormat()
		schema, err := compiler.Compile(writeFile(t, dir, "schema.json", string(site.Public.Get("/events.schema.json").Want(200).Body)))
		if err != nil {
			t.Fatal(err)
		}
		texts, _ := drainFeed("", "", site)
		for line := range bytes.Lines(events) {
			texts = append(texts, line)
		}
		for _, text := range texts {
			value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
			if err == nil {
				err = schema.Validate(value)
			}
			if err != nil {
				t.Errorf("%.500s: %v", text, err)
			}
		}
	})

	t.Run("the queries match the product's totals", func(t *testing.T) {
		results := nodetest.RunDocumentedQueries(t, site, id)
		if len(results) != 5 {
			t.Fatalf("the page has %d queries, and this test checks 5", len(results))
		}
		var sold, kept int
		for _, status := range site.Statuses(id) {
			if status == "sold" {
				sold++
			}
		}
		err := site.Node.Pool.QueryRow(t.Context(), `
			SELECT sum(amount - refunded) FROM sandbox.charges WHERE state = 'succeeded' AND starts_with(key, $1 || '.')`, id).Scan(&kept)
		if err != nil {
			t.Fatal(err)
		}
		curve := csvColumns(t, results[0], "tickets", "takings")
		expect.Equal(t, "the curve's end, against the map and the processor", curve[len(curve)-1], fmt.Sprintf("%d|%d", sold, kept))
		expect.Equal(t, "the funnel", csvColumns(t, results[1], "joined", "let_in", "held", "began_to_pay", "paid"), []string{"7|6|5|4|3"})
		steps := nodetest.As[readmodels.Funnel](site.Admin.Get("/admin/events/" + id + "/funnel").Want(200)).Phases[0].FunnelSteps
		expect.Equal(t, "the funnel, against the API's", csvColumns(t, results[1], "joined", "called", "let_in", "held", "began_to_pay", "paid"),
			[]string{fmt.Sprintf("%d|%d|%d|%d|%d|%d", steps.Joined, steps.Called, steps.LetIn, steps.Held, steps.BeganToPay, steps.Paid)})

		expect.Equal(t, "abandoned holds", csvColumns(t, results[2], "ending", "holds", "seats", "amount", "after_a_failed_payment"),
			[]string{"expired|1|3|5997|0", "released|1|2|19000|1", "superseded|1|1|9500|0"})
		orders := csvColumns(t, string(site.Admin.Get("/admin/exports/orders?show="+id).Want(200).Body), "status", "seats", "amount")
		wantText(t, strings.Join(orders, "\n"), csvColumns(t, results[2], "ending", "seats", "amount")...)

		expect.Equal(t, "takings by category", csvColumns(t, results[3], "category", "tickets", "takings"), []string{"Gold|2|190.0000", "Silver|3|39.9800"})
		expect.Equal(t, "the categories' sum", kept, 19000+3998)
		expect.Equal(t, "the most wanted sections", csvColumns(t, results[4], "section", "held", "refused", "asked_per_seat"), []string{"101|11|2|0.54"})
	})
}

func TestTheSalesCurveCountsDisputesAndOneCurrency(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	won, lost, refunded := s.buy(id, "C-1-1"), s.buy(id, "C-1-2"), s.buy(id, "C-1-3")
	for _, b := range []basket{won, lost, refunded} {
		b.Dispute(9500)
	}
	won.CloseDisputes("won")
	lost.CloseDisputes("lost")
	yen := s.checkOut(id, "C-1-4")
	yen.Alter(func(t *stripetest.Terms) { t.Currency = "jpy" })
	yen.Pay()
	s.webhooks()
	refunded.staff("refunds", M{}).Want(201)

	curve := csvColumns(t, nodetest.RunDocumentedQueries(t, s.Site, id)[0], "tickets", "takings")
	expect.Equal(t, "the curve's end", curve[len(curve)-1], "2|9500")
}
