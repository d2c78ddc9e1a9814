package e2e

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// showToSettle has the manual's prices: a standard ticket costs 106.00 and a child's 51.00.
func showToSettle(site *nodetest.Site) string {
	return site.CreateShow(M{
		"ticket_types": []M{{"id": "child", "name": "=Child", "prices": M{"Gold": 4500}}},
		"fee":          M{"amount": 150, "percent": 10}, "tax": M{"name": "VAT", "percent": 20, "included": true},
	})
}

func TestTheSettlementIsTheSameFromTheAPITheStoreAndAnExport(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fans := showToSettle(site), site.Fans(3)
		admin := "/admin/events/" + id
		read := func(from *nodetest.Site, query string) readmodels.Settlement {
			return nodetest.As[readmodels.Settlement](from.Admin.Get(admin + "/settlement" + query).Want(200))
		}
		family := fans[0].Post("/events/"+id+"/holds", M{"seat_ids": []string{"C-1-1", "C-1-2", "C-1-3"}, "ticket_types": M{"child": 1}}).Want(201).Order()
		fans[0].Pay(family.ID, "sandbox_ok").Want(200)
		early := read(other, "")
		expect.Equal(t, "the first sale, on another node", early.Totals,
			readmodels.SettlementFigures{Tickets: 3, Face: 23500, Fee: 2800, Tax: 4384, Total: 26300, Taken: 26300, Net: 26300})

		site.Admin.Post(admin+"/coupons", M{"code": "SECRET10", "percent_off": 10, "max_redemptions": 1}).Want(201)
		cheap := fans[1].Post("/events/"+id+"/holds", M{"seat_ids": []string{"C-2-1"}, "coupon": "SECRET10"}).Want(201).Order()
		fans[1].Pay(cheap.ID, "sandbox_ok").Want(200)
		site.Admin.Post("/admin/orders/"+cheap.ID+"/move", M{"from": []string{"C-2-1"}, "to": []string{"C-2-2"}, "reason": "x"}).Want(200)
		site.Admin.Post("/admin/orders/"+family.ID+"/refunds", M{"seat_ids": []string{"C-1-3"}, "keep_fee": true, "reason": "x"}).Want(201)
		site.Admin.Post("/admin/orders/"+family.ID+"/refunds", M{"amount": 500, "reason": "x"}).Want(201)
		site.Admin.Post(admin+"/seats/block", M{"seat_ids": []string{"C-5-1", "C-5-2"}, "reason": "x"}).Want(200)
		site.Admin.Post(admin+"/comps", M{"email": "guest@press.example", "seat_ids": []string{"C-5-1"}, "reason": "x"}).Want(201)
		fans[2].MustHold(id, "C-3-1")

		s := nodetest.CheckSettlement(t, site, c, id)
		expect.Equal(t, "totals", s.Totals, readmodels.SettlementFigures{
			Tickets: 4, Comps: 1, Face: 23500, Discount: 950, Fee: 2705, Tax: 4210, Total: 25255, FeesKept: 1100, Taken: 35855, Refunded: 10000, Net: 25855,
		})
		expect.Equal(t, "the rest", []any{s.Seats, s.Money.GivenBack, s.Receipts, s.CreditNotes, s.Allocations[0].Allocation, s.Allocations[0].Comps},
			[]any{readmodels.SettlementSeats{Seats: 100, Sold: 4, Held: 1, Blocked: 1, Unsold: 94}, int64(500), 2, 2, "blocked", 1})
		then := early.LastEventAt.Format(time.RFC3339Nano)
		expect.Equal(t, "at the first sale's instant", read(site, "?at="+url.QueryEscape(then)), early)
		expect.Equal(t, "a microsecond before it", read(site, "?at="+early.LastEventAt.Add(-time.Microsecond).Format(time.RFC3339Nano)).Totals.Tickets, 0)

		printed := nodetest.MustRun(t, c, "settlement", id, "--at", then)
		wantText(t, strings.Join(strings.Fields(printed), " "), early.Hash, "Gold, child 1 0 45.00 0.00 6.00 8.50 51.00 51.00 0.00 51.00 0.00", "Net 263.00")
		expect.Equal(t, "over the API", overAPI(t, site.URL, nodetest.AdminKey, "settlement", id, "--at", then), nodetest.Output{Stdout: printed})

		file := filepath.Join(t.TempDir(), "night.csv")
		nodetest.MustRun(t, c, "settlement", id, "--output", file)
		table, _ := os.ReadFile(file)
		download := site.Admin.Get("/admin/exports/settlement?show=" + id).Want(200)
		expect.Equal(t, "the download", string(download.Body), string(table))
		expect.Equal(t, "its first rows", csvColumns(t, string(table), "list", "ticket_type", "tickets", "taken_decimal", "unsold", "given_back_decimal", "hash")[:2],
			[]string{"totals||4|358.55|94|5.00|" + s.Hash, "rows|child|1|51.00|||" + s.Hash})
		wantText(t, site.Admin.Get("/admin/exports/settlement?format=xlsx&show="+id).Want(200).Header.Get("Content-Disposition"), fmt.Sprintf("%s-%d.xlsx", id, s.Version))

		orders, tickets := nodetest.ExportedRows(site, "orders", id), nodetest.ExportedRows(site, "tickets", id)
		o, moved := orders[1], tickets[4]
		expect.Equal(t, "the order with a coupon", []any{o["receipt"], o["coupon_id"] != "", o["paid_at"], o["payment_reference"] != "", orders[2]["origin"], orders[3]["paid_at"]},
			[]any{id + "-R000002", true, tickets[3]["issued_at"], true, "complimentary", ""})
		expect.Equal(t, "its moved ticket", []string{moved["seat_id"], moved["receipt"], moved["discount_decimal"], moved["issued_at"]},
			[]string{"C-2-2", o["receipt"], "9.50", tickets[3]["voided_at"]})
		expect.Equal(t, "the code is exported", strings.Contains(fmt.Sprint(orders, tickets), "SECRET10"), false)

		t.Run("the accountant's queries", func(t *testing.T) {
			expect.Equal(t, "results", nodetest.RunSettlementQueries(t, site, id), []string{
				"category_paid,ticket_type,tickets,face,discount,fee,tax,total\nGold,child,1,4500,0,600,850,5100\nGold,standard,3,19000,950,2105,3360,20155\n",
				"currency,taken,refunded\nEUR,35855,10000\n",
			})
		})
	})
}

