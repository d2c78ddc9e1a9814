// Package rehearsal plays a whole on-sale against a server and a database of its
// own, both on this machine and both thrown away afterwards.
package rehearsal

import (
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
	Show      show.Draft
	Fans      int
	Seed      uint64
	Speed     float64
	Behaviour crowd.Behaviour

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
	signer := keys.Signer(time.Now)
	err = p.run(ctx, signer.Guest)
	peak, stopErr := p.server.stop()
	if err != nil {
		return nil, errors.Join(err, stopErr)
	}
	p.report.PeakMemory = max(peak, p.report.Peak(func(s report.Sample) int { return s.Memory }))
	for _, line := range p.server.errors {
		p.problem("The server logged an error: %s", line)
	}
	return p.report, errors.Join(stopErr, p.audit(ctx, store))
}

// createShow compresses the show's times. It gives the show a waiting room if it has
// none, and puts accessible seats on general sale so that every seat can be sold.
func (p *play) createShow(ctx context.Context) error {
	shorten := func(seconds int) *int { return new(max(int(math.Round(float64(seconds)/p.Speed)), 1)) }
	draft := p.Show
	given := draft.Settings.With(show.Changes{Room: &show.RoomChanges{}})
	someday := time.Now().AddDate(0, 1, 0)
	draft.Suspended, draft.Settings = false, given.With(show.Changes{
		OnsaleAt: &someday, StartsAt: new(someday.AddDate(0, 1, 0)), SalesCloseAt: &time.Time{},
		HoldSeconds: shorten(given.HoldSeconds), PaymentSeconds: shorten(given.PaymentSeconds),
		Room: &show.RoomChanges{
			OpensAt: &time.Time{}, RatePerSecond: new(min(given.Room.RatePerSecond*p.Speed, show.MaxRoomRate)),
			PassSeconds: shorten(given.Room.PassSeconds), ClaimSeconds: shorten(given.Room.ClaimSeconds),
		},
	})
	p.report.Settings = append(p.report.Settings,
		[2]string{"The room", fmt.Sprintf("%s inside, %g called a second", report.Count(given.Room.Capacity), given.Room.RatePerSecond)},
		[2]string{"A hold lasts", fmt.Sprintf("%d s", given.HoldSeconds)})
	if _, err := p.sales.Create(ctx, operator, draft, ""); err != nil {
		return err
	}
	_, err := commands.Operate(ctx, p.sales, operator, draft.ID, show.ReleaseAccessible{})
	return err
}

func newReport(s Script) *report.Report {
	percent := func(share float64) string { return fmt.Sprintf("%.4g%%", share*100) }
	r := &report.Report{Show: s.Show.Settings.Name, Made: time.Now(), Fans: s.Fans, Settings: [][2]string{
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
	if told := p.crowd.Tally.Seats(); told != p.report.Sold {
		p.problem("Fans were given %d tickets, but the log has %d.", told, p.report.Sold)
	}
	return nil
}
