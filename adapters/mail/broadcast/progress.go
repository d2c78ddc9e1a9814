package broadcast

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/readmodels/support"
)

// State is how far a message has got.
type State string

// The states.
const (
	Sending State = "sending"
	Done    State = "done" // every mail has been tried; one that failed may still be retried
	Stopped State = "stopped"
)

// Message is a stored message and its progress. Each recipient is in one of the last five counts.
type Message struct {
	ID uuid.UUID
	Draft
	Actor     domain.Actor
	CreatedAt time.Time
	StoppedAt *time.Time
	State     State

	Recipients                                 int
	Queued, Sent, Failed, NoAddress, Withdrawn int
}

var errNoMessage = domain.Refuse(domain.NotFound, "this show has no such message")

// List returns a show's messages, newest first.
func (m *Messages) List(ctx context.Context, showID string) ([]Message, error) {
	return m.read(ctx, showID, nil)
}

// Get returns one of a show's messages.
func (m *Messages) Get(ctx context.Context, showID, messageID string) (Message, error) {
	id, err := uuid.Parse(messageID)
	if err != nil {
		return Message{}, errNoMessage
	}
	found, err := m.read(ctx, showID, &id)
	if err != nil {
		return Message{}, err
	}
	if len(found) == 0 {
		return Message{}, errNoMessage
	}
	return found[0], nil
}

func (m *Messages) read(ctx context.Context, showID string, only *uuid.UUID) ([]Message, error) {
	// A job that has just succeeded at a retry has its outcome before it is deleted, and must not count twice.
	rows, _ := m.Pool.Query(ctx, `
		WITH failures AS (
			SELECT message_id, count(*) AS failed FROM parked_jobs
			JOIN personal.message_pages ON message_id = (data ->> 'message_id')::uuid AND page = (data ->> 'page')::int
			WHERE reaction = $3 AND attempts > 0 AND stream = $4 AND data ->> 'fan_id' IS NOT NULL
				AND get_byte(outcomes, coalesce((data ->> 'index')::int, 0)) = $5
			GROUP BY 1)
		SELECT id, subject, text, groups, actor, created_at AT TIME ZONE 'UTC', stopped_at AT TIME ZONE 'UTC',
		       coalesce(recipients, 0), coalesce(sent, 0), coalesce(no_address, 0), coalesce(failed, 0)
		FROM personal.messages LEFT JOIN failures ON message_id = id, LATERAL (
			SELECT sum(length(outcomes)) AS recipients, sum(sent) AS sent, sum(no_address) AS no_address
			FROM personal.message_pages WHERE message_id = id) pages
		WHERE show_id = $1 AND id = coalesce($2, id) ORDER BY number DESC`,
		showID, only, Reaction, domain.ShowStreams.Stream(showID), int(noneYet))
	messages, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (m Message, err error) {
		err = row.Scan(&m.ID, &m.Subject, &m.Text, &m.To, &m.Actor, &m.CreatedAt, &m.StoppedAt, &m.Recipients, &m.Sent, &m.NoAddress, &m.Failed)
		switch left := m.Recipients - m.Sent - m.NoAddress - m.Failed; {
		case left > 0 && m.StoppedAt != nil:
			m.State, m.Withdrawn = Stopped, left
		case left > 0:
			m.State, m.Queued = Sending, left
		default:
			m.State = Done
		}
		return m, err
	})
	if err != nil {
		return nil, fmt.Errorf("read a show's messages: %w", err)
	}
	return messages, nil
}

// searchedMessages bounds the cost of To. They are the latest.
const searchedMessages = 500

// To returns the messages that have a fan among their recipients, of one show or, with an empty showID, of all.
func (m *Messages) To(ctx context.Context, fanID, showID string) ([]support.Message, error) {
	if uuid.Validate(fanID) != nil {
		return nil, nil
	}
	rows, _ := m.Pool.Query(ctx, `
		SELECT show_id, created_at AT TIME ZONE 'UTC', actor, subject, fan_group, outcome = $4, outcome = $5, stopped_at IS NOT NULL
		FROM (SELECT * FROM personal.messages WHERE $2 IN ('', show_id) ORDER BY number DESC LIMIT $3) message,
		unnest(groups) AS chosen (fan_group), LATERAL (
			SELECT get_byte(outcomes, array_position(fans, $1) - 1) AS outcome FROM (
				SELECT fans, outcomes FROM personal.message_pages
				WHERE message_id = message.id AND fan_group = chosen.fan_group AND last_fan >= $1 ORDER BY last_fan LIMIT 1) page) fan
		WHERE outcome IS NOT NULL`, uuid.MustParse(fanID), showID, searchedMessages, int(sent), int(noAddress))
	messages, err := pgx.CollectRows(rows, pgx.RowToStructByPos[support.Message])
	if err != nil {
		return nil, fmt.Errorf("find the messages to a fan: %w", err)
	}
	return messages, nil
}
