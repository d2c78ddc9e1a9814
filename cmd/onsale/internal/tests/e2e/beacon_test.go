package e2e

import (
	"encoding/hex"
	"slices"
	"testing"
	"time"

	"onsale/adapters/drand/drandtest"
	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func awaitBeacon(site *nodetest.Site, id, presaleID, state string) readmodels.Status {
	return site.AwaitPhase(id, presaleID, "the round is "+state, func(s readmodels.Status) bool { return s.Beacon != nil && s.Beacon.State == state })
}

func seedOf(t *testing.T, text string) line.Seed {
	raw, err := hex.DecodeString(text)
	expect.OK(t, err)
	return line.Seed(raw)
}

func TestALineWaitsForItsRoundThroughAPostponementAndARestartOnTwoNodes(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		beacon := nodetest.WithBeacon(t, &c)
		first := nodetest.Start(t, c)
		room := M{"rate_per_second": 10_000, "beacon": true}
		show := phasedShow(0, openPresale("club", M{"opens_at": beacon.At(-time.Hour), "room": room}, "artist"))
		show["room"], show["onsale_at"] = room, beacon.At(-90*time.Minute)
		id := first.CreateShow(show)
		fans := map[string][]*nodetest.Client{"": first.Fans(9), "club": first.PresaleFans(id, "club", 9)}
		join := func(site *nodetest.Site, from, to int) {
			for _, phase := range fans {
				for _, fan := range phase[from:to] {
					fan.On(site).MustJoin(id)
				}
			}
		}
		join(first, 0, 4)
		first.Admin.Patch("/admin/events/"+id, M{"onsale_at": beacon.At(-time.Hour)}).Want(200)
		beacon.SetClock(-80*time.Minute, first)
		join(first, 4, 8)
		expect.Equal(t, "the beacon before the postponed on-sale", first.LineStatus(id).Beacon, nil)

		beacon.SetClock(-time.Hour, first)
		for phase := range fans {
			status := awaitBeacon(first, id, phase, "waiting")
			expect.Equal(t, "the shuffle, joining and the size while the round is awaited",
				[]any{status.Shuffle == nil, status.Sale.Joining, status.Beacon.Size, status.Beacon.DueAt}, []any{true, readmodels.JoinInOrder, 8, beacon.At(0)})
			wantText(t, status.Beacon.Checkpoint, "\njoined 8\nsize 8\nround 1\n\n— onsale ")
		}
		join(first, 8, 9)
		expect.Equal(t, "requests before the round is due", beacon.Asked(), 0)
		first.Stop()

		beacon.SetClock(time.Minute) // a line that nobody served still gets its round
		sites := []*nodetest.Site{nodetest.Start(t, c), nodetest.Start(t, c)}
		signature, _ := hex.DecodeString(drandtest.Published[1])
		for phase, inLine := range fans {
			statusIn(sites[0], id, phase)
			status := awaitBeacon(sites[1], id, phase, "drawn")
			expect.Equal(t, "the other node's shuffle", awaitBeacon(sites[0], id, phase, "drawn").Shuffle, status.Shuffle)
			seed := seedOf(t, status.Shuffle.CommittedSeed)
			expect.Equal(t, "the commitment and the key", []string{seed.Commitment(), seed.Mixed(1, signature).String()}, []string{status.Commitment, status.Shuffle.Seed})
			// A client that knows nothing of the beacon goes by the shuffle's seed and size.
			shuffle := line.NewShuffle(seedOf(t, status.Shuffle.Seed), status.Shuffle.Size)
			for i, fan := range inLine {
				expect.Equal(t, "a position", *fan.On(sites[i%2]).MustJoin(id).Position, shuffle.Position(i+1))
			}
			expect.Equal(t, "the position of the fan who joined meanwhile", shuffle.Position(9), 9)
			inLine[shuffle.Number(1)-1].On(sites[0]).Enter(id)
		}
	})
}

func TestALineAsksAgainForALateRoundAndGivesUpAForgedOne(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	beacon := nodetest.WithBeacon(t, &c)
	site := nodetest.Start(t, c)
	start := func(onsale time.Duration) (string, *nodetest.Client) {
		id, fan := roomShow(site, M{"beacon": true}, M{"onsale_at": beacon.At(onsale)}), site.Fan()
		fan.MustJoin(id)
		return id, fan
	}
	forged, fan := start(-time.Hour)
	late, _ := start(-10 * time.Second)
	beacon.Answer(1, drandtest.Published[2])
	beacon.SetClock(-time.Hour, site)
	awaitBeacon(site, forged, "", "waiting")
	beacon.SetClock(-10*time.Second, site)
	awaitBeacon(site, late, "", "waiting")
	beacon.SetClock(0, site)

	status := awaitBeacon(site, forged, "", "missed")
	expect.Equal(t, "the key's hash", seedOf(t, status.Shuffle.Seed).Commitment(), status.Commitment)
	wantText(t, nodetest.As[fanapi.Place](fan.Get("/events/"+forged+"/queue").Want(200)).Proof, "\nround 1\nbeacon none\nseed "+status.Shuffle.Seed)
	wantText(t, nodetest.MustRun(t, c, "audit", forged), "round 1 was NOT used", "passed")

	expect.Eventually(t, "the other line has asked in vain", func() bool { return beacon.Asked() > 2 })
	beacon.Answer(1, drandtest.Published[1])
	awaitBeacon(site, late, "", "drawn")
}

func TestTheBeaconIsSetThroughTheAPIAndFilesButNotOnAServerWithoutOne(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	without := nodetest.Start(t, c)
	id, on := without.CreateShow(phasedShow(time.Hour, openPresale("club", nil, "artist"))), M{"beacon": true}
	path := "/admin/events/" + id
	for _, a := range []nodetest.Answer{
		without.Admin.Post("/admin/events", nodetest.ShowBody(M{"room": on})),
		without.Admin.Post("/admin/events", nodetest.ShowBody(phasedShow(time.Hour, openPresale("club", M{"room": on}, "artist")))),
		without.Admin.Patch(path, M{"room": on}), without.Admin.Patch(path+"/room", on), without.Admin.In("club").Patch(path+"/room", on),
	} {
		wantText(t, a.Refused(422, "invalid_request").Detail, "--beacon-url")
	}

	c.BeaconURL = drandtest.Start(t).URL
	with := nodetest.Start(t, c)
	wantSet := func(what string, general, presale bool) {
		t.Helper()
		expect.Eventually(t, what, func() bool {
			show := nodetest.As[web.Show](with.Public.Get("/events/" + id).Want(200))
			return slices.Equal([]bool{show.Room.Beacon, show.Presales[0].Room.Beacon}, []bool{general, presale})
		})
	}
	with.Admin.In("club").Patch(path+"/room", on).Want(200)
	wantSet("the presale alone has the beacon", false, true)
	changeRoom(with, id, on)
	changeRoom(without, id, M{"capacity": 5})
	wantSet("another change leaves it", true, true)
	changeRoom(without, id, M{"beacon": false})
	wantSet("any server can take it back", false, true)

	out := nodetest.Run(t, c, "show", "update", writeFile(t, t.TempDir(), "show.yaml", "id: "+id+"\nroom: {beacon: yes}\n"))
	wantText(t, out.Stdout+out.Stderr, "shuffled with a round of the public beacon", "warning: room.beacon needs every server")
	wantSet("a show file sets it", true, true)
}
