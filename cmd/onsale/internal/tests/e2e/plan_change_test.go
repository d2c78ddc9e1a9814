package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"onsale/adapters/files/showfile"
	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

const rangeHeader = "section,row,start,end,category\n"

func TestAPlanChangesDuringASaleOnEveryNode(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id := site.CreateShow(M{"plan": nodetest.Plan(2, 2)})
		admin, public := "/admin/events/"+id, "/events/"+id
		buyer, holder, waiter := site.Fan(), site.Fan(), site.Fan()
		bought, held := buyer.Buy(id, "C-2-1", "C-2-2"), holder.MustHold(id, "C-1-1", "C-1-2")
		waiter.Post(public+"/waitlist", M{"quantity": 2}).Want(http.StatusCreated)
		before := nodetest.As[web.SeatMap](site.Admin.Get(admin + "/seats")).Version
		wantText(t, other.Public.Get(public+"/plan?version=1").Want(http.StatusOK).Header.Get("Cache-Control"), "max-age=3600")
		other.Public.Get(public+"/plan?version=2").Refused(http.StatusServiceUnavailable, "unavailable")

		more := M{"plan": rangeHeader + "C,1,3,4,Box\n", "reason": "the stage is smaller"}
		site.Admin.Post(admin+"/seats", more).Refused(422, "invalid_request")
		more["prices"] = M{"Box": 20_000}
		for range 2 {
			added := nodetest.As[staffapi.PlanChange](site.Admin.With("Idempotency-Key", "k").Post(admin+"/seats", more).Want(http.StatusOK))
			expect.Equal(t, "the change", []int{added.PlanVersion, added.Added, added.Capacity}, []int{2, 2, 6})
		}
		other.Admin.Post(admin+"/seats", more).Refused(http.StatusConflict, "seat_exists")
		other.Fan().Hold(id, "C-1-3").Refused(http.StatusConflict, "seats_taken") // the waitlist has it
		wantText(t, string(waiter.Get(public+"/waitlist").Want(http.StatusOK).Body), "C-1-3", "40000")

		other.Admin.Post(admin+"/seats/category", M{"sections": []string{"C"}, "category": "Box", "reason": "one price"}).Want(http.StatusOK)
		whole := M{"plan": rangeHeader + "Circle,1,1,4,Box\nCircle,2,1,2,Box\n", "dry_run": true}
		wantText(t, site.Admin.Post(admin+"/plan", whole).Refused(422, "invalid_request").Detail, "lacks 6 of the show's seats")
		whole["renames"] = []M{{"section": "C", "to": "Circle"}}
		dry := nodetest.As[staffapi.PlanChange](site.Admin.Post(admin+"/plan", whole).Want(http.StatusOK))
		expect.Equal(t, "the dry run", fmt.Sprint(dry.FromVersion, len(dry.Differences), dry.Differences[0].Seats, dry.Differences[0].Kind), "3 1 6labels")
		whole["dry_run"], whole["reason"], whole["from_version"] = false, "a typo", 2
		site.Admin.Post(admin+"/plan", whole).Refused(http.StatusConflict, "plan_outdated")
		whole["from_version"] = 3
		site.Admin.Post(admin+"/plan", whole).Want(http.StatusOK)

		expect.Eventually(t, "the other node has the plan", func() bool { return other.Public.Get(public+"/plan?version=4").Status == http.StatusOK })
		plan := nodetest.As[web.Geometry](other.Public.Get(public + "/plan"))
		expect.Equal(t, "the plan", []any{plan.Version, plan.Sections[0].Name, plan.Categories}, []any{4, "Circle", []string{"Box"}})
		expect.Equal(t, "the held price", holder.On(other).Pay(held.ID, "sandbox_ok").Want(http.StatusOK).Order().Amount, 19_000)
		ticket := buyer.On(other).Order(bought.ID).Tickets[0]
		expect.Equal(t, "the ticket", []string{ticket.SeatID, ticket.Section}, []string{"C-2-1", "Circle"})

		site.Stop()
		site = nodetest.Start(t, c)
		site.CatchUp()
		expect.Equal(t, "the capacity", nodetest.As[web.Show](site.Public.Get(public)).Capacity, 6)
		then := nodetest.As[web.SeatMap](site.Admin.Get(fmt.Sprint(admin, "/seats?at_version=", before)).Want(http.StatusOK))
		seat := then.Seats[2]
		expect.Equal(t, "the past", []any{then.PlanVersion, len(then.Seats), seat.Section, seat.Category, seat.Status}, []any{1, 4, "C", "Gold", "sold"})
		expect.Equal(t, "version 2", nodetest.As[web.Geometry](site.Admin.Get(admin+"/plan?version=2")).Categories, []string{"Gold", "Box"})
		timeline := nodetest.As[staffapi.TimelinePage](site.Admin.Get(admin + "/timeline").Want(http.StatusOK))
		expect.Equal(t, "the timeline", []any{timeline.Initial, len(timeline.Plans), timeline.Seats[:2]}, []any{"aabbaa", 4, []int32{4, 5}})
		wantText(t, string(site.Admin.Get(admin+"/seats/C-1-3/story").Want(http.StatusOK).Body), "added as C, row 1, seat 3", "the stage is smaller", "relabelled")
		wantText(t, nodetest.MustRun(t, c, "history", id, "C-2-1"), "category from Gold to Box", "one price")
		wantText(t, nodetest.MustRun(t, c, "export", "tickets", "--show", id), "C-2-1,Circle,2,1")
	})
}

