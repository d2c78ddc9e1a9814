package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func choose(fan *nodetest.Client, showID string, choice M) nodetest.Answer {
	return fan.Post("/events/"+showID+"/holds", choice)
}

func bestOf(quantity int) M { return M{"best_available": M{"quantity": quantity}} }

func inThePit(quantity int) []M { return []M{{"section": "Pit", "quantity": quantity}} }

func pitFor(capacity int) []M {
	return []M{{"section": "Pit", "category": "Gold", "capacity": capacity}}
}

func countSeats(site *nodetest.Site, showID string) map[string]int {
	counts := map[string]int{}
	for _, status := range site.Statuses(showID) {
		counts[status]++
	}
	return counts
}

// seatsOwned returns the seats that an order has now.
func seatsOwned(site *nodetest.Site, orderID string) (seats []string) {
	order := nodetest.As[staffapi.OrderRecord](site.Admin.Get("/admin/orders/" + orderID).Want(200))
	if order.Status == "held" {
		return order.SeatIDs
	}
	for _, ticket := range order.Tickets {
		if !ticket.Void {
			seats = append(seats, ticket.SeatID)
		}
	}
	return seats
}

func TestEveryWayToGetASeatOnTwoNodesGivesItOneOwner(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c.NoTurns = true
		sites := []*nodetest.Site{nodetest.Start(t, c), nodetest.Start(t, c)}
		id := sites[0].CreateShow(M{"plan": nodetest.Plan(3, 41), "standing": pitFor(5), "late_payment": "review"})
		fans := sites[0].Fans(200)
		awaitShow(t, id, sites...)
		reviewed, paid := orderUnderReview(t, sites[0], id, "C-3-1", "C-3-2"), sites[0].Fan().Buy(id, "C-3-3", "C-3-4").ID

		answers := atOnce(len(fans), func(i int) nodetest.Answer {
			fan, admin := fans[i].On(sites[i%2]), sites[i%2].Admin
			pair := []string{fmt.Sprint("C-1-", i/2%40+1), fmt.Sprint("C-1-", i/2%40+2)}
			if i%2 == 1 {
				slices.Reverse(pair)
			}
			switch i / 2 % 9 {
			case 0:
				return choose(fan, id, bestOf(2))
			case 1:
				return choose(fan, id, M{"best_available": M{"quantity": 2, "allow_split": true}})
			case 2:
				return choose(fan, id, M{"seat_ids": pair[:1], "standing": inThePit(1)})
			case 3:
				return admin.Post("/admin/events/"+id+"/comps", M{"email": fan.Email, "seat_ids": pair, "reason": "press"})
			case 4:
				return admin.Post("/admin/orders/"+paid+"/move", M{"to": pair, "reason": "view"})
			case 5:
				return admin.Post("/admin/orders/"+reviewed+"/attach", M{"seat_ids": pair, "reason": "late"})
			case 6:
				return fan.Post("/events/"+id+"/waitlist", M{"quantity": 2})
			}
			return fan.Hold(id, pair...)
		})

		orders := map[string]bool{paid: true}
		for i, a := range answers {
			if a.Status == 409 {
				continue
			}
			expect.Equal(t, "a winner's status class", a.Status/100, 2)
			if orderID := a.Order().ID; orderID != "" {
				orders[orderID] = true
			} else if offer := placeOf(fans[i], id).Offer; offer != nil {
				orders[offer.ID] = true
			}
		}
		owners := map[string]string{}
		for orderID := range orders {
			seats := seatsOwned(sites[0], orderID)
			expect.Equal(t, "seats in an order", len(seats), 2)
			for _, seat := range seats {
				expect.Equal(t, "the earlier owner of "+seat, owners[seat], "")
				owners[seat] = orderID
			}
		}
		for _, site := range sites {
			expect.Eventually(t, "each node's map shows exactly the winners' seats", func() bool {
				for seat, status := range site.Statuses(id) {
					if (status != "available") != (owners[seat] != "") {
						return false
					}
				}
				return len(owners) > 41
			})
		}
	})
}

