package e2e

import (
	"maps"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// roomShow creates a show with a waiting room, whose rate is no limit unless room says so.
func roomShow(site *nodetest.Site, room, changes M) string {
	settings, body := M{"rate_per_second": 10_000}, M{}
	maps.Copy(settings, room)
	maps.Copy(body, changes)
	body["room"] = settings
	return site.CreateShow(body)
}

func awaitCalled(site *nodetest.Site, id string, position int) readmodels.Status {
	return site.AwaitLine(id, "the position is called", func(s readmodels.Status) bool { return s.AdmittedUpTo >= position })
}

func awaitState(site *nodetest.Site, id, state string) readmodels.Status {
	return site.AwaitLine(id, "the line is "+state, func(s readmodels.Status) bool { return s.State == state })
}

func changeRoom(site *nodetest.Site, id string, changes M) {
	site.Admin.Patch("/admin/events/"+id+"/room", changes).Want(200)
}

func streamOf(t *testing.T, site *nodetest.Site, stream string) (records []domain.Record) {
	t.Helper()
	err := site.Node.Log.Read(t.Context(), stream, 0, func(r domain.Record) error {
		records = append(records, r)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return records
}

// mostInside replays a line, and returns the most fans that it ever had inside.
func mostInside(t *testing.T, site *nodetest.Site, id string) (most int) {
	t.Helper()
	l := line.New()
	for _, r := range streamOf(t, site, "line-"+id) {
		fact, err := line.Codec.Decode(r)
		if err != nil || l.Apply(fact.Event, r.At) != nil {
			t.Fatalf("version %d cannot be folded (error: %v)", r.Version, err)
		}
		most = max(most, l.Summary(r.At).Inside)
	}
	return most
}

func TestNoShowsMakeWayAndALatecomerGetsTheNextSlot(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := roomShow(site, M{"capacity": 10}, nil), site.Fans(31)
		seats := nodetest.As[web.SeatMap](site.Admin.Get("/admin/events/" + id + "/seats").Want(200)).Seats
		tickets := make([]string, len(fans))
		for i, fan := range fans {
			place := fan.MustJoin(id)
			expect.Equal(t, "position", *place.Position, i+1)
			tickets[i] = place.Ticket
		}
		for i := range 10 {
			fans[i] = fans[i].Enter(id)
		}
		fans[10].Claim(id, tickets[10]).Refused(403, "not_your_turn")

		// Only 11 to 20 get a short call, so that no slow machine makes others late.
		site.Admin.Post("/admin/events/"+id+"/room/pause", nil).Want(200)
		for i := range 10 {
			fans[i].Buy(id, seats[i].ID)
		}
		site.AwaitLine(id, "1 to 10 have left", func(s readmodels.Status) bool { return s.Inside == 0 })
		changeRoom(site, id, M{"claim_seconds": 2})
		site.Admin.Post("/admin/events/"+id+"/room/resume", nil).Want(200)
		awaitCalled(site, id, 20)
		changeRoom(site, id, M{"claim_seconds": 120})
		for i := 20; i < 30; i++ {
			fans[i] = fans[i].Enter(id)
		}

		fans[10].Claim(id, tickets[10]).Refused(403, "not_your_turn")
		fans[20].Buy(id, seats[20].ID)
		fans[10].Enter(id).MustHold(id, seats[10].ID)
		fans[30].Claim(id, tickets[30]).Refused(403, "not_your_turn")
		expect.Equal(t, "the most inside", mostInside(t, site, id), 10)
	})
}

func TestEarlyJoinersAreShuffledAndPostponingRevealsNothing(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := roomShow(site, M{"capacity": 1}, M{"onsale_at": time.Now().Add(time.Hour)}), site.Fans(21)
		moveOnsale := func(to time.Time) { site.Admin.Patch("/admin/events/"+id, M{"onsale_at": to}).Want(200) }
		places := make([]fanapi.Place, 20)
		for i := range 10 {
			places[i] = fans[i].MustJoin(id)
		}
		commitment := site.AwaitLine(id, "10 have joined", func(s readmodels.Status) bool { return s.Joined == 10 }).Commitment

		planned := time.Now().Add(2 * time.Second)
		moveOnsale(planned)
		moveOnsale(planned.Add(time.Hour))
		expect.Eventually(t, "the planned on-sale has gone by", func() bool { return time.Since(planned) > 300*time.Millisecond })
		for i := range places {
			if place := fans[i].MustJoin(id); i < 10 {
				expect.Equal(t, "the place after postponing", place, places[i])
			} else {
				places[i] = place
			}
			expect.Equal(t, "the place", places[i], fanapi.Place{Ticket: places[i].Ticket, Number: i + 1})
		}
		fans[0].Claim(id, places[0].Ticket).Refused(403, "not_your_turn")
		status := site.LineStatus(id)
		expect.Equal(t, "state, commitment and shuffle", []any{status.State, status.Commitment, status.Shuffle}, []any{"before_sale", commitment, (*readmodels.Shuffle)(nil)})
		for _, r := range streamOf(t, site, "line-"+id)[1:] {
			expect.Equal(t, "an event before the on-sale", r.Type, "FansJoined.v1")
		}

		moveOnsale(time.Now())
		expect.Equal(t, "a later joiner's position", *fans[20].MustJoin(id).Position, 21)
		seed, err := site.Node.Rooms.Seeds.Seed(t.Context(), id)
		expect.Equal(t, "the seed's hash", []any{seed.Commitment(), err}, []any{commitment, nil})
		expect.Equal(t, "the shuffle", *awaitCalled(site, id, 1).Shuffle, readmodels.Shuffle{Seed: seed.String(), Size: 20})
		for i, place := range places {
			position := *fans[i].MustJoin(id).Position
			expect.Equal(t, "position", position, line.NewShuffle(seed, 20).Position(place.Number))
			expect.Equal(t, "let in with the first ticket", fans[i].Claim(id, place.Ticket).Status == 200, position == 1)
		}
	})
}

