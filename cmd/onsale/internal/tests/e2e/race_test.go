package e2e

import (
	"fmt"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestAThousandFansRaceForOneSeat(t *testing.T) {
	for name, nodes := range map[string]int{"one node": 1, "two nodes that take no turns": 2} {
		t.Run(name, func(t *testing.T) {
			nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
				c.NoTurns = nodes > 1
				var sites []*nodetest.Site
				for range nodes {
					sites = append(sites, nodetest.Start(t, c))
				}
				id, fans := sites[0].CreateShow(nil), sites[0].Fans(1000)
				awaitShow(t, id, sites...)
				answers := atOnce(len(fans), func(i int) nodetest.Answer { return fans[i].On(sites[i%nodes]).Hold(id, "C-1-1") })
				expect.Equal(t, "answers", countStatuses(answers), map[int]int{201: 1, 409: 999})
			})
		})
	}
}

func awaitShow(t *testing.T, id string, sites ...*nodetest.Site) {
	t.Helper()
	for _, site := range sites {
		expect.Eventually(t, "every node knows the show", func() bool { return site.Public.Get("/events/"+id).Status == 200 })
	}
}

func TestOverlappingPairsOnTwoNodesGiveEachSeatOneOwner(t *testing.T) {
	for _, noTurns := range []bool{false, true} {
		t.Run(fmt.Sprint("no turns ", noTurns), func(t *testing.T) {
			nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
				c.NoTurns = noTurns
				sites := []*nodetest.Site{nodetest.Start(t, c), nodetest.Start(t, c)}
				id, fans := sites[0].CreateShow(M{"plan": nodetest.Plan(1, 41)}), sites[0].Fans(200)
				awaitShow(t, id, sites...)
				answers := atOnce(len(fans), func(i int) nodetest.Answer {
					a, b := fmt.Sprint("C-1-", i/2%40+1), fmt.Sprint("C-1-", i/2%40+2)
					if i%2 == 1 {
						a, b = b, a
					}
					return fans[i].On(sites[i%2]).Hold(id, a, b)
				})
				owners := map[string]string{}
				for _, a := range answers {
					if a.Status != 201 {
						a.Refused(409, "seats_taken")
						continue
					}
					order := a.Order()
					expect.Equal(t, "seats in an order", len(order.SeatIDs), 2)
					for _, seat := range order.SeatIDs {
						expect.Equal(t, "the earlier owner of "+seat, owners[seat], "")
						owners[seat] = order.ID
					}
				}
				for _, site := range sites {
					expect.Eventually(t, "each node's map shows exactly the winners' seats", func() bool {
						for seat, status := range site.Statuses(id) {
							if (status == "held") != (owners[seat] != "") {
								return false
							}
						}
						return len(owners) >= 28 // no fewer pairs leave 41 seats without a free pair
					})
				}
			})
		})
	}
}

func TestTheSameHoldFromManyTabsIsOneOrder(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fan := site.CreateShow(nil), site.Fan()
		answers := atOnce(5, func(int) nodetest.Answer { return fan.Hold(id, "C-1-1", "C-1-2") })
		first := answers[0].Want(201).Order()
		for _, a := range append(answers, fan.Hold(id, "C-1-2", "C-1-1")) {
			expect.Equal(t, "order", a.Want(201).Order(), first)
		}

		swapped := fan.MustHold(id, "C-1-2", "C-1-3")
		expect.Equal(t, "the deadline after a swap", swapped.HeldUntil, first.HeldUntil)
		expect.Equal(t, "the old order", fan.Order(first.ID).Status, "superseded")
		site.Fan().MustHold(id, "C-1-1")
		fan.Hold(id, "C-1-1").Refused(409, "seats_taken")
		expect.Equal(t, "the order after a refused swap", fan.Order(swapped.ID).Status, "held")
	})
}

// The race proves nothing unless some fans win it and some lose it. On a busy machine
// every request may come late, so it is run again with the requests further apart.
func TestPayingAsTheHoldLapsesEndsPaidOrUncharged(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	for spread := 100 * time.Millisecond; spread < 30*time.Second; spread *= 4 {
		paid, late := payAroundTheDeadline(t, site, spread)
		t.Logf("within %v of the deadline, %d fans paid and %d were late", spread, paid, late)
		if paid > 0 && late > 0 {
			return
		}
	}
	t.Error("no race had both a fan who paid and a fan who was late")
}

// payAroundTheDeadline has 100 fans pay at even steps, from spread before their holds
// lapse to spread after, and checks how each order ends.
func payAroundTheDeadline(t *testing.T, site *nodetest.Site, spread time.Duration) (paid, late int) {
	id, fans := site.CreateShow(M{"hold_seconds": 1 + int(spread.Seconds())}), site.Fans(100)
	orders := make([]string, len(fans))
	answers := atOnce(len(fans), func(i int) nodetest.Answer {
		held := fans[i].Hold(id, fmt.Sprintf("C-%d-%d", i/20+1, i%20+1)).Order()
		orders[i] = held.ID
		time.Sleep(time.Until(held.HeldUntil) + spread*time.Duration(i-50)/50)
		return fans[i].Pay(held.ID, "sandbox_ok")
	})
	for i, a := range answers {
		order := fans[i].Order(orders[i])
		if a.Status == 200 {
			paid++
			expect.Equal(t, "a paid order's seat", site.Statuses(id)[order.SeatIDs[0]], "sold")
			continue
		}
		late++
		a.Refused(410, "hold_expired")
		expect.Equal(t, "a late order", fmt.Sprint(order.Status, len(order.Tickets), order.LastPayment), "expired0")
	}
	return paid, late
}
