package commands

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"time"

	"onsale/domain/line"
	"onsale/domain/show"
)

const (
	outageInterval = time.Second
	pingTimeout    = 5 * time.Second
	// One failed ping is bad luck, and one good one does not end an outage.
	pingsToBeSure = 2
)

// OutageViews lists the shows that an outage concerns.
type OutageViews interface {
	ShowsWithUnpaidOrders(ctx context.Context) ([]string, error)
	ShowsWithPaymentsDown(ctx context.Context) ([]string, error)
}

// Outages notices that the processor is down. While it is, admissions pause and
// holds lose no time; when it is back, all resumes. The state is in the log, so
// any node ends an outage that another began.
type Outages struct {
	Sales *Sales
	Rooms *Rooms
	Views OutageViews

	streak int // pings in a row: good ones above zero, failed ones below
}

// Run watches until ctx ends.
func (o *Outages) Run(ctx context.Context) {
	repeat(ctx, outageInterval, "watching the processor", o.Check)
}

// Check pings the processor, but only after a call to it has failed or while some
// show has its payments down.
func (o *Outages) Check(ctx context.Context) error {
	interrupted, err := o.Views.ShowsWithPaymentsDown(ctx)
	if err != nil {
		return err
	}
	if !o.Sales.troubled.Swap(false) && o.streak >= 0 && len(interrupted) == 0 {
		o.streak = 0
		return nil
	}
	ping, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	if failure := o.Sales.Processor.Ping(ping); failure == nil {
		o.streak = max(o.streak, 0) + 1
	} else if o.streak = min(o.streak, 0) - 1; o.streak == -pingsToBeSure {
		slog.ErrorContext(ctx, "the payment processor is down", "error", failure)
	}
	switch {
	case o.streak >= pingsToBeSure:
		return o.report(ctx, interrupted, false)
	case o.streak <= -pingsToBeSure:
		selling, err := o.Views.ShowsWithUnpaidOrders(ctx)
		// A show with no hold left is kept up to date too, or its next would get all the time since.
		return errors.Join(err, o.report(ctx, slices.Concat(interrupted, selling, o.Rooms.attended()), true))
	}
	return nil
}

// report touches the line only while the show says that payments are down, so a
// crash between the two leaves no pause that nobody would end.
func (o *Outages) report(ctx context.Context, showIDs []string, down bool) (failures error) {
	slices.Sort(showIDs)
	for _, id := range slices.Compact(showIDs) {
		var err error
		if down {
			_, err = Operate(ctx, o.Sales, bySystem, id, show.ReportPayments{Down: true})
		}
		if err == nil {
			err = o.Rooms.Pause(ctx, bySystem, id, line.Pause{Cause: line.ByProcessor, Paused: down})
		}
		if errors.Is(err, show.ErrNoRoom) {
			err = nil
		}
		if err == nil && !down {
			_, err = Operate(ctx, o.Sales, bySystem, id, show.ReportPayments{})
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (rs *Rooms) attended() []string {
	rs.mu.RLock()
	defer rs.mu.RUnlock()
	return slices.Collect(maps.Keys(rs.active))
}