func TestChangesThatRaceOnTwoNodesAllApplyAndKeptSeatsAreNeverOnSale(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		sites := []*nodetest.Site{nodetest.Start(t, c), nodetest.Start(t, c)}
		id := sites[0].CreateShow(nil)
		answers := make([]nodetest.Answer, 2)
		var racing sync.WaitGroup
		for n, allocation := range []string{"artist", "blocked"} {
			racing.Go(func() { // each takes several parts
				answers[n] = sites[n].Admin.Post("/admin/events/"+id+"/seats", M{
					"plan": fmt.Sprintf("%sX%d,1,1,1500,Gold\n", rangeHeader, n), "allocation": allocation, "reason": "more",
				})
			})
		}
		racing.Wait()
		for n, site := range sites {
			answers[n].Want(http.StatusOK)
			site.Fan().Hold(id, fmt.Sprintf("X%d-1-1500", 1-n)).Refused(http.StatusConflict, "seats_taken")
		}
		expect.Eventually(t, "the map has both", func() bool { return len(sites[0].Statuses(id)) == 3100 })
	})
}

func TestARecategorisedSeatNeitherGivesNorCostsAFanMoneyInAMove(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(M{"plan": rangeHeader + "C,1,1,4,Gold\nC,2,1,4,Silver\n", "prices": M{"Gold": 9500, "Silver": 4000}})
	gold, silver := site.Fan().Buy(id, "C-1-1"), site.Fan().Buy(id, "C-2-1")
	for seat, category := range map[string]string{"C-1-1": "Silver", "C-2-1": "Gold"} {
		site.Admin.Post("/admin/events/"+id+"/seats/category", M{"seat_ids": []string{seat}, "category": category, "reason": "sight lines"}).Want(http.StatusOK)
	}
	move := func(o web.Order, from, to string) nodetest.Answer {
		return site.Admin.Post("/admin/orders/"+o.ID+"/move", M{"from": []string{from}, "to": []string{to}, "reason": "asked"})
	}
	move(silver, "C-2-1", "C-1-2").Refused(http.StatusConflict, "dearer_seat")
	site.Admin.Patch("/admin/events/"+id, M{"prices": M{"Silver": 3000}}).Want(http.StatusOK)
	refunds := func(a nodetest.Answer) (sum int64) {
		for _, refund := range nodetest.As[staffapi.OrderRecord](a.Want(http.StatusOK)).Refunds {
			sum += refund.Amount
		}
		return sum
	}
	expect.Equal(t, "the refunds", []int64{refunds(move(silver, "C-2-1", "C-2-2")), refunds(move(gold, "C-1-1", "C-2-3"))}, []int64{0, 6500})
}

