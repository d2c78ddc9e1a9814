package e2e

import (
	"maps"
	"slices"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// openPresale describes a presale that is open and has a fast room. Fields in changes replace those.
func openPresale(id string, changes M, allocations ...string) M {
	p := M{"id": id, "opens_at": time.Now().Add(-time.Hour), "closes_at": time.Now().Add(time.Hour), "allocations": allocations, "room": M{"rate_per_second": 10_000}}
	maps.Copy(p, changes)
	return p
}

// phasedShow has a room, and three seats in each of two allocations and on general sale.
func phasedShow(onsaleIn time.Duration, presales ...M) M {
	return M{
		"plan":   "section,row,start,end,category\nA,1,1,3,Cheap\nB,1,1,3,Gold\nC,1,1,3,Gold\n",
		"prices": M{"Gold": 9500, "Cheap": 1000}, "onsale_at": time.Now().Add(onsaleIn), "room": M{"rate_per_second": 10_000},
		"allocations": M{"artist": M{"sections": []string{"A"}}, "cards": M{"sections": []string{"B"}}}, "presales": presales,
	}
}

// lettersFor returns the map as a client sees it.
func lettersFor(c *nodetest.Client, path string) (letters string) {
	for _, seat := range nodetest.As[web.SeatMap](c.Get(path).Want(200)).Seats {
		letters += seat.Status[:1]
	}
	return letters
}

func statusIn(site *nodetest.Site, id, presaleID string) readmodels.Status {
	return site.AwaitPhase(id, presaleID, "a status", func(readmodels.Status) bool { return true })
}

func wantLocked(fan *nodetest.Client, id string) {
	show := "/events/" + id
	_, socket := fan.Dial(id)
	for _, a := range []nodetest.Answer{
		fan.Join(id), fan.Get(show + "/queue"), fan.Delete(show + "/queue"), fan.Claim(id, "a ticket"), fan.Get(show + "/queue/challenge"),
		fan.Get(show + "/seats"), fan.Hold(id, "A-1-1"), socket,
	} {
		a.Refused(403, "presale_locked")
	}
}

func TestAnUnlockPlaceOrPassForOnePhaseOpensNoOther(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(phasedShow(-time.Hour, openPresale("club", nil, "artist"), openPresale("bank", nil, "cards")))
		fan := site.PresaleFans(id, "club", 1)[0]
		wantLocked(fan.In("bank"), id)
		fan.In("nobody").Join(id).Refused(404, "not_found")
		site.Public.In("nobody").Get("/events/"+id+"/queue/status").Refused(404, "not_found")
		fan.In("").Join(id+".bank").Refused(404, "not_found")
		site.Public.Get("/events/"+id+"./queue/status").Refused(404, "not_found")

		site.Admin.Post("/admin/events/"+id+"/presales/bank/invitations", M{"emails": []string{fan.Email}}).Want(201)
		phases, commitments := []string{"club", "bank", ""}, map[string]bool{}
		for _, own := range phases {
			fan.In(own).Get("/events/"+id+"/queue").Refused(404, "not_found")
			ticket, inside := fan.In(own).MustJoin(id).Ticket, fan.In(own).Enter(id)
			for _, other := range phases {
				if other != own {
					fan.In(other).Claim(id, ticket).Refused(403, "bad_ticket")
					wantShutOut(t, inside.In(other), id, "bad_pass")
					expect.Eventually(t, "the socket has gone", func() bool { return site.Node.Hub.Sockets() == 0 })
				}
			}
			status := site.AwaitPhase(id, own, "the fan is inside", func(s readmodels.Status) bool { return s.Inside == 1 })
			commitments[status.Commitment] = true
			want := map[string]string{"club": "aaabbbbbb", "bank": "bbbaaabbb", "": "bbbbbbaaa"}[own]
			expect.Equal(t, "the map of "+own, lettersFor(inside, "/events/"+id+"/seats"), want)
			inside.Hold(id, map[string]string{"club": "C-1-1", "bank": "A-1-1", "": "B-1-1"}[own]).Refused(409, "seats_taken")
		}
		expect.Equal(t, "different commitments", len(commitments), 3)
	})
}

