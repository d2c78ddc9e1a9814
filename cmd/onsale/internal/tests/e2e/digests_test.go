package e2e

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"strings"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

// The log keeps digests of requests. If the text behind one changed, a request that is
// repeated after an upgrade would be refused, or carried out twice. These texts are released.
func TestRequestsAreDigestedAsTheyWereAtRelease(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	admin := site.Admin.With("Idempotency-Key", "k")
	admin.Post("/admin/events", M{
		"id": "s", "name": "Tour", "currency": "EUR", "time_zone": "UTC", "onsale_at": "2020-01-01T00:00:00Z", "starts_at": "2199-01-01T00:00:00Z",
		"prices": M{"Gold": 100}, "plan": "section,row,seat,category,x,y\nC,1,1,Gold,1,1\nC,1,2,Gold,2,1\nC,1,3,Gold,3,1\nC,1,4,Gold,4,1\n",
		"standing": []M{{"section": "Pit", "category": "Gold", "capacity": 1}}, "blocked": M{"seat_ids": []string{"C-1-4"}},
	}).Want(201)
	fan := site.Fan().With("Idempotency-Key", "k")
	order := fan.Post("/events/s/holds", M{
		"best_available": M{"quantity": 1, "category": "Gold", "section": "C", "max_price": 100, "allow_split": true},
		"standing":       []M{{"section": "Pit", "quantity": 1}},
	}).Want(201).Order()
	fan.Pay(order.ID, "sandbox_ok").Want(200)
	path, from := "/admin/orders/"+order.ID, order.SeatIDs[0]
	admin.Post(path+"/reissue", M{"seat_ids": []string{from}, "reason": "lost"}).Want(200)
	admin.Post(path+"/move", M{"from": []string{from}, "to": []string{"C-1-1"}, "reason": "view"}).Want(200)
	admin.Post(path+"/refunds", M{"seat_ids": []string{"Pit--1", "C-1-1"}, "reason": "ill"}).Want(201)
	guest := admin.Post("/admin/events/s/comps", M{"email": "guest@example.com", "seat_ids": []string{"C-1-4"}, "wheelchair": true, "reason": "press"}).Want(201).Order()
	admin.Post("/admin/events/s/seats/block", M{
		"categories": []string{"Gold"}, "sections": []string{"C"}, "rows": []M{{"section": "C", "row": "1"}}, "seat_ids": []string{"C-1-1"}, "reason": "camera",
	}).Want(200)
	admin.Post("/admin/events/s/coupons", M{"code": "TENOFF", "percent_off": 10, "max_redemptions": 5}).Want(201)
	admin.Post("/admin/events/s/holds/extend", M{"seconds": 60}).Want(200)
	admin.Patch("/admin/events/s", M{"name": "Tour 2", "prices": M{"Gold": 90}, "room": M{"capacity": 5}, "stage": M{"x": 1, "y": 0}, "suspended": true}).Want(200)
	admin.Patch("/admin/events/s/room", M{"capacity": 6, "challenge": false}).Want(200)

	var stored strings.Builder
	var ids struct {
		Fan    string `json:"fan_id"`
		Coupon string `json:"coupon_id"`
	}
	for _, r := range logtest.ReadAll(t, site.Node.Log, domain.ShowStreams.Stream("s"), 0) {
		stored.Write(r.Data)
		if strings.Contains(string(r.Data), guest.ID) || strings.HasPrefix(r.Type, "CouponCreated.") {
			expect.OK(t, json.Unmarshal(r.Data, &ids))
		}
	}
	digest := func(text string) string {
		sum := sha256.Sum256([]byte(text + "\n"))
		return base64.RawURLEncoding.EncodeToString(sum[:16])
	}
	seat := func(n, more string) string {
		return `{"id":"C-1-` + n + `","section":"C","row":"1","number":"` + n + `","category":"Gold","x":` + n + `,"y":1` + more + `},`
	}
	plan := digest(`[` + seat("1", "") + seat("2", "") + seat("3", "") + seat("4", `,"blocked":true`) +
		`{"id":"Pit--1","section":"Pit","row":"","number":"1","category":"Gold","x":1,"y":5,"standing":true}]`)
	const noKey = `"Retry":{"key":"","request":""}}`
	for scope, request := range map[string]string{
		"create": `["` + plan + `",{"name":"Tour","currency":"EUR","time_zone":"UTC","starts_at":"2199-01-01T00:00:00Z","onsale_at":"2020-01-01T00:00:00Z",` +
			`"prices":{"Gold":100},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"refund"}]`,
		"pay " + order.ID:     `"sandbox_ok"`,
		"reissue " + order.ID: `{"OrderID":"` + order.ID + `","SeatIDs":["` + from + `"],` + noKey,
		"move " + order.ID:    `{"OrderID":"` + order.ID + `","From":["` + from + `"],"To":["C-1-1"],` + noKey,
		"refund " + order.ID:  `["C-1-1","Pit--1"]`,
		"give":                `["` + ids.Fan + `",{"seat_ids":["C-1-4"],"wheelchair":true}]`,
		"block 0":             `"` + digest(`[{"categories":["Gold"],"sections":["C"],"rows":[{"section":"C","row":"1"}],"seat_ids":["C-1-1"]},true]`) + `"`,
		"coupon":              `{"coupon_id":"` + ids.Coupon + `","percent_off":10,"max_redemptions":5,"max_per_fan":1}`,
		"extend":              `{"seconds":60}`,
		"correct":             `{"name":"Tour 2","prices":{"Gold":90},"room":{"capacity":5},"stage":{"x":1,"y":0},"suspended":true}`,
		"room":                `{"capacity":6,"challenge":false}`,
	} {
		want := `"retry":{"key":"` + digest(`["`+scope+`","k"]`) + `","request":"` + digest(request) + `"}`
		if !strings.Contains(stored.String(), want) {
			t.Errorf("%s: no event has the digest of %s", scope, request)
		}
	}
	wish := `{"best_available":{"quantity":1,"category":"Gold","section":"C","max_price":100,"allow_split":true},"standing":[{"section":"Pit","quantity":1}]}`
	if !strings.Contains(stored.String(), `"wish":"`+digest(wish)+`"`) {
		t.Errorf("no event has the digest of %s", wish)
	}
}