const presaleFile = `{id: tour, name: Tour, currency: EUR, time_zone: UTC, onsale_at: 2020-01-15 10:00, starts_at: 2100-06-01 20:00, plan: hall.csv,
	prices: {Gold: 1000}, allocations: {artist: {sections: [%s]}},
	presales: [{id: club, opens_at: 2020-01-13 10:00, closes_at: 2020-01-14 10:00, allocations: [artist]}]}`

func TestShowCreateFinishesWhatWasCutOffAndUpdateAppliesAChangedPlan(t *testing.T) {
	t.Parallel()
	c, dir := nodetest.Config(t), t.TempDir()
	site := nodetest.Start(t, c)
	writeFile(t, dir, "hall.csv", rangeHeader+"A,1,1,2,Gold\nB,1,1,2,Gold\n")
	file := writeFile(t, dir, "show.yaml", fmt.Sprintf(presaleFile, "A"))
	createWithoutSetup(t, c, file)
	site.Fan().Hold("tour", "B-1-1").Refused(http.StatusConflict, "sales_suspended")
	wantText(t, nodetest.Run(t, c, "show", "create", writeFile(t, dir, "other.yaml", strings.Replace(fmt.Sprintf(presaleFile, "A"), "Tour", "Other", 1))).Stderr, "suspended: false")
	wantText(t, nodetest.MustRun(t, c, "show", "create", file), "Created tour")
	wantText(t, nodetest.Run(t, c, "show", "create", file).Stderr, "exists already; update it")
	site.Fan().Buy("tour", "B-1-1")

	writeFile(t, dir, "hall.csv", rangeHeader+"Stalls,1,1,9,Gold\nB,1,1,3,Gold\n")
	writeFile(t, dir, "show.yaml", fmt.Sprintf(presaleFile, "Stalls"))
	wantText(t, nodetest.Run(t, c, "show", "update", file).Stderr, "lacks 2 of the show's seats", "--rename")
	update := []string{"show", "update", file, "--rename", "{section: A, to: Stalls}"}
	wantText(t, nodetest.MustRun(t, c, append(update, "--dry-run")...), "8 added", "and 3 more", "2 relabelled", "artist: 9 seats")
	site.Fan().Hold("tour", "B-1-3").Refused(422, "unknown_seat")
	wantText(t, nodetest.MustRun(t, c, update...), "version 2 of the plan", "Updated tour.")
	expect.Equal(t, "the same file again", nodetest.MustRun(t, c, "show", "update", file), "tour is already as the file describes it.\n")
	wantText(t, nodetest.Run(t, c, "history", "tour", "Stalls-1-2").Stderr, "has kept its id A-1-2")
	past := nodetest.MustRun(t, c, "history", "tour", "A-1-2")
	wantText(t, past, "kept for artist")
	wantNoText(t, "the history of an allocated seat", past, "blocked")
	site.Fan().Hold("tour", "Stalls-1-9").Refused(http.StatusConflict, "seats_taken")
	site.Fan().Buy("tour", "B-1-3")
}

// createWithoutSetup leaves a show as `show create` does if it dies before its last step.
func createWithoutSetup(t *testing.T, c node.Config, file string) {
	t.Helper()
	shows, err := showfile.Read(file)
	expect.OK(t, err)
	draft, _, err := shows[0].Draft()
	expect.OK(t, err)
	store, err := node.OpenStore(t.Context(), c.StoreConfig)
	expect.OK(t, err)
	defer func() { expect.OK(t, store.Close()) }()
	sales, meta := store.Sales(), domain.Meta{Actor: domain.StaffActor("command-line")}
	parts, create := draft.Commands("command-line")
	_, err = commands.Operate(t.Context(), sales, meta, draft.ID, parts[0])
	expect.OK(t, err)
	_, err = commands.Operate(t.Context(), sales, meta, draft.ID, create)
	expect.OK(t, err)
}