func TestAPresalesSellOutLeavesTheGeneralRoomAndWaitlistUntouched(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(phasedShow(time.Hour, openPresale("club", M{"room": M{"capacity": 1, "rate_per_second": 10_000}}, "artist")))
		early := site.Fans(5)
		for _, fan := range early {
			fan.MustJoin(id)
		}
		listed := func() (sale readmodels.Sale) {
			for _, show := range nodetest.As[fanapi.Catalogue](site.Public.Get("/events?limit=1000").Want(200)).Shows {
				if show.ID == id && show.Sale != nil {
					sale = *show.Sale
				}
			}
			return sale
		}
		expect.Eventually(t, "the catalogue has the presale, and only the general sale's price", func() bool {
			sale := listed()
			return len(sale.Presales) == 1 && sale.Presales[0].State == "open" && *sale.FromPrice == 9500
		})
		before := streamOf(t, site, "line-"+id)

		members := site.PresaleFans(id, "club", 3)
		members[0].Enter(id).Buy(id, "A-1-1", "A-1-2")
		last := members[1].Enter(id).Buy(id, "A-1-3") // the room takes one fan, so the first has left by paying
		status := site.AwaitPhase(id, "club", "the presale has sold out", func(s readmodels.Status) bool { return s.SoldOut })
		expect.Equal(t, "the next phase is the general sale", status.Sale.NextPhase.Presale == "" && status.Sale.NextPhase.OpensAt.After(time.Now()), true)
		expect.Equal(t, "the presale's waitlist", status.Sale.Waitlist, readmodels.WaitlistClosed)
		expect.Eventually(t, "the catalogue says so", func() bool { return listed().Presales[0].State == "sold_out" })

		general := site.AwaitPhase(id, "", "the status says so", func(s readmodels.Status) bool { return s.Sale.Presales[0].State == "sold_out" })
		expect.Equal(t, "the general sale", []any{general.SoldOut, general.PassRequired, general.Joined, general.Shuffle == nil, general.Sale.Joining},
			[]any{false, true, 5, true, readmodels.JoinShuffled})
		for _, r := range streamOf(t, site, "line-"+id)[len(before):] {
			expect.Equal(t, "an event of the general line", r.Type, "DeadlinesPaused.v1") // its own admission may get there late
		}

		site.Admin.Patch("/admin/events/"+id, M{"onsale_at": time.Now()}).Want(200)
		expect.Equal(t, "fans shuffled", awaitCalled(site, id, 1).Shuffle.Size, 5)
		slices.SortFunc(early, func(a, b *nodetest.Client) int { return *b.MustJoin(id).Position - *a.MustJoin(id).Position })
		early[4].Enter(id).Buy(id, "C-1-1", "C-1-2", "C-1-3")
		awaitState(site, id, "sold_out")
		early[0].Post("/events/"+id+"/waitlist", M{"quantity": 1}).Want(201)
		site.Admin.With("Idempotency-Key", "back").Post("/admin/orders/"+last.ID+"/refunds", M{"reason": "asked"}).Want(201)
		members[2].Enter(id).Buy(id, "A-1-3")
		expect.Equal(t, "an offer", nodetest.As[fanapi.Waiting](early[0].Get("/events/"+id+"/waitlist").Want(200)).Offer == nil, true)
	})
}

func TestOverlappingPresalesOnTwoNodesSellASharedSeatOnce(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		one, two := nodetest.Start(t, c), nodetest.Start(t, c)
		id := one.CreateShow(phasedShow(time.Hour, openPresale("club", nil, "artist"), openPresale("bank", M{"room": nil}, "artist", "cards")))
		members, holders := one.PresaleFans(id, "club", 3), one.PresaleFans(id, "bank", 3)
		var fans []*nodetest.Client
		for i := range members {
			fans = append(fans, members[i].On(two).Enter(id).On(one), holders[i].On(two))
		}
		inClub, inBank := fans[0].Watch(id, "B", "A"), fans[1].Watch(id, "B", "A")
		expect.Equal(t, "section B in each", []string{string(inClub.Next("snapshot").Seats), string(inBank.Next("snapshot").Seats)}, []string{`"bbb"`, `"aaa"`})

		answers := atOnce(len(fans), func(i int) nodetest.Answer { return fans[i].Hold(id, "A-1-1") })
		expect.Equal(t, "statuses", countStatuses(answers), map[int]int{201: 1, 409: 5})
		inClub.Until("A-1-1", "held")
		inBank.Until("A-1-1", "held")
		expect.Equal(t, "the staff's map", one.Statuses(id)["A-1-1"], "held")
	})
}

func TestAPresaleGoesOnAfterARestartWithItsPlacesAndPasses(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(phasedShow(time.Hour, openPresale("club", M{"room": M{"capacity": 1, "rate_per_second": 10_000}}, "artist")))
		fans := site.PresaleFans(id, "club", 2)
		inside := fans[0].Enter(id)
		place := fans[1].MustJoin(id)
		inside.MustHold(id, "A-1-1")
		before := site.AwaitPhase(id, "club", "both have joined", func(s readmodels.Status) bool { return s.Joined == 2 && s.Left[1].Held == 1 })
		site.Stop()

		site = nodetest.Start(t, c)
		after := statusIn(site, id, "club")
		expect.Equal(t, "the status", []any{after.Commitment, after.Joined, after.Inside, after.Left}, []any{before.Commitment, 2, 1, before.Left})
		wantLocked(site.Fan().In("club"), id)
		expect.Equal(t, "the place", fans[1].On(site).MustJoin(id), place)
		inside.On(site).Buy(id, "A-1-1")
		fans[1].On(site).Enter(id).Buy(id, "A-1-2")
	})
}

