package commands

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

const (
	outageInterval = time.Second
	pingTimeout    = 5 * time.Second
	// One ping is not enough to begin or to end an outage.
	pingsToBeSure = 2

	// How long a node whose pings fail waits for another node to report that its pings work.
	otherNodesWait = 3 * time.Second
	// How often the other nodes report that, and how long a report stays valid.
	confirmEvery = 10 * time.Second
	confirmedFor = 30 * time.Second
)

// OutageViews lists the shows that an outage concerns.
type OutageViews interface {
	ShowsWithUnpaidOrders(ctx context.Context) ([]string, error)
	ShowsWithPaymentsDown(ctx context.Context) ([]string, error)
}

// ProcessorChecks stores the results of every node's pings.
type ProcessorChecks interface {
	Note(ctx context.Context, processor string, at time.Time, worked bool) error
	// Latest returns when a ping last worked and last failed, on any node.
	Latest(ctx context.Context, processor string) (worked, failed time.Time, err error)
}

// Outages detects that the processor is down. During an outage admission pauses, and holds are extended by its
// length. The state is in the log, so any node can end an outage that another began.
//
// There is no outage while any node can take payments. A node that cannot, for example because its
// key was revoked, then starts no payments: see Sales.CheckNotCutOff.
type Outages struct {
	Sales  *Sales
	Rooms  *Rooms
	Views  OutageViews
	Checks ProcessorChecks

	streak       int // pings in a row: good ones above zero, failed ones below
	failingSince time.Time
}

// CheckNotCutOff refuses on a node that cannot take payments while another can.
func (s *Sales) CheckNotCutOff() error {
	if s.cutOff.Load() {
		return domain.Refuse(domain.Unavailable, "this server cannot reach the payment processor, and starts no payments; try again in a moment")
	}
	return nil
}

// Run watches until ctx ends.
func (o *Outages) Run(ctx context.Context) {
	repeat(ctx, outageInterval, "watching the processor", o.Check)
}

// Check pings the processor, but only after a call to it has failed, while some show
// has its payments down, or now and then while another node's pings fail.
func (o *Outages) Check(ctx context.Context) error {
	interrupted, err := o.Views.ShowsWithPaymentsDown(ctx)
	if err != nil {
		return err
	}
	worked, failed, err := o.Checks.Latest(ctx, o.Sales.Processor.Name())
	if err != nil {
		return err
	}
	now := o.Sales.Now()
	doubted := now.Sub(failed) < confirmedFor && failed.After(worked) && now.Sub(worked) >= confirmEvery
	if !o.Sales.callFailed.Swap(false) && o.streak >= 0 && len(interrupted) == 0 && !doubted {
		o.streak = 0
		return nil
	}
	if err := o.ping(ctx); err != nil {
		return err
	}
	failing := o.streak <= -pingsToBeSure
	cutOff := failing && worked.After(o.failingSince) && now.Sub(worked) < confirmedFor
	o.Sales.failing.Store(failing)
	o.Sales.cutOff.Store(cutOff)
	switch {
	case o.streak >= pingsToBeSure:
		return o.report(ctx, interrupted, false)
	case failing && !cutOff && now.Sub(o.failingSince) >= otherNodesWait:
		selling, err := o.Views.ShowsWithUnpaidOrders(ctx)
		// Shows already marked as down are reported again, even with no hold left. Otherwise their
		// next hold would be extended by all the time since the last report.
		return errors.Join(err, o.report(ctx, slices.Concat(interrupted, selling, o.Rooms.activeShows()), true))
	}
	return nil
}

// ping returns an error only if it cannot tell the other nodes the result.
func (o *Outages) ping(ctx context.Context) error {
	brief, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	failure := o.Sales.Processor.Ping(brief)
	switch {
	case failure == nil:
		o.streak = max(o.streak, 0) + 1
	case o.streak >= 0:
		o.streak, o.failingSince = -1, o.Sales.Now()
	default:
		o.streak--
	}
	if o.streak == -pingsToBeSure {
		slog.ErrorContext(ctx, "the payment processor is down", "error", failure)
	}
	return o.Checks.Note(ctx, o.Sales.Processor.Name(), o.Sales.Now(), failure == nil)
}

// report pauses the lines after it marks the show's payments as down, and resumes them before
// it clears the mark. So a crash between the two steps cannot leave a line paused for ever.
func (o *Outages) report(ctx context.Context, showIDs []string, down bool) (failures error) {
	slices.Sort(showIDs)
	for _, id := range slices.Compact(showIDs) {
		var err error
		if down {
			_, err = Operate(ctx, o.Sales, bySystem, id, show.ReportPayments{Down: true})
		}
		if err == nil {
			err = o.Rooms.pauseForProcessor(ctx, id, down)
		}
		if err == nil && !down {
			_, err = Operate(ctx, o.Sales, bySystem, id, show.ReportPayments{})
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

// pauseForProcessor pauses or resumes the line of each of a show's phases. It pauses none of a presale that has closed.
func (rs *Rooms) pauseForProcessor(ctx context.Context, showID string, paused bool) (failures error) {
	listing, err := rs.Memory.Phase(ctx, showID)
	if err != nil {
		return err
	}
	for _, phase := range listing.PhasesWithRooms() {
		if paused && phase.Presale != nil && phase.CheckNotClosed(rs.Now()) != nil {
			continue
		}
		_, err := writer.DoReserved(ctx, rs.Lines, show.PhaseID(showID, phase.PresaleID()), bySystem, line.Pause{Cause: line.ByProcessor, Paused: paused})
		failures = errors.Join(failures, err)
	}
	return failures
}

func (rs *Rooms) activeShows() (showIDs []string) {
	rs.mu.RLock()
	defer rs.mu.RUnlock()
	for phaseID := range rs.active {
		showIDs = append(showIDs, show.Of(phaseID))
	}
	return showIDs
}
