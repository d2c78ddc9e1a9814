package projections

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/readmodels"
)

const (
	resumeInterval   = time.Second
	reminderInterval = time.Minute // between two lines in the log about one stopped show
	resumeBytes      = 4 << 20     // of a stream, in one transaction
)

// stops has the shows whose events a page leaves out, by id.
type stops map[string]*readmodels.StoppedShow

func (s stops) leaveOut(f *showFact) {
	if s[f.showID] == nil {
		s[f.showID] = &readmodels.StoppedShow{ShowID: f.showID, Version: f.Version - 1, Reason: reasonOf(f.invalid)}
	}
	s[f.showID].Passed = f.Version
}

func (s stops) write(ctx context.Context, tx pgx.Tx) error {
	var batch pgx.Batch
	for _, stop := range s {
		batch.Queue(`INSERT INTO stopped VALUES ($1, $2, $3, $4) ON CONFLICT (show_id) DO UPDATE SET passed = excluded.passed`,
			stop.ShowID, stop.Version, stop.Passed, stop.Reason)
	}
	return send(ctx, tx, &batch)
}

// reasonOf makes an error fit to store, since it may quote a broken event.
func reasonOf(err error) string {
	if err == nil {
		return ""
	}
	return strings.ToValidUTF8(strings.ReplaceAll(err.Error(), "\x00", ""), "")
}

// isBadData reports whether PostgreSQL refused rows for what they hold.
func isBadData(err error) bool {
	const dataException, constraintViolation, overLimit = "22", "23", "54"
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (strings.HasPrefix(pgErr.Code, dataException) || strings.HasPrefix(pgErr.Code, constraintViolation) || strings.HasPrefix(pgErr.Code, overLimit))
}

// keepResuming tries the stopped shows again and again, and logs those that stay stopped.
func (r *Runner) keepResuming(ctx context.Context) {
	loggedAt := map[string]time.Time{}
	for ; ctx.Err() == nil; _ = wait.For(ctx, resumeInterval) {
		stopped, err := r.resume(ctx, liveSchema)
		if err != nil {
			continue // the store is away, which Run reports
		}
		for _, s := range stopped {
			if time.Since(loggedAt[s.ShowID]) >= reminderInterval {
				loggedAt[s.ShowID] = time.Now()
				slog.ErrorContext(ctx, "a show's views have stopped", "show", s.ShowID, "version", s.Version, "error", s.Reason)
			}
		}
	}
}

// resume takes each stopped show as far as it can go, and returns those that are still stopped.
func (r *Runner) resume(ctx context.Context, schema string) (still []readmodels.StoppedShow, err error) {
	stopped, err := readmodels.StoppedIn(ctx, r.Pool, schema)
	for _, s := range stopped {
		switch err := r.resumeShow(ctx, schema, &s); {
		case errors.Is(err, errCheckpointMoved): // another node is resuming it
		case err != nil:
			return nil, err
		case s.Version < s.Passed:
			still = append(still, s)
		default:
			slog.InfoContext(ctx, "a show's views have caught up", "show", s.ShowID, "version", s.Version)
		}
	}
	return still, err
}

// resumeShow projects a show from its own stream, up to what the checkpoint has passed
// or to the first event that fails. It finds an event that cannot be stored by halving.
func (r *Runner) resumeShow(ctx context.Context, schema string, s *readmodels.StoppedShow) error {
	var obstacle error
	for limit := pageSize; obstacle == nil && s.Version < s.Passed; {
		facts, unread := r.readNext(ctx, s, limit)
		c := gather(facts, nil)
		if stop := c.stops[s.ShowID]; stop != nil {
			facts, unread = facts[:stop.Version-s.Version], errors.New(stop.Reason)
		}
		switch err := r.advanceShow(ctx, schema, s, int64(len(facts)), c); {
		case isBadData(err) && len(facts) > 1:
			limit = len(facts) / 2
		case isBadData(err):
			obstacle = err
		case err != nil:
			return err
		default:
			obstacle = unread
		}
	}
	if obstacle == nil || reasonOf(obstacle) == s.Reason {
		return nil
	}
	s.Reason = reasonOf(obstacle)
	_, err := r.Pool.Exec(ctx, `UPDATE `+schema+`.stopped SET reason = $3 WHERE show_id = $1 AND version = $2`, s.ShowID, s.Version, s.Reason)
	return err
}

var errEventMissing = errors.New("the next event is missing from the stream: run onsale audit")

// readNext returns the next events of a stopped show. It also returns the error that prevents
// reading further, if there is one.
func (r *Runner) readNext(ctx context.Context, s *readmodels.StoppedShow, limit int) (facts []showFact, err error) {
	size := 0
	err = r.Log.Read(ctx, domain.ShowStreams.Stream(s.ShowID), s.Version, func(record domain.Record) error {
		if record.Version != s.Version+int64(len(facts))+1 {
			return errEventMissing
		}
		f := decode(record)
		if f.invalid != nil {
			return f.invalid
		}
		facts, size = append(facts, f), size+record.Size()
		if len(facts) == limit || size >= resumeBytes || record.Version == s.Passed {
			return domain.ErrEnough
		}
		return nil
	})
	switch {
	case errors.Is(err, domain.ErrEnough):
		return facts, nil
	case err == nil:
		return facts, errEventMissing
	}
	return facts, err
}

// advanceShow writes what a stopped show's next events change. Once it has reached the
// checkpoint, the feed serves it again.
func (r *Runner) advanceShow(ctx context.Context, schema string, s *readmodels.StoppedShow, events int64, c *changes) error {
	if events == 0 {
		return nil
	}
	version, passed := s.Version+events, s.Passed
	err := r.Locker.InTx(ctx, schema, func(tx pgx.Tx, _ time.Time) error {
		if err := useSchema(ctx, tx, schema); err != nil {
			return err
		}
		err := tx.QueryRow(ctx, `UPDATE stopped SET version = $3 WHERE show_id = $1 AND version = $2 RETURNING passed`, s.ShowID, s.Version, version).Scan(&passed)
		if errors.Is(err, pgx.ErrNoRows) {
			return errCheckpointMoved
		}
		if err == nil && version == passed {
			_, err = tx.Exec(ctx, `DELETE FROM stopped WHERE show_id = $1`, s.ShowID)
		}
		if err != nil {
			return err
		}
		return writeAll(ctx, tx, c.all())
	})
	if err == nil {
		s.Version, s.Passed = version, passed
	}
	return err
}