func TestAPresaleThatClosesOrIsRemovedEndsItsSockets(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(phasedShow(-time.Hour, openPresale("club", nil, "artist"), openPresale("bank", nil, "cards")))
		member, holder, anyone := site.PresaleFans(id, "club", 1)[0].Enter(id), site.PresaleFans(id, "bank", 1)[0].Enter(id), site.Fan().Enter(id)
		inClub, inBank, outside := member.Watch(id, "A"), holder.Watch(id, "B"), anyone.Watch(id, "C")
		inClub.Next("snapshot")
		inBank.Next("snapshot")
		orders := []web.Order{member.MustHold(id, "A-1-1"), holder.MustHold(id, "B-1-1")}

		site.Admin.Patch("/admin/events/"+id, M{"presales": []M{openPresale("club", M{"closes_at": time.Now()}, "artist")}}).Want(200)
		expect.Equal(t, "why each ends", []string{inClub.Next("error").Code, inBank.Next("error").Code}, []string{"sales_closed", "not_found"})
		member.Hold(id, "A-1-2").Refused(409, "sales_closed")
		holder.Hold(id, "B-1-2").Refused(404, "not_found")
		site.AwaitPhase(id, "club", "it has ended", func(s readmodels.Status) bool { return s.Sale.Phase == readmodels.Ended })
		member.Pay(orders[0].ID, "sandbox_ok").Want(200)
		holder.Pay(orders[1].ID, "sandbox_ok").Want(200)
		anyone.MustHold(id, "C-1-1")
		outside.Until("C-1-1", "held")
	})
}

func TestAFanWhoHasNotUnlockedAPresaleCausesNoQuery(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		queries := nodetest.CountQueries(t, &c)
		site := nodetest.Start(t, c)
		id := site.CreateShow(phasedShow(time.Hour, openPresale("club", nil, "artist")))
		site.PresaleFans(id, "club", 1)
		fans := site.Fans(30)
		wantLocked(fans[0].In("club"), id)
		site.CatchUp()
		const idle = 1200 * time.Millisecond
		background, began := queries.During(func() { time.Sleep(idle) }), time.Now()
		counts := queries.During(func() {
			for _, fan := range fans {
				wantLocked(fan.In("club"), id)
			}
		})
		timers := 1 + int(time.Since(began)/idle)
		maps.DeleteFunc(counts, func(statement string, n int) bool {
			return statement == "-- ping" || background[statement] > 0 || n <= timers
		})
		expect.Equal(t, "statements", counts, map[string]int{})
		queries.Without(func() { wantLocked(fans[0].In("club"), id) })
		_, running := site.Node.Rooms.Lines.Waiting(id + ".club")
		expect.Equal(t, "the line's writer has started", running, false)
	})
}

func TestEachPhasesOpenMapFollowsAChangeOfThePlan(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		one, two := nodetest.Start(t, c), nodetest.Start(t, c)
		id := one.CreateShow(phasedShow(-time.Hour, openPresale("club", nil, "artist")))
		member, anyone := one.PresaleFans(id, "club", 1)[0].Enter(id), one.Fan().Enter(id)
		anyone.MustHold(id, "C-1-1")
		inClub, outside := member.On(two).Watch(id, "C"), anyone.Watch(id, "C")
		expect.Equal(t, "the first versions", []int{inClub.Next("snapshot").PlanVersion, outside.Next("snapshot").PlanVersion}, []int{1, 1})

		one.Admin.Post("/admin/events/"+id+"/seats", M{"reason": "the stage is settled", "plan": "section,row,start,end,category\nB,2,1,2,Gold\nC,2,1,2,Gold\n"}).Want(200)
		for watcher, want := range map[*nodetest.Watcher][]any{inClub: {2, 2, `"bbbbb"`, 0}, outside: {2, 2, `"haaaa"`, 4}} {
			news, snapshot, summary := watcher.Next("plan"), watcher.Next("snapshot"), watcher.Next("summary")
			expect.Equal(t, "what follows", []any{news.PlanVersion, snapshot.PlanVersion, string(snapshot.Seats), summary.Available["C"]}, want)
		}
		anyone.MustHold(id, "C-2-2")
		outside.Until("C-2-2", "held")
		two.AwaitPhase(id, "club", "the status has the new version", func(s readmodels.Status) bool { return s.PlanVersion == 2 })
	})
}
