package broadcast

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/domain"
)

// Reaction is the name of the reaction that sends messages.
const Reaction = "mail-messages"

// jobType stands in a job for the type of an event.
const jobType = "Message"

// An outcome is stored as a byte for each recipient.
type outcome byte

const (
	noneYet outcome = iota
	sent
	noAddress
)

// job is the data of a queued job. It holds ids only. One with no fan queues a page's mails.
type job struct {
	MessageID uuid.UUID `json:"message_id"`
	Page      int       `json:"page"`
	FanID     string    `json:"fan_id,omitempty"`
	Index     int       `json:"index,omitempty"` // of the fan in the page
}

func (j job) part() messaging.Part {
	data, _ := json.Marshal(j) // cannot fail: it is plain data
	return messaging.Part{ID: uuid.NewSHA1(j.MessageID, fmt.Append(nil, j.Page, " ", j.FanID)), Data: data}
}

// Behind returns the reaction that sends messages. It starts no batch of mails while any of the others has work to do.
func (m *Messages) Behind(others []messaging.Reaction) messaging.Reaction {
	r := messaging.Reaction{
		Name: Reaction, Kind: domain.ShowStreams, Handle: m.do, InFlight: mail.BroadcastConnections,
		Queued: true, Park: true, Hopeless: mail.IsPermanent,
	}
	for _, other := range others {
		r.Behind = append(r.Behind, other.Name)
	}
	return r
}

func (m *Messages) do(ctx context.Context, r domain.Record) error {
	var j job
	if err := json.Unmarshal(r.Data, &j); err != nil {
		return err
	}
	step := m.mailFan
	if j.FanID == "" {
		step = m.queuePage
	}
	switch err := step(ctx, r, j); {
	case errors.Is(err, pgx.ErrNoRows): // the message is stopped, has no more pages, or has dealt with this fan
		return nil
	case errors.Is(err, mail.ErrBusy):
		return messaging.ErrLater
	default:
		return err
	}
}

// queuePage queues a page's mails and, after them, the job for the next page.
func (m *Messages) queuePage(ctx context.Context, r domain.Record, j job) error {
	var fans []uuid.UUID
	err := m.Pool.QueryRow(ctx, `
		SELECT fans FROM personal.message_pages JOIN personal.messages ON id = message_id
		WHERE id = $1 AND page = $2 AND stopped_at IS NULL`, j.MessageID, j.Page).Scan(&fans)
	if err != nil {
		return fmt.Errorf("read a message's recipients: %w", err)
	}
	parts := make([]messaging.Part, 0, len(fans)+1)
	for i, fan := range fans {
		parts = append(parts, job{MessageID: j.MessageID, Page: j.Page, FanID: fan.String(), Index: i}.part())
	}
	return messaging.Queue{Pool: m.Pool}.Add(ctx, Reaction, r, append(parts, job{MessageID: j.MessageID, Page: j.Page + 1}.part()))
}

func (m *Messages) mailFan(ctx context.Context, r domain.Record, j job) error {
	var showID string
	var d Draft
	var group Group
	err := m.Pool.QueryRow(ctx, `
		SELECT show_id, subject, text, fan_group FROM personal.message_pages JOIN personal.messages ON id = message_id
		WHERE id = $1 AND page = $2 AND stopped_at IS NULL AND get_byte(outcomes, $3) = $4`,
		j.MessageID, j.Page, j.Index, int(noneYet)).Scan(&showID, &d.Subject, &d.Text, &group)
	if err != nil {
		return fmt.Errorf("read a message: %w", err)
	}
	contact, ok, err := m.Fans.Contact(ctx, j.FanID)
	if err != nil {
		return err
	}
	if !ok {
		return m.record(ctx, j, noAddress)
	}
	listed, err := m.Memory.Details(ctx, showID)
	if err != nil {
		return err
	}
	letter := m.compose(m.LanguageFor(contact.Language), showID, &listed.Listing, d, group)
	letter.ID, letter.To = r.ID.String(), contact.Address // one id for every try, so that a repeat shows once
	if err := m.Sender.Send(ctx, letter); err != nil {
		return err
	}
	return m.record(ctx, j, sent)
}

// record counts a fan's outcome once. It does not wait for the disk, since the page's other jobs
// would wait for its row meanwhile. The job's deletion follows, and makes both durable.
func (m *Messages) record(ctx context.Context, j job, o outcome) error {
	_, err := m.Pool.Exec(ctx, `
		UPDATE personal.message_pages SET outcomes = set_byte(outcomes, $3, $4), sent = sent + $5::bool::int, no_address = no_address + $6::bool::int
		FROM set_config('synchronous_commit', 'off', true)
		WHERE message_id = $1 AND page = $2 AND get_byte(outcomes, $3) = $7`,
		j.MessageID, j.Page, j.Index, int(o), o == sent, o == noAddress, int(noneYet))
	if err != nil {
		return fmt.Errorf("record the outcome of a message's mail: %w", err)
	}
	return nil
}
