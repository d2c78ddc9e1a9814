package bench

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func BenchmarkDemand(b *testing.B) {
	const stadiums, contenders, requests, stride = 12, 20, 120_000, 50
	fmt.Printf("\nDemand in a stampede over HTTP: %d stadiums on one node, and %d fans want each pair\n", stadiums, contenders)
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	var ids []string
	for range stadiums {
		ids = append(ids, stadiumAt(b, site))
	}
	fans := withTokens(site, requests)
	figure("holds, of which 95% lose", overHTTP(b, site.URL, requests, clients, func(conn *crowd.Conn, i int) error {
		race := i / contenders
		status, answer, err := conn.Do(crowd.Request{
			Method: "POST", Path: "/events/" + ids[race%stadiums] + "/holds", Token: fans[i].Token, Body: []byte(holdBody(pairs()[race/stadiums*stride])),
		})
		if err == nil && status != 201 && status != 409 {
			err = fmt.Errorf("%d %s", status, answer)
		}
		return err
	}), "a second")
	expect.Eventually(b, "demand has every refusal", func() bool {
		_, refused := storedDemand(b, site, ids)
		return refused == requests-requests/contenders
	})
	times, _ := storedDemand(b, site, ids)
	most := 0
	for n, at := range times {
		end, _ := slices.BinarySearchFunc(times, at.Add(time.Second), time.Time.Compare)
		most = max(most, end-n)
	}
	under("the most events of demand in any second", float64(most), 10, "events")

	seats, err := readmodels.MapAt(b.Context(), site.Node.Log, ids[0], readmodels.Moment{Time: time.Now()})
	expect.OK(b, err)
	counts, hold := commands.NewDemand(nil, time.Now), show.Hold{OrderID: ids[0] + ".x"}
	figure("counting one lost race", 1e9/rate(b, 1_000_000, 1, func() func(int) error {
		return func(i int) error {
			hold.SeatIDs = pairs()[i%orders]
			counts.Count(&seats.Listing, hold, show.SeatsTaken)
			return nil
		}
	}), "ns")

	sold := stadiumAt(b, site)
	buyAll(b, site.URL, sold, site.Fans(orders))
	site.CatchUp()
	read := func(report string) float64 {
		began := time.Now()
		site.Admin.Get("/admin/events/" + sold + "/" + report).Want(200)
		return time.Since(began).Seconds() * 1000
	}
	figure("a sold-out stadium's demand, the first time", read("demand"), "ms")
	figure("  and after that", median(func() float64 { return read("demand") }), "ms")
	figure("  its funnel", median(func() float64 { return read("funnel") }), "ms")
}

// storedDemand returns when the shows' events of demand were stored, in order, and the requests that they count.
func storedDemand(b *testing.B, site *nodetest.Site, ids []string) (times []time.Time, refused int64) {
	for _, id := range ids {
		expect.OK(b, site.Node.Log.Read(b.Context(), domain.DemandStreams.Stream(id), 0, func(r domain.Record) error {
			fact, err := demand.Codec.Decode(r)
			if e, ok := fact.Event.(*demand.HoldsRefused); ok {
				for _, count := range e.Counts {
					refused += count.Requests
				}
			}
			times = append(times, r.At)
			return err
		}))
	}
	slices.SortFunc(times, time.Time.Compare)
	return times, refused
}

func BenchmarkExportOfALine(b *testing.B) {
	fmt.Printf("\nThe funnel and the places of a shuffled line of %d\n", fansInLine)
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	id, early := stadiumAt(b, site), site.Fan()
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"room": nodetest.M{}, "onsale_at": time.Now().Add(10 * time.Minute)}).Want(200)
	early.MustJoin(id)
	fillLine(b, site, id, fansInLine-1)
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"onsale_at": time.Now()}).Want(200)
	site.AwaitLine(id, "fans are called", func(s readmodels.Status) bool { return s.AdmittedUpTo > 0 })
	began := time.Now()
	funnel := nodetest.As[readmodels.Funnel](site.Admin.Get("/admin/events/" + id + "/funnel").Want(200))
	figure("the funnel, the first time", time.Since(began).Seconds()*1000, "ms")
	expect.Equal(b, "joined", funnel.Phases[0].Joined, fansInLine)
	site.CatchUp()
	site.Stop()

	args := []string{"export", "places", "--show", id, "--cursor-file", filepath.Join(b.TempDir(), "cursor")}
	whole := runExport(b, nodetest.Command(b, c, args...))
	expect.Equal(b, "lines", whole.lines, 1+fansInLine)
	figure(fmt.Sprintf("places: %d lines, %.0f MB", whole.lines, whole.megabytes), float64(whole.lines)/whole.seconds, "a second")
	under("  the command's peak memory", whole.peak, 150, "MB")
}
