package broadcast

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"onsale/adapters/messaging"
	"onsale/domain"
)

// pageSize is how many of a message's mails are queued at a time. Messages take turns by
// the page, so one to a line of millions holds another up for a few seconds only.
const pageSize = 1000

// doubleTap is how long an identical message that comes without a key counts as a repeat.
const doubleTap = time.Minute

// Request asks to send a message.
type Request struct {
	Draft
	ShowID string
	Actor  domain.Actor
	Key    string // for idempotency; it must not be empty
	// KeyIsOurs says that the caller sent no key, so a second tap may come under another.
	KeyIsOurs bool
}

// Send fixes a message's recipients and queues its mails. For a repeated request it returns the earlier message.
func (m *Messages) Send(ctx context.Context, r Request) (_ Message, err error) {
	if r.Draft, err = r.tidy(); err != nil {
		return Message{}, err
	}
	if err := r.checkComplete(); err != nil {
		return Message{}, err
	}
	id, err := m.store(ctx, r)
	if err != nil {
		return Message{}, err
	}
	return m.Get(ctx, r.ShowID, id.String())
}

// store writes the message, its recipients and its first job in one transaction.
func (m *Messages) store(ctx context.Context, r Request) (id uuid.UUID, err error) {
	m.gathering.Lock()
	defer m.gathering.Unlock()
	key := domain.NewIdempotencyKey("message", r.Key, r.Draft)
	if id, err = earlier(ctx, m.Pool, r, key); err != nil || id != uuid.Nil {
		return id, err
	}
	fans, _, err := m.gather(ctx, r.ShowID, r.To)
	if err != nil {
		return id, err
	}
	if total := fans.narrowTo(r.To); total > MaxRecipients {
		return id, domain.Refuse(domain.Invalid, "these groups have %d fans, and a message goes to at most %d", total, MaxRecipients)
	}
	err = pgx.BeginTxFunc(ctx, m.Pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		// Another node may have got the same request meanwhile.
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtextextended('messages ' || $1, 0))`, r.ShowID); err != nil {
			return err
		}
		if id, err = earlier(ctx, tx, r, key); err != nil || id != uuid.Nil {
			return err
		}
		id = uuid.New()
		return insert(ctx, tx, id, r, key, fans)
	})
	if err != nil && domain.CodeOf(err) == "" {
		err = fmt.Errorf("store a message: %w", err)
	}
	return id, err
}

type querier interface {
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// earlier returns the message that a request repeats, or uuid.Nil.
func earlier(ctx context.Context, db querier, r Request, key domain.IdempotencyKey) (id uuid.UUID, err error) {
	var requestDigest string
	err = db.QueryRow(ctx, `
		SELECT id, request_digest FROM personal.messages
		WHERE show_id = $1 AND (key_digest = $2 OR $3 AND request_digest = $4 AND stopped_at IS NULL AND created_at > now() - $5::interval)
		ORDER BY key_digest = $2 DESC LIMIT 1`, r.ShowID, key.KeyDigest, r.KeyIsOurs, key.RequestDigest, doubleTap).Scan(&id, &requestDigest)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return uuid.Nil, nil
	case err != nil:
		return uuid.Nil, fmt.Errorf("look for an earlier message: %w", err)
	case requestDigest != key.RequestDigest:
		return uuid.Nil, domain.ErrKeyReused
	}
	return id, nil
}

func insert(ctx context.Context, tx pgx.Tx, id uuid.UUID, r Request, key domain.IdempotencyKey, fans audience) error {
	tag, err := tx.Exec(ctx, `
		INSERT INTO personal.messages (id, show_id, subject, text, groups, actor, key_digest, request_digest)
		SELECT $1, $2::text, $3, $4, $5, $6, $7, $8 WHERE (SELECT count(*) FROM personal.messages WHERE show_id = $2::text) < $9`,
		id, r.ShowID, r.Subject, r.Text, r.To, r.Actor, key.KeyDigest, key.RequestDigest, MaxPerShow)
	if err != nil {
		return err
	}
	if tag.RowsAffected() == 0 {
		return domain.Refuse(domain.Invalid, "this show has had %d messages, which is the limit", MaxPerShow)
	}
	if err := insertPages(ctx, tx, id, r.To, fans); err != nil {
		return err
	}
	cause := domain.Record{Stream: domain.ShowStreams.Stream(r.ShowID), Type: jobType, At: time.Now()}
	return messaging.Queue{Pool: tx}.Add(ctx, Reaction, cause, []messaging.Part{job{MessageID: id}.part()})
}

func insertPages(ctx context.Context, tx pgx.Tx, id uuid.UUID, to []Group, fans audience) error {
	type page struct {
		group Group
		fans  []uuid.UUID
	}
	var pages []page
	for _, g := range to {
		for chunk := range slices.Chunk(fans[g], pageSize) {
			pages = append(pages, page{g, chunk})
		}
	}
	// The driver sends its own type as it is, but turns each uuid.UUID into text and back.
	ids, noOutcomes := make(pgtype.FlatArray[pgtype.UUID], pageSize), make([]byte, pageSize)
	columns := []string{"message_id", "page", "fan_group", "last_fan", "fans", "outcomes"}
	_, err := tx.CopyFrom(ctx, pgx.Identifier{"personal", "message_pages"}, columns, pgx.CopyFromSlice(len(pages), func(i int) ([]any, error) {
		p, n := pages[i], len(pages[i].fans)
		for j, fan := range p.fans {
			ids[j] = pgtype.UUID{Bytes: fan, Valid: true}
		}
		return []any{id, i, string(p.group), ids[n-1], ids[:n], noOutcomes[:n]}, nil
	}))
	return err
}

// Stop ends a message's sending, and may be repeated. The few mails that are under way still go.
func (m *Messages) Stop(ctx context.Context, showID, messageID string) (Message, error) {
	message, err := m.Get(ctx, showID, messageID)
	if err != nil || message.State == Done && message.Failed == 0 {
		return message, err
	}
	if _, err := m.Pool.Exec(ctx, `UPDATE personal.messages SET stopped_at = now() WHERE id = $1 AND stopped_at IS NULL`, message.ID); err != nil {
		return Message{}, fmt.Errorf("stop a message: %w", err)
	}
	// A job that is left sends nothing. Dropping them only clears the list of failed mails sooner.
	if err := (messaging.Queue{Pool: m.Pool}).Drop(ctx, Reaction, "message_id", message.ID.String()); err != nil {
		return Message{}, err
	}
	return m.Get(ctx, showID, messageID)
}