func TestTwoTogetherNeverSitAcrossTheAisle(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		rows := append(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""), "AA", "AB")
		var lines, inOrder []string
		for _, row := range rows {
			for n := 1; n <= 12; n++ {
				lines = append(lines, fmt.Sprintf("C,%s,%d,Gold,%s", row, n, map[bool]string{true: "yes"}[n == 5]))
				inOrder = append(inOrder, fmt.Sprintf("C-%s-%d", row, n))
			}
		}
		slices.Sort(lines)
		site := nodetest.Start(t, c)
		id := site.CreateShow(M{"plan": "section,row,seat,category,aisle_after\n" + strings.Join(lines, "\n")})
		fans := site.Fans(len(rows)*5 + 1) // five pairs fit a row that is parted 5 and 7
		var listed []string
		for _, seat := range nodetest.As[web.SeatMap](fans[0].Get("/events/" + id + "/seats").Want(200)).Seats {
			listed = append(listed, seat.ID)
		}
		expect.Equal(t, "plan order", listed, inOrder)

		for _, a := range atOnce(len(fans)-1, func(i int) nodetest.Answer { return choose(fans[i+1], id, bestOf(2)) }) {
			order := a.Want(201).Order()
			first := slices.Index(inOrder, order.SeatIDs[0])
			if !order.Together || order.SeatIDs[1] != inOrder[first+1] || first%12 == 4 || first%12 == 11 {
				t.Errorf("%v are no neighbours", order.SeatIDs)
			}
		}
		choose(fans[0], id, bestOf(2)).Refused(409, "no_seats_match")
		apart := choose(fans[0], id, M{"best_available": M{"quantity": 2, "allow_split": true}}).Want(201).Order()
		expect.Equal(t, "a split party sits together", apart.Together, false)
	})
}

func TestAThousandFansGetExactlyAHundredStandingPlaces(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(M{"plan": "", "standing": pitFor(100)}), site.Fans(1000)
		answers := atOnce(len(fans), func(i int) nodetest.Answer { return choose(fans[i], id, M{"standing": inThePit(1)}) })
		expect.Equal(t, "answers", countStatuses(answers), map[int]int{201: 100, 409: 900})
		expect.Equal(t, "places", countSeats(site, id), map[string]int{"held": 100})
		choose(site.Fan(), id, M{"standing": inThePit(1)}).Refused(409, "standing_full")

		id = site.CreateShow(M{"standing": pitFor(3)})
		mixed := M{"best_available": M{"quantity": 1}, "standing": inThePit(2)}
		order := fans[0].Pay(choose(fans[0], id, mixed).Want(201).Order().ID, "sandbox_ok").Want(200).Order()
		expect.Equal(t, "which tickets stand", []bool{order.Tickets[0].Standing, order.Tickets[1].Standing, order.Tickets[2].Standing}, []bool{false, true, true})
		choose(fans[1], id, mixed).Refused(409, "standing_full")
		expect.Equal(t, "seats after a refused mixed order", countSeats(site, id), map[string]int{"sold": 3, "available": 100})
		site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"seat_ids": order.SeatIDs[1:2], "reason": "ill"}).Want(201)
		choose(fans[1], id, mixed).Want(201)
		sold := []string{"SeatsHeld", "PaymentStarted", "TicketsIssued"}
		expect.Equal(t, "the kept place's history", history(site, id, order.SeatIDs[2]), sold)
		expect.Equal(t, "the refunded place's history", history(site, id, order.SeatIDs[1]), append(sold, "RefundOrdered", "SeatsHeld"))
	})
}

func TestWheelchairPlacesAreKeptUntilTheOperatorReleasesThem(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(M{"plan": "section,row,seat,category,access\n" +
			"C,1,1,Gold,wheelchair\nC,1,2,Gold,companion\nC,2,1,Gold,wheelchair\nC,2,2,Gold,companion\nC,3,1,Gold,\n"})
		user, other := site.Fan(), site.Fan()
		other.Hold(id, "C-1-1").Refused(409, "accessible_seat")
		choose(other, id, bestOf(2)).Refused(409, "no_seats_match")
		choose(user, id, M{"seat_ids": []string{"C-1-2"}, "wheelchair": true}).Refused(409, "accessible_seat")
		held := choose(user, id, M{"best_available": M{"quantity": 2}, "wheelchair": true}).Want(201).Order()
		tickets := user.Pay(held.ID, "sandbox_ok").Want(200).Order().Tickets
		expect.Equal(t, "tickets", fmt.Sprint(held.SeatIDs, tickets[0].Access, " ", tickets[1].Access), "[C-1-1 C-1-2]wheelchair companion")

		site.Admin.Post("/admin/events/"+id+"/seats/release-accessible", nil).Want(200)
		expect.Equal(t, "seats after the release", choose(other, id, bestOf(2)).Want(201).Order().SeatIDs, []string{"C-2-1", "C-2-2"})
	})
}
