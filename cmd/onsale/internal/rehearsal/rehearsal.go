// Package rehearsal plays a whole on-sale against a server and a database of its
// own, both on this machine and both thrown away afterwards.
package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"onsale/adapters/postgres/embedded"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/report"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/money"
	"onsale/domain/show"
	"onsale/projections/audit"
)

// Script is what to play. Its times are real ones, which Speed then compresses.
type Script struct {
	Show        show.Draft
	Fans        int // on general sale
	PresaleFans int // in each presale
	Seed        uint64
	Speed       float64
	Behaviour   crowd.Behaviour

	JoinsPerSecond float64
	PollsPerSecond float64       // that are sent to the server
	Limit          time.Duration // of the sale, on the clock
	Rest           time.Duration // to watch the server for afterwards

	PostgresBin string
	// Progress receives a sample, about once a second.
	Progress func(phase string, s report.Sample)
}

var operator = domain.Meta{Actor: domain.StaffActor("rehearsal")}

// Run plays the script. What goes wrong in the sale is in the report's Problems; an
// error means that there was no sale to report on.
func Run(ctx context.Context, script Script) (r *report.Report, err error) {
	dir, err := os.MkdirTemp("", "onsale-rehearsal-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	database, err := embedded.Start(ctx, dir, embedded.Options{Bin: script.PostgresBin})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, database.Close()) }()
	store, err := node.OpenStore(ctx, node.StoreConfig{DatabaseURL: database.URL()})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	p := &play{Script: script, sales: store.Sales(), report: newReport(script)}
	if err := p.createShow(ctx); err != nil {
		return nil, err
	}
	keys, err := store.SigningKeys(ctx)
	if err != nil {
		return nil, err
	}
	p.server, err = startServer(ctx, database.URL())
	if err != nil {
		return nil, err
	}
	p.token = keys.Signer(time.Now).Guest
	err = p.run(ctx)
	peak, stopErr := p.server.stop()
	if err != nil {
		return nil, errors.Join(err, stopErr)
	}
	p.report.PeakMemory = max(peak, p.report.Peak(func(s report.Sample) int { return s.Memory }))
	for _, line := range p.server.errors {
		p.problem("The server logged an error: %s", line)
	}
	return p.report, errors.Join(stopErr, p.compareDemand(ctx, store.Log), p.audit(ctx, store))
}

func (p *play) shorten(seconds int) *int {
	return new(max(int(math.Round(float64(seconds)/p.Speed)), 1))
}

// compress returns a room that is open already, and runs Speed times as fast.
func (p *play) compress(given *show.Room) *show.RoomChanges {
	return &show.RoomChanges{
		Capacity: &given.Capacity, OpensAt: &time.Time{}, RatePerSecond: new(min(given.RatePerSecond*p.Speed, show.MaxRoomRate)),
		PassSeconds: p.shorten(given.PassSeconds), ClaimSeconds: p.shorten(given.ClaimSeconds),
	}
}

// putOffPhases gives each presale a waiting room, and leaves its opening and each release to the schedule.
func (p *play) putOffPhases(someday time.Time) show.Changes {
	changes := show.Changes{Allocations: map[show.Allocation]show.AllocationChange{}}
	for name, change := range p.Show.Phases.Allocations {
		changes.Allocations[name] = show.AllocationChange{Seats: change.Seats}
	}
	if p.Show.Phases.Presales == nil {
		return changes
	}
	for _, presale := range *p.Show.Phases.Presales {
		given := show.Settings{}.With(show.Changes{Room: cmp.Or(presale.Room, &show.RoomChanges{})}).Room
		presale.OpensAt, presale.ClosesAt, presale.Room = someday, someday.AddDate(0, 0, 1), p.compress(given)
		p.presales = append(p.presales, presale)
		p.report.Settings = append(p.report.Settings, [2]string{"The room of " + cmp.Or(presale.Name, presale.ID), roomInWords(given)})
	}
	changes.Presales = &p.presales
	return changes
}

func roomInWords(r *show.Room) string {
	return fmt.Sprintf("%s inside, %g called a second", report.Count(r.Capacity), r.RatePerSecond)
}

// createShow compresses the show's times. It gives the show a waiting room if it has
// none, and puts accessible seats on general sale so that every seat can be sold.
func (p *play) createShow(ctx context.Context) error {
	draft := p.Show
	given := draft.Settings.With(show.Changes{Room: &show.RoomChanges{}})
	someday := time.Now().AddDate(0, 1, 0)
	draft.Suspended, draft.Settings = false, given.With(show.Changes{
		OnsaleAt: &someday, StartsAt: new(someday.AddDate(0, 1, 0)), SalesCloseAt: &time.Time{},
		HoldSeconds: p.shorten(given.HoldSeconds), PaymentSeconds: p.shorten(given.PaymentSeconds), Room: p.compress(given.Room),
	})
	draft.Phases, draft.Beacon = p.putOffPhases(someday), false // a rehearsal calls nothing outside
	p.report.Settings = append(p.report.Settings,
		[2]string{"The room", roomInWords(given.Room)},
		[2]string{"A hold lasts", fmt.Sprintf("%d s", given.HoldSeconds)})
	if _, err := p.sales.Create(ctx, operator, draft, ""); err != nil {
		return err
	}
	_, err := commands.Operate(ctx, p.sales, operator, draft.ID, show.ReleaseAccessible{})
	return err
}

func newReport(s Script) *report.Report {
	percent := func(share float64) string { return fmt.Sprintf("%.4g%%", share*100) }
	r := &report.Report{Show: s.Show.Settings.Name, Made: time.Now(), Settings: [][2]string{
		{"Seed", fmt.Sprint(s.Seed)},
		{"Time runs faster by", fmt.Sprintf("%g times", s.Speed)},
		{"Joins a second, on the clock", report.Count(int(s.JoinsPerSecond))},
		{"Called fans who do not show up", percent(s.Behaviour.NoShow)},
		{"Fans inside who open the live map", percent(s.Behaviour.Watch)},
		{"Of those, who pick seats by hand", percent(s.Behaviour.HandPick)},
		{"Baskets abandoned", percent(s.Behaviour.Abandon)},
		{"First cards declined", percent(s.Behaviour.Decline)},
		{"From getting in to paying", s.Behaviour.Think.String()},
		{"A waiting fan polls every", s.Behaviour.Poll.String()},
	}}
	for _, status := range show.NewSeats(s.Show.Plan).Statuses() {
		if status == show.Available {
			r.Seats++
		}
	}
	return r
}

func (p *play) problem(format string, args ...any) {
	p.report.Problems = append(p.report.Problems, fmt.Sprintf(format, args...))
}

// audit also compares the log with the tickets that fans were given.
func (p *play) audit(ctx context.Context, store *node.Store) error {
	p.Progress("Auditing", report.Sample{})
	result, err := store.Audit(ctx, audit.Options{FormatMoney: money.Format})
	if err != nil {
		return err
	}
	var text strings.Builder
	if err := result.Print(&text); err != nil {
		return err
	}
	p.report.Audit = text.String()
	if !result.OK() {
		p.problem("The audit failed.")
	}
	for _, stream := range result.Streams {
		if stream.Show != nil {
			p.report.Sold = stream.Show.Tickets
		}
	}
	if told := p.tally.Seats(); told != p.report.Sold {
		p.problem("Fans were given %d tickets, but the log has %d.", told, p.report.Sold)
	}
	return nil
}
