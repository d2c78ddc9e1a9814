package postgres

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// Eraser removes all that ties a fan's id to a person. The log holds only the id,
// so it stays as it is, and so do the fan's orders and tickets.
type Eraser struct {
	Pool *pgxpool.Pool
	// OwnsOrder checks the signature in an order's id. Unlike the views it never lags, and it also
	// recognises an order that was refused after its reason was saved.
	OwnsOrder func(fanID, orderID string) bool
}

// Erase erases the fan with this id, and may be repeated. It refuses an id that was never a fan's,
// so that a typing error is not mistaken for an erasure.
func (e Eraser) Erase(ctx context.Context, fanID uuid.UUID) (commands.Erasure, error) {
	var address, stored string
	var known bool
	err := e.Pool.QueryRow(ctx, `
		WITH account AS (SELECT * FROM personal.fans WHERE id = coalesce((SELECT fan_id FROM personal.guests WHERE id = $1::text::uuid), $1::text::uuid))
		SELECT coalesce((SELECT email FROM account), ''), coalesce((SELECT mailbox FROM account), ''),
		       EXISTS (SELECT FROM views.orders WHERE fan_id = $1)
		       OR EXISTS (SELECT FROM personal.notes WHERE subject = $1 AND action = $2 AND outcome = 'done')`,
		fanID.String(), commands.EraseAction).Scan(&address, &stored, &known)
	if err != nil {
		return commands.Erasure{}, fmt.Errorf("look up a fan: %w", err)
	}
	former, err := e.eraseFormerAddresses(ctx, fanID)
	if err != nil {
		return commands.Erasure{}, err
	}
	email, _ := domain.ParseEmail(address) // which is empty if there is no account
	erased, err := e.erase(ctx, []string{fanID.String()}, email.Mailbox, append(email.Mailboxes(), stored))
	if err == nil && !known && erased == (commands.Erasure{}) {
		err = domain.Refuse(domain.NotFound, "no fan has this id")
	}
	return erased.Plus(former), err
}

// EraseAddress erases an address that has no account: it may have been sent a
// sign-in code, or be named by staff.
func (e Eraser) EraseAddress(ctx context.Context, email domain.Email) (commands.Erasure, error) {
	erased, err := e.erase(ctx, nil, email.Mailbox, email.Mailboxes())
	if err == nil && erased == (commands.Erasure{}) {
		err = domain.Refuse(domain.NotFound, "nothing is stored about this address; it may be mistyped, or erased already")
	}
	return erased, err
}

// erase also erases the accounts under the mailbox's other keys, and the guests who signed in to
// any of them: they are all one person.
func (e Eraser) erase(ctx context.Context, fanIDs []string, mailbox string, keys []string) (erased commands.Erasure, err error) {
	rows, _ := e.Pool.Query(ctx, `
		WITH accounts AS (SELECT id FROM personal.fans WHERE mailbox = ANY ($1))
		SELECT id::text FROM accounts UNION SELECT id::text FROM personal.guests WHERE fan_id IN (SELECT id FROM accounts)`, keys)
	if fanIDs, err = pgx.AppendRows(fanIDs, rows, pgx.RowTo[string]); err != nil {
		return commands.Erasure{}, fmt.Errorf("look up a fan: %w", err)
	}
	isAbout := e.about(fanIDs, mailbox)
	err = pgx.BeginTxFunc(ctx, e.Pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		// The reason for an erasure is kept, as the proof that it was asked for.
		_, err := tx.Exec(ctx, `UPDATE personal.notes SET reason = regexp_replace(reason, '\S*@\S*', '[address]', 'g')
			WHERE action = $1 AND reason LIKE '%@%'`, commands.EraseAction)
		if err != nil {
			return err
		}
		notes, err := pick(ctx, tx, isAbout, `SELECT number, subject, reason FROM personal.notes
			WHERE reason <> '' AND action <> $1`, commands.EraseAction)
		if err != nil {
			return err
		}
		jobs, err := pick(ctx, tx, isAbout, `SELECT id, coalesce(data->>'fan_id', data->>'order_id', ''), error FROM parked_jobs WHERE error <> ''`)
		if err != nil {
			return err
		}
		messages, err := pick(ctx, tx, isAbout, `SELECT number, '', subject || ' ' || text FROM personal.messages WHERE subject || text LIKE '%@%'`)
		if err != nil {
			return err
		}
		batch := &pgx.Batch{}
		count := func(rows *int64, sql string, arg any) {
			batch.Queue(sql, arg).Exec(func(tag pgconn.CommandTag) error { *rows += tag.RowsAffected(); return nil })
		}
		batch.Queue(`SELECT pg_advisory_xact_lock($1)`, lockKey("sign-in "+mailbox)) // a code being redeemed would bring the account back
		count(&erased.Accounts, `DELETE FROM personal.fans WHERE mailbox = ANY ($1)`, keys)
		count(&erased.SignInCodes, `DELETE FROM personal.signin_codes WHERE mailbox = ANY ($1)`, keys)
		count(&erased.Reasons, `UPDATE personal.notes SET reason = '', reason_erased = true,
			subject = CASE WHEN subject LIKE '%@%' THEN '' ELSE subject END WHERE number = ANY ($1)`, notes)
		count(&erased.Reasons, `UPDATE personal.messages SET subject = regexp_replace(subject, '\S*@\S*', '[address]', 'g'),
			text = regexp_replace(text, '\S*@\S*', '[address]', 'g') WHERE number = ANY ($1)`, messages)
		// A job is not deleted: only its reaction knows whether it has more to do than mail.
		count(&erased.ParkedJobs, `UPDATE parked_jobs SET error = '', retry_at = now() WHERE id = ANY ($1)`, jobs)
		// The addresses that others typed for the fan have gone with the account.
		batch.Queue(`DELETE FROM personal.recipients WHERE from_id = ANY ($1::text[]::uuid[])`, fanIDs)
		eraseAccess(batch, fanIDs, keys, &erased)
		return tx.SendBatch(ctx, batch).Close()
	})
	if err != nil {
		return commands.Erasure{}, fmt.Errorf("erase a fan: %w", err)
	}
	return erased, nil
}

// about returns a test of whether a text on a subject is about a fan, who may lack an id or a
// mailbox. The test is in Go, because case matching in SQL depends on the database's locale.
func (e Eraser) about(fanIDs []string, mailbox string) func(subject, text string) bool {
	return func(subject, text string) bool {
		for _, id := range fanIDs {
			if subject == id || e.OwnsOrder(id, subject) || e.OwnsOrder(id, show.OrderOf(subject)) {
				return true
			}
		}
		// Staff may have typed an address in place of an id, also after a show's id and a dot.
		text = subject + " " + strings.Replace(subject, ".", " ", 1) + " " + text
		return strings.Contains(text, "@") && domain.Mentions(text, mailbox)
	}
}

// pick takes a query for ids, subjects and texts, and returns the ids that pass a test.
func pick(ctx context.Context, tx pgx.Tx, test func(subject, text string) bool, sql string, args ...any) (ids []int64, err error) {
	var id int64
	var subject, text string
	rows, _ := tx.Query(ctx, sql, args...)
	_, err = pgx.ForEachRow(rows, []any{&id, &subject, &text}, func() error {
		if test(subject, text) {
			ids = append(ids, id)
		}
		return nil
	})
	return ids, err
}
