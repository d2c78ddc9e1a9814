package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestAMapThatWasServedBeforeFollowsEveryChangeAndShowsEachReaderOnlyTheirOwn(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(M{"plan": nodetest.Plan(15, 20) + "D,1,1,5,Gold\n"}) // C is more than one piece
	admin, fan := "/admin/events/"+id, site.Fan()
	want := func(what string, reader *nodetest.Client, path, seats string) {
		t.Helper()
		whole := nodetest.As[web.SeatMap](reader.Get(path).Want(200)).Seats // the client asks for gzip
		expect.Equal(t, what+", without gzip", nodetest.As[web.SeatMap](reader.With("Accept-Encoding", "identity").Get(path).Want(200)).Seats, whole)
		section := func(name string) []web.SeatView {
			return nodetest.As[web.SeatMap](reader.Get(path + "?section=" + name).Want(200)).Seats
		}
		expect.Equal(t, what+", by section", slices.Concat(section("C"), section("D")), whole)
		var got []string
		for _, s := range whole {
			if s.ID == "C-1-1" || s.ID == "C-15-20" || s.ID == "D-1-1" {
				got = append(got, strings.TrimSpace(fmt.Sprint(s.Price, " ", s.Status, " ", s.Allocation)))
			}
		}
		expect.Equal(t, what, strings.Join(got, ", "), seats)
	}
	both := func(when, forFans, forStaff string) {
		t.Helper()
		want("the staff's map "+when, site.Admin, admin+"/seats", forStaff)
		want("the fans' map "+when, fan, "/events/"+id+"/seats", forFans)
	}
	both("at first", "9500 available, 9500 available, 9500 available", "9500 available, 9500 available, 9500 available")

	fan.Pay(fan.MustHold(id, "C-15-20").ID, "sandbox_redirect").Want(202)
	both("during a payment", "9500 available, 9500 held, 9500 available", "9500 available, 9500 paying, 9500 available")

	site.Admin.Patch(admin, M{"fee": M{"amount": 100}}).Want(200)
	site.Admin.Post(admin+"/seats/block", M{"seat_ids": []string{"D-1-1"}, "reason": "a camera"}).Want(200)
	both("with a fee and a block", "9600 available, 9600 held, 9600 blocked", "9600 available, 9600 paying, 9600 blocked blocked")

	site.Admin.Post(admin+"/allocations/artist/seats", M{"seat_ids": []string{"D-1-1"}, "reason": "guests"}).Want(200)
	site.Admin.Patch(admin, M{"onsale_at": time.Now().Add(2 * time.Hour), "presales": []M{{
		"id": "club", "opens_at": time.Now().Add(-time.Hour), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"artist"},
	}}}).Want(200)
	want("the presale's map", site.PresaleFans(id, "club", 1)[0], "/events/"+id+"/seats", "9600 blocked, 9600 blocked, 9600 available")
	both("beside a presale", "9600 available, 9600 held, 9600 blocked", "9600 available, 9600 paying, 9600 blocked artist")

	site.Admin.Post(admin+"/seats/category", M{"seat_ids": []string{"C-1-1"}, "category": "Box", "prices": M{"Box": 20000}, "reason": "a box"}).Want(200)
	both("in a new plan", "20100 available, 9600 held, 9600 blocked", "20100 available, 9600 paying, 9600 blocked artist")
}
