package messaging

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// MaxParkedPage is the most jobs that one call of Parked returns.
const MaxParkedPage = 1000

// JobBatch is how many parked or queued jobs a reaction takes at a time.
const JobBatch = 100

// ParkedJob is an event that a reaction has failed at.
type ParkedJob struct {
	ID       int64
	Reaction string
	EventID  uuid.UUID
	Stream   string
	Version  int64
	Type     string
	OrderID  string // if the event is about an order
	Attempts int
	Error    string // of the last attempt
	FailedAt time.Time
	RetryAt  *time.Time // nil if it waits for staff
	Hopeless bool       // retrying cannot help: for a mail, the address has bounced
}

// JobQuery picks a page of parked jobs.
type JobQuery struct {
	After    int64 // a job's ID
	Limit    int
	Reaction string // empty for every reaction
	Except   string // if not empty, leaves out the reactions whose names begin with it
}

// Parked lists parked jobs, oldest first.
func (r *Router) Parked(ctx context.Context, q JobQuery) ([]ParkedJob, error) {
	if q.Limit < 1 || q.Limit > MaxParkedPage {
		return nil, domain.Refuse(domain.Invalid, "limit must be from 1 to %d", MaxParkedPage)
	}
	return r.parked(ctx, `id > $1 AND $3::text IN ('', reaction) AND ($4 = '' OR NOT starts_with(reaction, $4)) ORDER BY id LIMIT $2`,
		q.After, q.Limit, q.Reaction, q.Except)
}

// ParkedAbout lists the parked jobs that are about a fan or one of some orders, oldest first.
func (r *Router) ParkedAbout(ctx context.Context, fanID string, orderIDs []string) ([]ParkedJob, error) {
	return r.parked(ctx, `(data ->> 'fan_id' = $1 OR data ->> 'order_id' = ANY ($2)) ORDER BY id LIMIT $3`, fanID, orderIDs, MaxParkedPage)
}

func (r *Router) parked(ctx context.Context, where string, args ...any) ([]ParkedJob, error) {
	rows, _ := r.pool.Query(ctx, `
		SELECT id, reaction, event_id, stream, version, type, coalesce(data ->> 'order_id', ''), attempts, error, failed_at, retry_at, hopeless
		FROM parked_jobs WHERE attempts > 0 AND `+where, args...)
	jobs, err := pgx.CollectRows(rows, pgx.RowToStructByPos[ParkedJob])
	if err != nil {
		return nil, fmt.Errorf("list the parked jobs: %w", err)
	}
	return jobs, nil
}

// Retry has a parked job tried within about a second, by the node that runs its
// reaction. It leaves the list once it succeeds.
func (r *Router) Retry(ctx context.Context, id int64) error {
	tag, err := r.pool.Exec(ctx, `UPDATE parked_jobs SET retry_at = now() WHERE id = $1 AND attempts > 0`, id)
	if err != nil {
		return fmt.Errorf("retry a parked job: %w", err)
	}
	if tag.RowsAffected() == 0 {
		return domain.Refuse(domain.NotFound, "no job %d is parked; it may have succeeded since", id)
	}
	return nil
}

// RetryAll is Retry for every parked job of a reaction. It returns their number.
func (r *Router) RetryAll(ctx context.Context, reaction string) (int, error) {
	tag, err := r.pool.Exec(ctx, `UPDATE parked_jobs SET retry_at = now() WHERE reaction = $1 AND attempts > 0`, reaction)
	if err != nil {
		return 0, fmt.Errorf("retry the parked jobs: %w", err)
	}
	return int(tag.RowsAffected()), nil
}

// parkFailures parks a job at its first failure. Waiting in memory would hold the
// checkpoint, and a restart would then repeat every job that came after it.
func (l *lease) parkFailures(reaction Reaction) message.HandlerMiddleware {
	return func(next message.HandlerFunc) message.HandlerFunc {
		return func(msg *message.Message) ([]*message.Message, error) {
			_, err := next(msg)
			switch ctx, j := msg.Context(), jobOf(msg.Context()); {
			case err == nil && j.stored:
				_, err = l.done.Do(ctx, "", &j, l.deleteJobs)
			case err != nil && ctx.Err() == nil && !errors.Is(err, ErrLater):
				err = l.park(ctx, reaction, j, err)
			}
			return nil, err
		}
	}
}

