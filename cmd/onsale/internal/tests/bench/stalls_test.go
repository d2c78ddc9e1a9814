package bench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

const hallCategories = 12

// createHall puts a show on sale whose rows of 20 seats go through 12 categories, five rows of each at a time.
func createHall(b *testing.B, sales *commands.Sales, size int) (id string, plan *seating.Plan) {
	seats, prices := make([]seating.Seat, size), map[string]int64{}
	for i := range seats {
		row := i / 20
		category := fmt.Sprint("c", row/5%hallCategories)
		seats[i] = seating.Seat{
			Section: fmt.Sprint(row / 25), Row: fmt.Sprint(row % 25), Number: fmt.Sprint(i % 20), Category: category,
			X: float64(row/25%10*25 + i%20), Y: float64(row/250*30 + row%25),
		}
		prices[category] = int64(1000 * (1 + row/5%hallCategories))
	}
	plan, err := seating.NewPlan(seats)
	expect.OK(b, err)
	draft, err := show.NewDraft(fmt.Sprint("hall", shows.Add(1)), show.Changes{
		Name: new("Hall"), Currency: new("EUR"), TimeZone: new("UTC"), OnsaleAt: new(time.Now().Add(-time.Hour)), StartsAt: new(time.Now().AddDate(0, 1, 0)), Prices: prices,
	}, plan, seating.Selection{})
	expect.OK(b, err)
	_, err = sales.Create(b.Context(), bySystem, draft, "")
	expect.OK(b, err)
	return draft.ID, plan
}

var bySystem = domain.Meta{Actor: domain.System}

func holdPair(ctx context.Context, sales *commands.Sales, id string, plan *seating.Plan, n int) error {
	seats := []string{plan.Seats[2*n].ID, plan.Seats[2*n+1].ID}
	_, err := sales.Hold(ctx, bySystem, show.Hold{OrderID: fmt.Sprint(id, ".o", n), FanID: uuid.NewString(), Choice: show.Choice{SeatIDs: seats}})
	return err
}

// cpuSeconds is the processor time that this process takes over some work. The database is another process.
func cpuSeconds(b *testing.B, work func()) float64 {
	used := func() float64 {
		var usage syscall.Rusage
		expect.OK(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
	}
	runtime.GC()
	before := used()
	work()
	return used() - before
}

func openSales(b *testing.B) *commands.Sales {
	store, err := node.OpenStore(b.Context(), nodetest.Config(b).StoreConfig)
	expect.OK(b, err)
	b.Cleanup(func() { expect.OK(b, store.Close()) })
	return store.Sales()
}

func BenchmarkVariedWaitlist(b *testing.B) {
	const size, parties, releases = 50_000, 4400, 1000
	fmt.Println("\nFreeing 2,000 of 50,000 seats to 4,400 parties with 1 to 8 seats and up to four of 12 categories, through the writer")
	ctx, sales, r := b.Context(), openSales(b), rand.New(rand.NewPCG(1, 1))
	free := func(waiting int) float64 {
		id, plan := createHall(b, sales, size)
		rate(b, size/2, clients, func() func(int) error { return func(n int) error { return holdPair(ctx, sales, id, plan, n) } })
		for n := range waiting {
			party := show.Party{Quantity: 1 + r.IntN(8)}
			for _, category := range r.Perm(hallCategories)[:r.IntN(5)] {
				party.Categories = append(party.Categories, plan.Categories[category])
			}
			_, err := commands.AskWaitlist(ctx, sales, bySystem, id, show.JoinWaitlist{FanID: uuid.NewString(), OrderID: fmt.Sprint(id, ".w", n), Party: party})
			if domain.CodeOf(err) != show.WaitlistFull {
				expect.OK(b, err)
			}
		}
		freed := r.Perm(size / 2)
		took := cpuSeconds(b, func() {
			rate(b, releases, 16, func() func(int) error {
				return func(n int) error { return sales.Release(ctx, bySystem, fmt.Sprint(id, ".o", freed[n])) }
			})
		})
		left, err := commands.Operate(ctx, sales, bySystem, id, show.ReadStock{})
		if err != nil || waiting > 0 && left.Free > releases {
			b.Fatalf("%d freed seats were not offered (error: %v)", left.Free, err)
		}
		return took
	}
	without, with := free(0), free(parties)
	figure("with nobody waiting", without, "CPU-s")
	under("with the offers that it leads to", with, 0.5, "CPU-s")
	figure("  to nobody waiting", with/without, "times")
}

func BenchmarkRefusedHolds(b *testing.B) {
	const holds = 4000
	fmt.Println("\nHolds beside one fan who sends refused ones in turn, all different and with no rate limit, through the writer")
	ctx, sales := b.Context(), openSales(b)
	for _, size := range []int{seating.MaxSeats / 10, seating.MaxSeats} {
		id, plan := createHall(b, sales, size)
		taken := size / 10 / 2 // pairs, from the front
		rate(b, taken, clients, func() func(int) error { return func(n int) error { return holdPair(ctx, sales, id, plan, n) } })
		// Each refusal has the show look for alternatives, of another size or in other categories.
		r, fan := rand.New(rand.NewPCG(1, 1)), uuid.NewString()
		refused := func() error {
			c := show.Hold{OrderID: id + ".refused", FanID: fan}
			for _, category := range r.Perm(hallCategories)[:1+r.IntN(8)] {
				c.SeatIDs = append(c.SeatIDs, plan.Seats[category*100].ID)
			}
			if _, err := sales.Hold(ctx, bySystem, c); domain.CodeOf(err) != show.SeatsTaken {
				return fmt.Errorf("a hold of taken seats gave %w", err)
			}
			return nil
		}
		sell := func(beside func() error) float64 {
			var over atomic.Bool
			var other errgroup.Group
			other.Go(func() (err error) {
				for beside != nil && err == nil && !over.Load() {
					err = beside()
				}
				return err
			})
			got := rate(b, holds/2, 16, func() func(int) error { return func(n int) error { return holdPair(ctx, sales, id, plan, taken+n) } })
			over.Store(true)
			expect.OK(b, other.Wait())
			taken += holds / 2
			return got
		}
		slower := median(func() float64 { return sell(nil) / sell(refused) })
		under(fmt.Sprintf("a hold's time at %d seats, to that without the fan", size), slower, 1.5, "times")
	}
}
