package commands_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
)

// unsteadyLog can be away, or store an append and lose the answer.
type unsteadyLog struct {
	*memlog.Log
	away, losesAnswers atomic.Bool
}

func (l *unsteadyLog) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	if l.away.Load() {
		return errors.New("the store is away")
	}
	if err := l.Log.Write(ctx, stream, head, decide); err != nil || !l.losesAnswers.Load() {
		return err
	}
	return errors.New("the answer was lost")
}

// counting is a node that counts. Its shows have one seat in each section, and the seats' ids count from 0.
type counting struct {
	*commands.Demand
	t       *testing.T
	log     *unsteadyLog
	listing show.Listing
	stop    func()
}

func startCounting(t *testing.T, log *unsteadyLog, sections int, label string) *counting {
	seats := make([]seating.Seat, sections)
	for n := range seats {
		seats[n] = seating.Seat{ID: fmt.Sprint(n), Section: fmt.Sprint(label, n), Row: "1", Number: "1", Category: label}
	}
	plan, err := seating.NewPlan(seats)
	expect.OK(t, err)
	c := &counting{Demand: commands.NewDemand(log, time.Now), t: t, log: log}
	c.listing.Plan, c.listing.Settings.Prices = plan, map[string]int64{label: 100}
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { c.Run(ctx) })
	c.stop = func() { cancel(); running.Wait(); c.Close() }
	t.Cleanup(c.stop)
	return c
}

func (c *counting) refuse(showID string, seatIDs ...string) {
	c.Count(&c.listing, show.Hold{OrderID: showID + ".x", Choice: show.Choice{SeatIDs: seatIDs}}, show.SeatsTaken)
}

func (c *counting) stored(showID string) (counts []demand.Count, requests int64) {
	for _, r := range c.log.Records(domain.DemandStreams.Stream(showID)) {
		fact, err := demand.Codec.Decode(r)
		expect.OK(c.t, err)
		counts = append(counts, fact.Event.(*demand.HoldsRefused).Counts...)
	}
	for _, count := range counts {
		requests += count.Requests
	}
	return counts, requests
}

func TestRefusalsAreAddedUpAndStoredWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, began := startCounting(t, &unsteadyLog{Log: memlog.New()}, 2, "S"), time.Now().UTC()
		c.refuse("gig", "0", "1")
		c.refuse("gig", "0")
		time.Sleep(time.Second)
		counts, _ := c.stored("gig")
		expect.Equal(t, "the counts", counts, []demand.Count{
			{Second: began, Wanted: demand.Wanted{Section: "S0", Category: "S", Price: 100}, Cause: show.SeatsTaken, Requests: 2, Seats: 2},
			{Second: began, Wanted: demand.Wanted{Section: "S1", Category: "S", Price: 100}, Cause: show.SeatsTaken, Seats: 1},
		})
	})
}

func TestANodeStoresUnderTenEventsASecondHoweverManyShowsRefuse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const shows, rounds = 30, 100
		c, began := startCounting(t, &unsteadyLog{Log: memlog.New()}, 1, "S"), time.Now()
		for range rounds {
			for n := range shows {
				c.refuse(fmt.Sprint(n), "0")
			}
			time.Sleep(100 * time.Millisecond)
		}
		bySecond := map[time.Duration]int{}
		for n := range shows {
			records := c.log.Records(domain.DemandStreams.Stream(fmt.Sprint(n)))
			expect.Equal(t, "each show has had its turns", len(records) >= 2, true)
			for _, r := range records {
				bySecond[r.At.Sub(began).Truncate(time.Second)]++
			}
		}
		for second, events := range bySecond {
			if events >= 10 {
				t.Errorf("%d events in the second from %s", events, second)
			}
		}
		c.stop()
		for n := range shows {
			_, requests := c.stored(fmt.Sprint(n))
			expect.Equal(t, "requests after a clean stop", requests, rounds)
		}
	})
}

func TestCountsOutlastAnOutageAndALostAnswerCountsOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := &unsteadyLog{Log: memlog.New()}
		nodes := []*counting{startCounting(t, log, 1, "S"), startCounting(t, log, 1, "S")}
		for _, fault := range []*atomic.Bool{&log.away, &log.losesAnswers} {
			fault.Store(true)
			for n := range 10 {
				nodes[n%2].refuse("gig", "0")
				time.Sleep(time.Second)
			}
			fault.Store(false)
			time.Sleep(5 * time.Second)
		}
		counts, requests := nodes[0].stored("gig")
		expect.Equal(t, "requests", requests, 20)
		expect.Equal(t, "counts, one for each second", len(counts), 20)
	})
}

func TestAFullNodeKeepsTheTotalsAndItsLargestEventsFit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const seconds = 11
		log := &unsteadyLog{Log: memlog.New()}
		c := startCounting(t, log, seating.MaxSections, strings.Repeat("<", seating.MaxLabelLength-4)) // six bytes each in JSON
		log.away.Store(true)
		for range seconds {
			for n := range seating.MaxSections {
				c.refuse("gig", fmt.Sprint(n))
			}
			time.Sleep(time.Second)
		}
		log.away.Store(false)
		c.stop()
		counts, requests := c.stored("gig")
		expect.Equal(t, "requests", requests, seconds*seating.MaxSections)
		expect.Equal(t, "counts", len(counts), 50_001)
		last := counts[len(counts)-1]
		expect.Equal(t, "the last", last, demand.Count{Second: last.Second, Cause: show.SeatsTaken, Coarse: true, Requests: 5000, Seats: 5000})
	})
}
