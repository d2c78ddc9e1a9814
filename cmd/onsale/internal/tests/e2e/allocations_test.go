package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func rowOfC(row string) []M { return []M{{"section": "C", "row": row}} }

// allocationCounts gives each allocation as its name, seats, available, held and sold.
func allocationCounts(site *nodetest.Site, showID string) (lines []string) {
	for _, a := range nodetest.As[staffapi.Allocations](site.Admin.Get("/admin/events/" + showID + "/allocations").Want(200)).Allocations {
		lines = append(lines, fmt.Sprint(a.Name, " ", a.Seats, a.Available, a.Held, a.Sold))
	}
	return lines
}

func TestStaffFillCountGiveFromAndReleaseAnAllocation(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fans := site.CreateShow(M{"plan": nodetest.Plan(2, 4)}), site.Fans(3)
		path := "/admin/events/" + id
		fans[0].Buy(id, "C-1-1")
		moved := nodetest.As[staffapi.Blocking](site.Admin.Post(path+"/allocations/house/seats", M{"rows": rowOfC("1"), "reason": "guests"}).Want(200))
		expect.Equal(t, "free and taken", []any{moved.Seats, moved.Taken}, []any{3, []string{"C-1-1"}})
		site.Admin.Post(path+"/seats/block", M{"seat_ids": []string{"C-2-4"}, "reason": "camera"}).Want(200)
		fans[1].Hold(id, "C-1-2").Refused(409, "seats_taken")
		comp := site.Admin.Post(path+"/comps", M{"email": "guest@example.com", "best_available": M{"quantity": 1}, "allocation": "house", "reason": "press"}).Want(201).Order()
		expect.Equal(t, "the comp's row", comp.Tickets[0].Row, "1")
		expect.Equal(t, "counts on another node", allocationCounts(other, id), []string{"general 3 3 0 0", "blocked 1 1 0 0", "house 4 2 0 2"})
		expect.Equal(t, "by seat", nodetest.As[staffapi.Allocations](site.Admin.Get(path+"/allocations?by_seat=true")).BySeat, "22220001")
		expect.Equal(t, "on staff's map", nodetest.As[web.SeatMap](site.Admin.Get(path + "/seats")).Seats[0].Allocation, "house")
		expect.Equal(t, "in a seat's story", nodetest.As[staffapi.SeatStory](site.Admin.Get(path+"/seats/C-1-4/story")).Seat.Allocation, "house")
		wantNoText(t, "the fans' map", string(fans[1].Get("/events/"+id+"/seats").Want(200).Body), "house")

		site.Admin.Post(path+"/seats/unblock", M{"sections": []string{"C"}, "reason": "no camera"}).Want(200)
		fans[1].MustHold(id, "C-2-1", "C-2-2", "C-2-3", "C-2-4")
		joinWaitlist(fans[2], id, 1)
		site.Admin.Post(path+"/allocations/house/release", M{"reason": "settled"}).Want(200)
		expect.Equal(t, "after the release", allocationCounts(site, id), []string{"general 8 1 5 2", "blocked 0 0 0 0", "house 0 0 0 0"})
		expect.Equal(t, "the offer's row", placeOf(fans[2], id).Offer.SeatIDs[0][:4], "C-1-")

		site.Admin.Post(path+"/allocations/nobody/release", M{"reason": "x"}).Refused(404, "not_found")
		site.Admin.Post(path+"/allocations/house/seats", M{"rows": rowOfC("1")}).Refused(422, "invalid_request")
		for _, name := range []string{"General", "a%20b", "a%00", strings.Repeat("x", 33)} {
			site.Admin.Post(path+"/allocations/"+name+"/seats", M{"rows": rowOfC("1"), "reason": "x"}).Refused(422, "invalid_request")
		}
	})
}

func TestAnAllocationIsReleasedOnTimeToTheWaitlistAfterARestartWithNoRequest(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		first := nodetest.Start(t, c)
		id, fan := first.CreateShow(M{"plan": nodetest.Plan(1, 1), "allocations": M{"house": M{"rows": rowOfC("1")}}}), first.Fan()
		joinWaitlist(fan, id, 1)
		releaseAt := time.Now().Add(2 * time.Second)
		first.Admin.Patch("/admin/events/"+id, M{"allocations": M{"house": M{"release_at": releaseAt}}}).Want(200)
		first.Stop()

		site := nodetest.Start(t, c)
		due := time.Now()
		if releaseAt.After(due) {
			due = releaseAt
		}
		expect.Eventually(t, "the seat is offered", func() bool { return eventsOfType(t, site, id, "SeatsHeld.v2") == 1 }) // which starts no writer
		site.CatchUp()
		past := nodetest.As[staffapi.History](site.Admin.Get("/admin/events/" + id + "/seats/C-1-1/history")).History
		if at := past[1].At; past[1].Allocation != "general" || at.Before(releaseAt.Truncate(time.Second)) || at.After(due.Add(3*time.Second)) {
			t.Errorf("due at %v, but the history is %+v", releaseAt, past)
		}
		fan.On(site).Pay(placeOf(fan.On(site), id).Offer.ID, "sandbox_ok").Want(200)
	})
}

