package commands

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/google/uuid"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
)

// Join returns the fan's place in line, and gives them one if they have none. Before it gives a
// place it calls vet, which may refuse the fan. vet is told whether the room asks for a proof of
// work. If the phase needs no pass, every fan gets position 1.
func (rs *Rooms) Join(ctx context.Context, phaseID string, fan uuid.UUID, vet func(challenge bool) error) (place line.Place, err error) {
	listing, err := rs.Memory.Phase(ctx, phaseID)
	if err != nil {
		return place, err
	}
	now := rs.Now()
	if err := listing.CheckNotClosed(now); err != nil {
		return place, err
	}
	if !listing.NeedsPass() {
		return line.Place{FanID: fan, Position: 1}, nil
	}
	r := rs.keepActive(phaseID)
	has, ready := false, false
	err = rs.Memory.ReadLine(ctx, phaseID, func(l *line.Line) {
		place, has = l.PlaceOf(fan, now)
		ready = l.Ready(listing.Settings.OnsaleAt, now)
	})
	if err != nil || has && ready {
		return place, err
	}
	if opens := listing.Settings.Room.OpensAt; !has && now.Before(opens) {
		return place, domain.Refuse(line.NotOpen, "the line opens at %s", opens)
	}
	if !has {
		if err := vet(listing.Settings.Room.Challenge); err != nil {
			return place, err
		}
	}
	return r.join(ctx, fan, listing.Settings.OnsaleAt)
}

// maxJoinBatches bounds the joins that wait, at about 32,000.
const maxJoinBatches = 32

// joinQueue gathers joins while the previous batch commits, and stores each batch as one event.
// Two million separate events would make the stream slow to load.
type joinQueue struct {
	mu      sync.Mutex
	waiting []*joinBatch
	busy    bool
}

type joinBatch struct {
	line.Join
	done   chan struct{}
	places []line.Place
	err    error
}

func (r *room) join(ctx context.Context, fan uuid.UUID, onsaleAt time.Time) (line.Place, error) {
	q := &r.joins
	q.mu.Lock()
	if n := len(q.waiting); n == 0 || len(q.waiting[n-1].FanIDs) == line.MaxJoinBatch {
		if n == maxJoinBatches {
			q.mu.Unlock()
			return line.Place{}, writer.ErrOverloaded
		}
		q.waiting = append(q.waiting, &joinBatch{done: make(chan struct{})})
	}
	b := q.waiting[len(q.waiting)-1]
	i := len(b.FanIDs)
	b.FanIDs, b.OnsaleAt = append(b.FanIDs, fan), onsaleAt
	if !q.busy {
		q.busy = true
		go r.storeJoins(context.WithoutCancel(ctx))
	}
	q.mu.Unlock()

	select {
	case <-b.done:
	case <-ctx.Done():
		return line.Place{}, ctx.Err()
	}
	if b.err != nil {
		return line.Place{}, b.err
	}
	return b.places[i], nil
}

func (r *room) storeJoins(ctx context.Context) {
	for b := r.joins.next(); b != nil; b = r.joins.next() {
		b.places, b.err = writer.Do(ctx, r.Lines, r.phaseID, bySystem, b.Join)
		// Twice, since the on-sale may come just after the line has been opened.
		for tries := 0; tries < 2 && errors.Is(b.err, line.ErrNotReady); tries++ {
			b.OnsaleAt, b.err = r.prepare(ctx)
			if b.err == nil {
				b.places, b.err = writer.Do(ctx, r.Lines, r.phaseID, bySystem, b.Join)
			}
		}
		close(b.done)
	}
}

func (q *joinQueue) next() (b *joinBatch) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.busy = len(q.waiting) > 0
	if q.busy {
		b, q.waiting = q.waiting[0], q.waiting[1:]
	}
	return b
}