func TestLineTakesNobodyBeforeItOpens(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := roomShow(site, M{"opens_at": time.Now().Add(time.Hour)}, M{"onsale_at": time.Now().Add(2 * time.Hour)}), site.Fan()
	fan.Join(id).Refused(409, "line_not_open")
	fan.Join("nothing").Refused(404, "not_found")
	site.Public.Join(id).Refused(401, "unauthenticated")
	changeRoom(site, id, M{"opens_at": time.Now().Add(-time.Second)})
	expect.Equal(t, "number", fan.MustJoin(id).Number, 1)
}

func TestTwoNodesAndARestartLoseNoPlaceAndKeepOneCapacity(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		const n, capacity = 120, 7
		stays, crashes := nodetest.Start(t, c), nodetest.Serve(t, c)
		id, fans := roomShow(stays, M{"capacity": capacity}, nil), stays.Fans(n)
		expect.Eventually(t, "both nodes know the show", func() bool { return crashes.Public.Get("/events/"+id).Status == 200 })

		// Each fan joins on both nodes at once, and one is killed on its 30th answer.
		answered := make(chan struct{}, n)
		answers := atOnce(2*n+1, func(i int) nodetest.Answer {
			switch {
			case i == 2*n:
				for range 30 {
					<-answered
				}
				crashes.Kill()
				return nodetest.Answer{}
			case i%2 == 0:
				defer func() { answered <- struct{}{} }()
				return fans[i/2].On(crashes.Site).Join(id)
			}
			return fans[i/2].Join(id)
		})
		sites := []*nodetest.Site{stays, nodetest.Serve(t, c).Site}
		byNumber := map[int]*nodetest.Client{}
		for i, fan := range fans {
			place := fan.On(sites[1]).MustJoin(id)
			expect.Equal(t, "the place on the node that stayed", answers[2*i+1].Want(200).Place(), place)
			if answers[2*i].Err == nil {
				expect.Equal(t, "the place on the node that crashed", answers[2*i].Want(200).Place(), place)
			}
			byNumber[place.Number] = fan
		}
		expect.Equal(t, "different numbers", len(byNumber), n)

		seats := nodetest.As[web.SeatMap](stays.Admin.Get("/admin/events/" + id + "/seats").Want(200)).Seats
		for i := range 2 * capacity {
			byNumber[i+1].On(sites[i%2]).Enter(id).Buy(id, seats[i].ID)
		}
		for _, site := range sites {
			status := awaitCalled(site, id, 3*capacity)
			expect.Equal(t, "joined, called and inside", []int{status.Joined, status.AdmittedUpTo, status.Inside}, []int{n, 3 * capacity, capacity})
		}
		expect.Equal(t, "the most inside", mostInside(t, stays, id), capacity)
	})
}
