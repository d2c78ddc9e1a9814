package e2e

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

const pricedShowFile = `name: The Tour
plan: hall.csv
currency: EUR
time_zone: Europe/Helsinki
starts_at: 2100-06-01 20:00
onsale_at: 2020-01-15 10:00
prices: {Gold: 9500}
ticket_types: [{id: child, name: Child <14, prices: {Gold: 4500}}]
fee: {amount: 150, percent: 10}
tax: {name: VAT, percent: 20, included: true}
seller: {name: <script>Hall</script>, address: [1 Example Street, Helsinki], tax_id: FI00000000}
`

func TestAShowFromAFileHasReceiptsAndCreditNotesWhereverItsOrdersAreTold(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		id, dir := "s"+uuid.NewString()[:8], t.TempDir()
		file := filepath.Join(dir, "show.yaml")
		expect.OK(t, os.WriteFile(filepath.Join(dir, "hall.csv"), []byte(nodetest.Plan(1, 9)), 0o600))
		expect.OK(t, os.WriteFile(file, []byte(pricedShowFile+"id: "+id), 0o600))
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		nodetest.MustRun(t, c, "show", "create", file)
		awaitShow(t, id, site, other)
		fan := site.Fan()
		order := fan.Post("/events/"+id+"/holds", M{"seat_ids": []string{"C-1-1", "C-1-2"}, "seat_types": M{"C-1-2": "child"}}).Want(201).Order()
		path, asStaff := "/orders/"+order.ID+"/receipt", "/admin/orders/"+order.ID
		fan.Get(path).Refused(409, "no_receipt")

		bank := fan.Pay(order.ID, "sandbox_redirect").Want(202).Order().RedirectURL
		expect.OK(t, os.WriteFile(file, []byte("id: "+id+"\nfee: {}"), 0o600))
		wantText(t, nodetest.MustRun(t, c, "show", "update", file, "--dry-run"), "would change", "- ", "€106.00")
		nodetest.MustRun(t, c, "show", "update", file)
		wantText(t, string(site.Public.Get(bank).Want(200).Body), "Child &lt;14", "€45.00", "Fees", "€17.00", "includes €26.17 of VAT 20%", "€157.00")
		site.Public.With("Content-Type", "application/x-www-form-urlencoded").Post(bank, "choice=approve")

		site.Admin.Post(asStaff+"/move", M{"from": []string{"C-1-1"}, "to": []string{"C-1-1"}, "new_types": M{"C-1-1": "child"}, "reason": "r"}).Want(200)
		site.Admin.Post(asStaff+"/refunds", M{"amount": 500, "reason": "r"}).Want(201)
		site.Admin.Post(asStaff+"/refunds", M{"seat_ids": []string{"C-1-1"}, "keep_fee": true, "reason": "a private matter"}).Want(201)
		papers := web.Paperwork{ReceiptNumber: id + "-R000001", ReceiptPath: path, CreditNotes: []string{id + "-C000001", id + "-C000002", id + "-C000003"}}
		expect.Equal(t, "the fan's order", fan.Order(order.ID).Paperwork, papers)
		papers.ReceiptPath = "/admin" + path
		expect.Equal(t, "staff's record", nodetest.As[staffapi.OrderRecord](site.Admin.Get(asStaff)).Paperwork, papers)

		answer := fan.On(other).Get(path).Want(200)
		page := string(answer.Body)
		wantText(t, page, append(papers.CreditNotes, papers.ReceiptNumber, "&lt;script&gt;Hall", "<br>Helsinki", "FI00000000", "TEST", "seat 2 · Child &lt;14",
			"€157.00", "Includes VAT 20% on €130.83", "Fee kept", "Goodwill", "€40.00 has been paid back.")...)
		expect.Equal(t, "a script or staff's reason is on the page", strings.Contains(page, "<script") || strings.Contains(page, "private"), false)
		wantText(t, answer.Header.Get("Content-Security-Policy")+answer.Header.Get("Cache-Control"), "default-src 'none'", "no-store")
		expect.Equal(t, "by cookie", string(site.Public.With("Cookie", "onsale_fan="+fan.Token).Get(path).Body), page)
		expect.Equal(t, "for support", string(keyed(t, site, domain.Support).Get(papers.ReceiptPath).Body), page)
		site.Fan().Get(path).Want(404)
		site.Public.Get(path).Want(401)
		expect.Equal(t, "where a browser is sent", landsAt(t, site.URL+path), "/sign-in?next="+url.QueryEscape(path))

		site.CatchUp()
		wantText(t, strings.Join(told(search(site, id, order.ID).Case.Lines), "\n"),
			"Held seats 1, 2 (C, row 1). The type is “Child <14” for seat 2 (C, row 1).", "The receipt is "+id+"-R000001.",
			"The ticket type was changed for seat 1 (C, row 1), with new tickets.", "€5.00 was ordered by staff as goodwill",
			"The fee of €6.00 was kept. The credit note is "+id+"-C000003.")
		seat := told(nodetest.As[staffapi.SeatStory](site.Admin.Get("/admin/events/" + id + "/seats/C-1-1/story")).Lines)
		expect.Equal(t, "the seat's story", seat[2:], []string{
			"Ticket issued. The receipt is " + id + "-R000001.", "Ticket voided, to change its type. | r", "Ticket issued with another type. The type is “Child <14”. | r",
			"Refunded, and the ticket voided. The fee was kept. The credit note is " + id + "-C000003. | a private matter",
		})
		printed := nodetest.MustRun(t, c, "history", id, "C-1-1")
		for _, line := range seat {
			what, _, _ := strings.Cut(line, " | ")
			wantText(t, printed, strings.TrimSuffix(what, "."))
		}
	})
}

// landsAt opens an address as a browser with no session does, and returns where it ends up.
func landsAt(t *testing.T, address string) string {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	expect.OK(t, err)
	request.Header.Set("Accept", "text/html,*/*")
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	expect.OK(t, err)
	expect.OK(t, response.Body.Close())
	return response.Request.URL.RequestURI()
}
