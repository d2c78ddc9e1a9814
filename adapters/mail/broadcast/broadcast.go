// Package broadcast sends the operator's messages to a show's fans. A message changes nothing
// about the sale and is free text, so it has no event: it is stored in the personal schema,
// with its recipients. Its mails are queued jobs, as those about a new date are.
package broadcast

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/mail"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Limits of messages.
const (
	MaxSubject    = 150    // characters
	MaxText       = 10_000 // characters
	MaxPerShow    = 100
	MaxRecipients = 10_000_000
)

// Group is a kind of recipient.
type Group string

// The groups.
const (
	Holders  Group = "holders"
	Waitlist Group = "waitlist"
	Line     Group = "line"
)

// groups is in the order of sending. A fan who is in several gets the mail with the first.
var groups = []Group{Holders, Waitlist, Line}

// Draft is what the operator writes. Its JSON is digested for an idempotency key, so it must not change.
type Draft struct {
	Subject string  `json:"subject"`
	Text    string  `json:"text"`
	To      []Group `json:"to"`
}

// tidy refuses a draft that breaks a limit, and gives one that does not its standard form. Any part may be empty.
func (d Draft) tidy() (Draft, error) {
	if err := domain.CheckText("subject", d.Subject, MaxSubject); err != nil {
		return d, err
	}
	if err := domain.CheckText("text", d.Text, MaxText); err != nil {
		return d, err
	}
	if i := slices.IndexFunc(d.To, func(g Group) bool { return !slices.Contains(groups, g) }); i >= 0 {
		return d, domain.Refuse(domain.Invalid, "to[%d] must be holders, line or waitlist", i)
	}
	subject := strings.TrimSpace(d.Subject)
	if strings.ContainsAny(subject, "\r\n") {
		return d, domain.Refuse(domain.Invalid, "subject must be one line")
	}
	return Draft{
		Subject: subject,
		Text:    strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(d.Text)),
		To:      slices.DeleteFunc(slices.Clone(groups), func(g Group) bool { return !slices.Contains(d.To, g) }),
	}, nil
}

func (d Draft) checkComplete() error {
	switch {
	case d.Subject == "":
		return domain.Refuse(domain.Invalid, "subject is empty")
	case d.Text == "":
		return domain.Refuse(domain.Invalid, "text is empty")
	case len(d.To) == 0:
		return domain.Refuse(domain.Invalid, "to is empty: list any of holders, line and waitlist")
	}
	return nil
}

// Messages stores messages and sends them.
type Messages struct {
	Pool *pgxpool.Pool
	// Sender is nil where no mail is sent. Messages can then still be read and stopped.
	Sender interface {
		Send(ctx context.Context, m mail.Message) error
	}
	Sales interface {
		Recipients(ctx context.Context, showID string) (show.Recipients, error)
	}
	Memory interface {
		Details(ctx context.Context, showID string) (readmodels.Listed, error)
		ReadLine(ctx context.Context, phaseID string, read func(*line.Line)) error
	}
	Fans interface {
		Contact(ctx context.Context, fanID string) (c commands.Contact, ok bool, err error)
	}
	mail.Stationery

	// gathering lets a node hold one audience at a time, since each takes 16 bytes a fan.
	gathering sync.Mutex
}

// Preview is who would get a draft, and what they would read.
type Preview struct {
	Sizes map[Group]int // of every group, chosen or not
	Total int           // the fans in the chosen groups, each counted once
	Mails []Mail        // for the chosen groups
}

// Mail is a message as one group reads it.
type Mail struct {
	Group Group
	mail.Message
}

// Preview changes nothing. The draft need not be complete.
func (m *Messages) Preview(ctx context.Context, showID string, d Draft) (Preview, error) {
	d, err := d.tidy()
	if err != nil {
		return Preview{}, err
	}
	m.gathering.Lock()
	defer m.gathering.Unlock()
	fans, listing, err := m.gather(ctx, showID, groups)
	if err != nil {
		return Preview{}, err
	}
	p := Preview{Sizes: map[Group]int{}}
	for _, g := range groups {
		p.Sizes[g] = len(fans[g])
	}
	p.Total = fans.narrowTo(d.To)
	for _, g := range d.To {
		p.Mails = append(p.Mails, Mail{g, m.compose(m.Language, showID, &listing, d, g)})
	}
	return p, nil
}