// deleteJobs spares a job that has got a later version meanwhile.
func (l *lease) deleteJobs(ctx context.Context, jobs []*job, _ []struct{}) error {
	ids, versions := make([][16]byte, len(jobs)), make([]int64, len(jobs))
	for i, j := range jobs {
		ids[i], versions[i] = j.ID, j.Version
	}
	_, err := l.pool.Exec(ctx, `
		DELETE FROM parked_jobs WHERE reaction = $1 AND event_id = ANY ($2) AND version = ($3::bigint[])[array_position($2, event_id)]`, l.reaction, ids, versions)
	return err
}

func (t timing) backoff(_ domain.Record, failures int) (wait time.Duration, again bool) {
	if failures > len(t.parked) {
		return 0, false
	}
	return t.parked[failures-1], true
}

func (l *lease) park(ctx context.Context, reaction Reaction, j job, cause error) error {
	backoff, hopeless := reaction.Backoff, reaction.Hopeless != nil && reaction.Hopeless(cause)
	if backoff == nil {
		backoff = l.timing.backoff
	}
	var wait *time.Duration
	if d, again := backoff(j.Record, j.failures+1); again && !hopeless {
		wait = &d
	}
	// PostgreSQL stores neither a NUL nor invalid UTF-8.
	reason := strings.ToValidUTF8(strings.ReplaceAll(fmt.Sprintf("%.2000s", cause.Error()), "\x00", ""), "?")
	tag, err := l.pool.Exec(ctx, `
		INSERT INTO parked_jobs (reaction, event_id, stream, version, type, data, meta, at, hash, attempts, error, failed_at, retry_at, hopeless)
		SELECT name, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, now(), now() + $13::interval, $14
		FROM reactions WHERE name = $1 AND lease_holder = $2
		ON CONFLICT (reaction, event_id) DO UPDATE
		SET attempts = excluded.attempts, error = excluded.error, failed_at = excluded.failed_at, retry_at = excluded.retry_at, hopeless = excluded.hopeless`,
		l.reaction, l.holder, j.ID, j.Stream, j.Version, j.Type, j.Data, j.Meta, j.At, j.Hash[:], j.failures+1, reason, wait, hopeless)
	switch {
	case err != nil:
		return fmt.Errorf("park a job that failed with %q: %w", reason, err)
	case tag.RowsAffected() == 0:
		return errLeaseLost
	}
	slog.WarnContext(ctx, "a reaction failed, and the job is parked",
		"reaction", l.reaction, "stream", j.Stream, "version", j.Version, "will_retry", wait != nil, "error", reason)
	return nil
}

// dueJobs returns none while any reaction named in behind has work to do.
func (l *lease) dueJobs(ctx context.Context, behind []string) ([]job, error) {
	rows, _ := l.pool.Query(ctx, `
		SELECT event_id, stream, version, type, data::text, meta::text, at, hash, attempts
		FROM parked_jobs WHERE reaction = $1 AND retry_at <= now()
		AND NOT EXISTS (SELECT FROM reactions WHERE name = ANY ($3) AND pending_since IS NOT NULL)
		AND NOT EXISTS (SELECT FROM parked_jobs WHERE reaction = ANY ($3) AND retry_at <= now())
		ORDER BY retry_at LIMIT $2`, l.reaction, JobBatch, behind)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (j job, err error) {
		var hash []byte
		err = row.Scan(&j.ID, &j.Stream, &j.Version, &j.Type, &j.Data, &j.Meta, &j.At, &hash, &j.failures)
		j.At, j.stored = j.At.UTC(), true
		copy(j.Hash[:], hash)
		return j, err
	})
}
