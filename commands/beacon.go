package commands

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// Beacon gives the public random values that a shuffle may use.
type Beacon interface {
	// Round returns the signature of a round, which it has verified.
	Round(ctx context.Context, round uint64) ([]byte, error)
}

const (
	beaconTimeout = 3 * time.Second        // of one request
	beaconPause   = 400 * time.Millisecond // between two requests for one line, on one node
)

var errNoBeacon = errors.New("this node has no --beacon-url")

// draw shuffles a line that waits for its round. It gives up on the beacon only after a request that
// failed, so a line that no node served for a while still gets its round.
func (r *room) draw(ctx context.Context, awaited line.Beacon) error {
	r.drawing.Lock()
	defer r.drawing.Unlock()
	if r.Now().Before(line.RoundDueAt(awaited.Round)) || time.Since(r.beaconAsked) < beaconPause {
		return nil
	}
	signature, failure := r.askBeacon(ctx, awaited.Round)
	r.beaconAsked = time.Now()
	c := line.Draw{Round: awaited.Round, Signature: signature}
	if ctx.Err() != nil || !c.Changes(awaited, r.Now()) {
		return ctx.Err()
	}
	if failure != nil {
		slog.ErrorContext(ctx, "the beacon's round has not come, so the line is shuffled by its seed alone",
			"show", show.Of(r.phaseID), "presale", show.PresaleOf(r.phaseID), "round", awaited.Round, "error", failure)
	}
	var err error
	if c.Seed, err = r.seed(ctx); err == nil {
		_, err = writer.DoReserved(ctx, r.Lines, r.phaseID, bySystem, c)
	}
	return err
}

func (r *room) askBeacon(ctx context.Context, round uint64) ([]byte, error) {
	if r.beacon == nil {
		return nil, errNoBeacon
	}
	ctx, cancel := context.WithTimeout(ctx, beaconTimeout)
	defer cancel()
	return r.beacon.Round(ctx, round)
}

// CheckBeacon refuses a room with a beacon on a server that has none, since its line would wait for nothing.
func (s *Sales) CheckBeacon(wanted bool) error {
	if wanted && s.noBeacon {
		return domain.Refuse(domain.Invalid, "room.beacon needs a beacon, and this server has none; start every server with --beacon-url, or leave the setting out")
	}
	return nil
}