func TestASettlementIsRefusedForABadMomentOrAChangedExport(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	id := showToSettle(site)
	site.Fan().Buy(id, "C-1-1")
	for query, cause := range map[string]string{
		"at=tonight": "write an instant", "at=2020-01-01T00:00:00Z": "not been created", "at=0001-01-01T00:00:00Z": "not been created",
		"at_version=999": "ends at version", "at_version=3&at=2030-01-01T00:00:00Z": "not both",
	} {
		wantText(t, site.Admin.Get("/admin/events/"+id+"/settlement?"+query).Refused(422, "invalid_request").Detail, cause)
	}
	site.Admin.Get("/admin/events/none/settlement").Refused(404, "not_found")
	site.Admin.Get("/admin/events/none/settlement?at_version=1").Refused(404, "not_found")

	dir, events := t.TempDir(), site.Admin.Get("/admin/exports/events").Want(200).Body
	lines := bytes.SplitAfter(events, []byte("\n"))
	for cause, args := range map[string][]string{
		"hash chain":          {id, "--at-version", "3", "--file", writeFile(t, dir, "cheaper", strings.ReplaceAll(string(events), `"amount":10600`, `"amount":10500`))},
		"broken at version 4": {id, "--file", writeFile(t, dir, "gap", strings.Replace(string(events), string(lines[2]), "", 1))},
		"other: ":             {"other", "--file", writeFile(t, dir, "whole", string(events))},
		"must end in":         {id, "--output", filepath.Join(dir, "night.pdf")},
	} {
		out := nodetest.Run(t, c, append([]string{"settlement"}, args...)...)
		expect.Equal(t, "status and output for "+cause, []any{out.Status, out.Stdout}, []any{1, ""})
		wantText(t, out.Stderr, cause)
	}
}
