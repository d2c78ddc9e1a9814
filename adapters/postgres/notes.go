package postgres

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/domain"
	"onsale/readmodels/support"
)

// Notes is the record of what staff do, and why. Free text may name a person, so
// it stays out of the log, where it could never be erased.
type Notes struct {
	Pool *pgxpool.Pool
}

// Record is RecordNote for an action with no detail.
func (n Notes) Record(ctx context.Context, meta domain.Meta, action, subject, reason string, act func() error) error {
	return n.RecordNote(ctx, meta, commands.Note{Action: action, Subject: subject, Reason: reason}, act)
}

// RecordNote notes an action, carries it out, and notes how it ended. If the first note fails, the
// action is not carried out.
func (n Notes) RecordNote(ctx context.Context, meta domain.Meta, note commands.Note, act func() error) error {
	if err := domain.CheckText("the reason", note.Reason, commands.MaxReasonLength); err != nil {
		return err
	}
	_, err := n.Pool.Exec(ctx, `
		INSERT INTO personal.notes (request_id, actor, action, subject, reason, detail) VALUES ($1, $2, $3, $4, $5, coalesce($6::jsonb, '{}'))`,
		meta.Request, meta.Actor, note.Action, note.Subject, note.Reason, note.Detail)
	if err != nil {
		return fmt.Errorf("record a staff action: %w", err)
	}
	failure := act()
	code := domain.CodeOf(failure)
	if failure != nil && (code == "" || code == domain.Unavailable) {
		return failure // it may have taken effect, so its outcome stays unknown
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	if _, err := n.Pool.Exec(ctx, `UPDATE personal.notes SET outcome = $2 WHERE request_id = $1`, meta.Request, cmp.Or(code, "done")); err != nil {
		slog.WarnContext(ctx, "a staff action's outcome was not recorded", "request", meta.Request, "error", err)
	}
	return failure
}

// Save stores why a request acts on subject, the id of an order or a show. Within
// Record, it replaces the subject and the reason given there.
func (n Notes) Save(ctx context.Context, meta domain.Meta, subject, reason string) error {
	// The update comes first because an insert that conflicts uses a number up, and a gap looks like a deleted row.
	_, err := n.Pool.Exec(ctx, `
		WITH noted AS (UPDATE personal.notes SET subject = $2, reason = $4 WHERE request_id = $1 RETURNING 1)
		INSERT INTO personal.notes (request_id, subject, actor, reason) SELECT $1, $2, $3, $4 WHERE NOT EXISTS (TABLE noted)
		ON CONFLICT (request_id) DO UPDATE SET subject = excluded.subject, reason = excluded.reason`, meta.Request, subject, meta.Actor, reason)
	if err != nil {
		return fmt.Errorf("save the reason: %w", err)
	}
	return nil
}

// Actions returns a page of the record, newest first.
func (n Notes) Actions(ctx context.Context, q support.ActionQuery) ([]support.Action, error) {
	rows, _ := n.Pool.Query(ctx, `
		SELECT number, at AT TIME ZONE 'UTC', request_id, actor, action, subject, outcome, reason, reason_erased, detail FROM personal.notes
		WHERE ($1 = '' OR subject = $1) AND ($2 = '' OR actor = $2) AND ($3::bigint = 0 OR number < $3)
			AND ($5 = '' OR subject = $5 OR subject >= $5 || '.' AND subject < $5 || '/') AND $6 IN ('', action)
			AND ($7 IN ('', outcome) OR $7 = 'refused' AND outcome NOT IN ('done', 'unknown'))
		ORDER BY number DESC LIMIT $4`, q.Subject, q.Actor, q.Before, q.Limit, q.ShowID, q.Action, q.Outcome)
	actions, err := pgx.CollectRows(rows, pgx.RowToStructByPos[support.Action])
	if err != nil {
		return nil, fmt.Errorf("list staff's actions: %w", err)
	}
	return actions, nil
}
