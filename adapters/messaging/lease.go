package messaging

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands/gather"
	"onsale/commands/wait"
	"onsale/domain"
)

var errLeaseLost = errors.New("its lease has run out")

// lease is the right to run a reaction. Every write names the holder, so one that
// comes after another node has taken over changes nothing.
type lease struct {
	pool     *pgxpool.Pool
	timing   timing
	reaction string
	holder   uuid.UUID
	start    domain.Cursor
	// renewed is when the last successful renewal was sent, so this node sees the lease end no
	// later than the database does.
	renewed atomic.Pointer[time.Time]
	done    gather.Queue[*job, struct{}] // stored jobs that have succeeded
}

// takeLease returns nil while another node has the lease.
func takeLease(ctx context.Context, pool *pgxpool.Pool, reaction string, p timing) (*lease, error) {
	// Ignore cancellation, or a shutdown could leave a lease taken and never released.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), p.lease)
	defer cancel()
	l := &lease{pool: pool, timing: p, reaction: reaction, holder: uuid.New()}
	l.renewed.Store(new(time.Now()))
	switch err := pool.QueryRow(ctx, `
		UPDATE reactions SET lease_holder = $2, lease_until = now() + $3::interval, off_since = NULL
		WHERE name = $1 AND lease_until <= now() RETURNING cursor`, reaction, l.holder, p.lease).Scan(&l.start); {
	case errors.Is(err, pgx.ErrNoRows):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("take its lease: %w", err)
	}
	return l, nil
}

func (l *lease) age() time.Duration { return time.Since(*l.renewed.Load()) }

func (l *lease) lapsed() bool { return l.age() >= l.timing.lease }

// keep renews the lease and saves the checkpoint until ctx ends or the lease is lost. It calls due
// when parked jobs are due.
func (l *lease) keep(ctx context.Context, w *window, due func()) error {
	saved := checkpoint{cursor: l.start}
	var failure error
	for wait.For(ctx, l.timing.save) == nil {
		if l.lapsed() {
			return errors.Join(errLeaseLost, failure)
		}
		c := w.checkpoint()
		if c == saved && l.age() < l.timing.renew {
			continue
		}
		sent := time.Now()
		var jobsDue bool
		// Ignore cancellation: an abandoned renewal could reach the database after the release.
		jobsDue, failure = l.write(context.WithoutCancel(ctx), c, l.timing.lease, l.timing.lease-l.age())
		if errors.Is(failure, errLeaseLost) {
			return failure
		}
		if failure == nil {
			saved = c
			l.renewed.Store(&sent)
		}
		if jobsDue {
			due()
		}
	}
	return nil
}

// release saves the last checkpoint and ends the lease.
func (l *lease) release(ctx context.Context, c checkpoint) error {
	_, err := l.write(context.WithoutCancel(ctx), c, 0, l.timing.drain)
	return err
}

func (l *lease) write(ctx context.Context, c checkpoint, term, timeout time.Duration) (jobsDue bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var pendingSince *time.Time
	if !c.pendingSince.IsZero() {
		pendingSince = &c.pendingSince
	}
	err = l.pool.QueryRow(ctx, `
		UPDATE reactions SET cursor = $3, pending_since = $4, lease_until = now() + $5::interval, off_since = NULL
		WHERE name = $1 AND lease_holder = $2
		RETURNING EXISTS (SELECT FROM parked_jobs WHERE reaction = $1 AND retry_at <= now())`,
		l.reaction, l.holder, c.cursor, pendingSince, term).Scan(&jobsDue)
	if errors.Is(err, pgx.ErrNoRows) {
		return false, errLeaseLost
	}
	return jobsDue, err
}
