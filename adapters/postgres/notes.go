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
)

// Notes is the record of what staff do, and why. Free text may name a person, so
// it stays out of the log, where it could never be erased.
type Notes struct {
	Pool *pgxpool.Pool
}

// Action is one thing that staff did or tried.
type Action struct {
	Number       int64        `json:"number"`
	At           time.Time    `json:"at"`
	RequestID    string       `json:"request_id" doc:"The events that it caused carry the same."`
	Actor        domain.Actor `json:"actor"`
	Action       string       `json:"action" doc:"The operation's id in this document, or createKey or revokeKey."`
	Subject      string       `json:"subject" doc:"The id of what was acted on, if there is one."`
	Outcome      string       `json:"outcome" doc:"done, a refusal's code, or unknown while it runs and after a fault."`
	Reason       string       `json:"reason"`
	ReasonErased bool         `json:"reason_erased" doc:"The reason went when a fan was erased."`
}

// ActionQuery picks a page of actions. Empty fields match all.
type ActionQuery struct {
	Subject string
	Actor   domain.Actor
	Before  int64 // a Number
	Limit   int
}

// Record notes an action, carries it out, and notes how it ended. What cannot be
// noted is not carried out.
func (n Notes) Record(ctx context.Context, meta domain.Meta, action, subject, reason string, act func() error) error {
	if err := domain.CheckText("the reason", reason, commands.MaxReasonLength); err != nil {
		return err
	}
	_, err := n.Pool.Exec(ctx, `INSERT INTO personal.notes (request_id, actor, action, subject, reason) VALUES ($1, $2, $3, $4, $5)`,
		meta.Request, meta.Actor, action, subject, reason)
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
	_, err := n.Pool.Exec(ctx, `
		INSERT INTO personal.notes (request_id, subject, actor, reason) VALUES ($1, $2, $3, $4)
		ON CONFLICT (request_id) DO UPDATE SET subject = excluded.subject, reason = excluded.reason`, meta.Request, subject, meta.Actor, reason)
	if err != nil {
		return fmt.Errorf("save the reason: %w", err)
	}
	return nil
}

// Actions returns a page of the record, newest first.
func (n Notes) Actions(ctx context.Context, q ActionQuery) ([]Action, error) {
	rows, _ := n.Pool.Query(ctx, `
		SELECT number, at AT TIME ZONE 'UTC', request_id, actor, action, subject, outcome, reason, reason_erased FROM personal.notes
		WHERE ($1 = '' OR subject = $1) AND ($2 = '' OR actor = $2) AND ($3::bigint = 0 OR number < $3)
		ORDER BY number DESC LIMIT $4`, q.Subject, q.Actor, q.Before, q.Limit)
	actions, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Action])
	if err != nil {
		return nil, fmt.Errorf("list staff's actions: %w", err)
	}
	return actions, nil
}
