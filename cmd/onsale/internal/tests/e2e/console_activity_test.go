package e2e

import (
	"encoding/json"
	"fmt"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestTheRecordSaysWhatWasAskedForButNothingThatAnErasureWouldMiss(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, other := site.CreateShow(nil), site.CreateShow(nil)
	path := "/admin/events/" + id
	var many []string
	for n := range 25 {
		many = append(many, fmt.Sprintf("C-%d-%d", 2+n/20, 1+n%20))
	}
	site.Admin.Patch(path, M{"prices": M{"Gold": 8000}, "suspended": false}).Want(200)
	site.Admin.Post(path+"/coupons", M{"code": "SECRET", "percent_off": 10, "max_redemptions": 5}).Want(201)
	site.Admin.Post(path+"/comps", M{"email": "guest@example.com", "seat_ids": []string{"C-1-1"}, "reason": "the mayor"}).Want(201)
	site.Admin.Post(path+"/seats/block", M{"seat_ids": many, "reason": "cameras"}).Want(200)
	site.Admin.Post(path+"/seats/block", M{"seat_ids": []string{"guest@example.com"}, "sections": []string{"\x00"}, "reason": "a slip"}).Want(422)
	site.Admin.Post("/admin/events/"+other+"/holds/extend", M{"seconds": 60}).Want(200)

	details := func(query string) (all []string) {
		for _, action := range actions(site, query).Actions {
			text, err := json.Marshal(action.Detail)
			expect.OK(t, err)
			all = append(all, string(text))
		}
		return all
	}
	for query, want := range map[string][]string{
		"action=correctShow":                      {`{"prices":{"Gold":8000},"suspended":false}`},
		"action=createCoupon":                     {`{"max_redemptions":5,"percent_off":10}`},
		"action=giveTickets&show=" + id:           {`{"seat_ids":["C-1-1"]}`},
		"action=giveTickets&show=" + other:        nil,
		"outcome=refused":                         {`{"seat_ids":"(left out)","sections":"(left out)"}`},
		"action=extendAllHolds&actor=staff:admin": {`{"seconds":60}`},
	} {
		expect.Equal(t, query, details(query), want)
	}
	wantText(t, details("action=blockSeats&outcome=done")[0], `"C-2-20","and 5 more"]`)
	wantNoText(t, "the record's details", fmt.Sprint(details("")), "secret", "guest", "mayor", "section,row")
}