func TestAFanPaysForAnOfferFromStaffWithNoPassBeforeTheOnSale(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id := site.CreateShow(M{"onsale_at": time.Now().Add(time.Hour), "room": M{}, "allocations": M{"artist": M{"rows": rowOfC("1")}}})
		fan, path := site.Fan(), "/admin/events/"+id+"/offers"
		site.Admin.Post("/admin/events/"+id+"/coupons", M{"code": "CREW", "percent_off": 50, "max_redemptions": 1}).Want(201)
		request := M{"email": fan.Email, "best_available": M{"quantity": 2}, "allocation": "artist", "seconds": 86400, "coupon": "crew", "reason": "the singer's aunt"}
		answers := atOnce(2, func(i int) nodetest.Answer {
			return []*nodetest.Site{site, other}[i].Admin.With("Idempotency-Key", "k").Post(path, request)
		})
		offer := nodetest.As[staffapi.Offer](answers[0].Want(201))
		expect.Equal(t, "the order of a double tap", answers[1].Want(201).Order().ID, offer.ID)
		expect.Equal(t, "link", offer.Link, "https://tickets.example.com/shows/"+id+"?order="+offer.ID)
		wantText(t, post.Wait(fan.Email, 1).Text, "The box office is holding", "€95.00 in all", "C, row 1", offer.Link)
		site.Admin.Post(path, request).Refused(409, "has_basket")

		request["replace_basket"] = true
		again := site.Admin.Post(path, request).Want(201).Order()
		wantText(t, post.Wait(fan.Email, 2).Text, "takes the place of the seats")
		expect.Equal(t, "the first offer", fan.Order(offer.ID).Status, "cancelled")
		paid := fan.Pay(again.ID, "sandbox_ok").Want(200).Order()
		expect.Equal(t, "origin and tickets", []any{string(paid.Origin), len(paid.Tickets)}, []any{"box_office", 2})
		site.CatchUp()
		wantText(t, strings.Join(told(search(site, id, fan.Email).Case.Lines), "\n"), "by the box office")

		declined := site.Admin.Post(path, M{"email": fan.Email, "seat_ids": []string{"C-1-1"}, "reason": "one more"}).Want(201).Order()
		fan.Delete("/orders/" + declined.ID).Want(204)
		expect.Equal(t, "the artist's", allocationCounts(site, id)[2], "artist 20 18 0 2")
	})
}

func TestOnlyAnEmptyAllocationThatIsInNoPresaleIsRemoved(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := newClub(t, site).showID
		path := "/admin/events/" + id + "/allocations/"
		wantText(t, string(site.Admin.Delete(path+"artist").Want(409).Body), "allocation_in_use", "2 seats")
		site.Admin.Post(path+"artist/release", M{"reason": "settled"}).Want(200)
		wantText(t, string(site.Admin.Delete(path+"artist").Want(409).Body), "allocation_in_use", "the presale club")
		site.Admin.Patch("/admin/events/"+id, M{"presales": []M{}}).Want(200)
		site.Admin.Delete(path + "artist").Want(204)
		site.Admin.Delete(path+"artist").Refused(404, "not_found")
		site.Admin.Delete(path+"general").Refused(422, "invalid_request")
		expect.Equal(t, "allocations", len(allocationCounts(site, id)), 2)
	})
}

func TestPresalesThatHaveChangedSinceTheyWereReadAreNotOverwritten(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	first := nodetest.Start(t, c)
	path := "/admin/events/" + newClub(t, first).showID
	first.CatchUp()
	site := nodetest.Start(t, c) // it reads the presales from the views
	read := nodetest.As[staffapi.Overview](site.Admin.Get(path + "/overview").Want(200)).Show
	keep := func(n int, version string) M {
		return M{"presales": read.Presales[n : n+1], "presales_version": version}
	}

	ann := site.Admin.With("Idempotency-Key", "k")
	changed := nodetest.As[web.StaffShow](ann.Patch(path, keep(0, read.PresalesVersion)).Want(200))
	first.Admin.Patch(path, keep(1, read.PresalesVersion)).Refused(409, "presales_outdated")
	for _, version := range []string{read.PresalesVersion, changed.PresalesVersion} {
		expect.Equal(t, "after a retry", nodetest.As[web.StaffShow](ann.Patch(path, keep(0, version)).Want(200)).Presales, changed.Presales)
	}
	first.Admin.Patch(path, keep(1, changed.PresalesVersion)).Want(200)
}
