package e2e

import (
	"fmt"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestTheCurveFollowsTicketsAndRefundsOfItsOwnShowAlone(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, longer := site.CreateShow(M{"id": "tour", "plan": nodetest.Plan(1, 5)}), site.CreateShow(M{"id": "tour-2"})
	curve := func() (totals []string) {
		for _, p := range nodetest.As[staffapi.SalesCurve](site.Admin.Get("/admin/events/tour/sales").Want(200)).Points {
			totals = append(totals, fmt.Sprint(p.Tickets, " for ", p.Amount))
		}
		return totals
	}
	expect.Equal(t, "before any sale", curve(), nil)
	order := site.Fan().Buy(id, "C-1-1", "C-1-2")
	site.Fan().Buy(longer, "C-1-1")
	site.Fan().Buy(id, "C-1-3")
	site.Fan().MustHold(id, "C-1-5")
	site.Admin.Post("/admin/orders/"+order.ID+"/reissue", M{"reason": "lost"}).Want(200)
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"seat_ids": []string{"C-1-1"}, "reason": "ill"}).Want(201)
	expect.Equal(t, "the curve", curve(), []string{"2 for 19000", "3 for 28500", "3 for 28500", "2 for 19000"})
	expect.Equal(t, "the overview", nodetest.As[staffapi.Overview](site.Admin.Get("/admin/events/tour/overview").Want(200)).Seats, "assah")
}

func TestAPreviewReadsAPlanAsCreatingWouldAndStoresNoShow(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	upload := M{
		"plan_base64": []byte("section;row;seat;category;colour\nC;1;1;Gold;red\nC;1;2;Gold;red\n"),
		"standing":    []M{{"section": "Pit", "category": "Gold", "capacity": 3}},
	}
	preview := nodetest.As[staffapi.PlanPreview](site.Admin.Post("/admin/plans/preview", upload).Want(200))
	site.Admin.Post("/admin/plans/preview", M{"plan": "no,such,header\n1,2,3\n"}).Refused(422, "invalid_request")
	var events int
	if err := site.Node.Pool.QueryRow(t.Context(), `SELECT count(*) FROM events`).Scan(&events); err != nil || events != 0 {
		t.Errorf("the log has %d events (error: %v)", events, err)
	}
	upload["plan"] = ""
	created := nodetest.As[staffapi.CreatedShow](site.Admin.Post("/admin/events", nodetest.ShowBody(upload)).Want(201))
	geometry := nodetest.As[web.Geometry](site.Public.Get("/events/" + created.ID + "/plan").Want(200))
	expect.Equal(t, "the new plan's version", geometry.Version, 1)
	geometry.Version = 0 // a preview is no show's plan
	expect.Equal(t, "the preview", preview, staffapi.PlanPreview{
		Seats: 5, Warnings: created.Warnings, Stage: *created.Stage, Geometry: geometry, Arrangement: [][]string{{"C"}, {"Pit"}},
	})
}

func TestALocalTimeHasOneInstantOrTwoOrNoneAndACurrencyItsISODigits(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	for query, wanted := range map[string][]string{
		"Europe/Helsinki&time=2027-06-01T20:00:00":     {"2027-06-01T20:00:00+03:00"},
		"Europe/Helsinki&time=2027-10-31T03:30:00":     {"2027-10-31T03:30:00+03:00", "2027-10-31T03:30:00+02:00"},
		"Europe/Helsinki&time=2027-10-31T04:00:00":     {"2027-10-31T04:00:00+02:00"},
		"Europe/Helsinki&time=2027-03-28T03:30:00":     nil,
		"Australia/Lord_Howe&time=2027-04-04T01:45:00": {"2027-04-04T01:45:00+11:00", "2027-04-04T01:45:00+10:30"},
	} {
		var got []string
		for _, instant := range nodetest.As[staffapi.Instants](site.Admin.Get("/admin/local-time?zone=" + query).Want(200)).Instants {
			got = append(got, instant.Format(time.RFC3339))
		}
		expect.Equal(t, query, got, wanted)
	}
	for _, query := range []string{"Local&time=2027-06-01T20:00:00", "Mars&time=2027-06-01T20:00:00", "&time=2027-06-01T20:00:00", "UTC&time=2027-02-30T20:00:00"} {
		site.Admin.Get("/admin/local-time?zone="+query).Refused(422, "invalid_request")
	}
	for code, digits := range map[string]int{"EUR": 2, "JPY": 0, "KWD": 3} {
		expect.Equal(t, code, nodetest.As[staffapi.Currency](site.Admin.Get("/admin/currencies/"+code).Want(200)).Digits, digits)
	}
	site.Admin.Get("/admin/currencies/EURO").Refused(404, "not_found")
}

func TestAPricePreviewGivesThePartsAndRefusesWhatNoShowCouldCharge(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	preview := func(body M) nodetest.Answer { return site.Admin.Post("/admin/prices/preview", body) }
	answer := preview(M{"faces": []int64{9500, 0}, "fee": M{"amount": 150, "percent": 10}, "tax": M{"percent": 8.875}}).Want(200)
	expect.Equal(t, "the prices", nodetest.As[staffapi.PricePreview](answer).Prices, []web.Price{{Face: 9500, Fee: 1100, Tax: 941, Total: 11541}, {}})
	for _, bad := range []M{
		{"faces": []int64{-1}},
		{"faces": []int64{1 << 62}},
		{"faces": make([]int64, 1001)},
		{"faces": []int64{1}, "fee": M{"amount": -1}},
		{"faces": []int64{1}, "tax": M{"percent": 120}},
	} {
		preview(bad).Refused(422, "invalid_request")
	}
}
