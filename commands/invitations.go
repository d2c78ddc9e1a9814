package commands

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/domain/show"
)

// MaxAddresses bounds the addresses in one request to invite or to ban.
const MaxAddresses = 100_000

// Invitation lets a fan into a presale with no code.
type Invitation struct {
	FanID uuid.UUID
	Email string
	At    time.Time
}

// InvitationStore keeps invitations. A presale goes by its show.PhaseID.
type InvitationStore interface {
	// Invite makes an account for an address that has none, and returns how many fans were not invited before.
	Invite(ctx context.Context, phaseID string, emails []domain.Email) (added int64, err error)
	// Withdraw returns how many invitations it ended. A fan who also used a code stays in.
	Withdraw(ctx context.Context, phaseID string, emails []domain.Email) (ended int64, err error)
	// List returns up to limit invitations, in the order of the fans' ids, after one.
	List(ctx context.Context, phaseID string, after uuid.UUID, limit int) ([]Invitation, error)
}

// Invitations is what staff do with a presale's invitations. No mail is sent for one.
type Invitations struct {
	Sales *Sales
	Store InvitationStore
}

// Invite may be repeated. When it returns, every node lets the fans in.
func (v Invitations) Invite(ctx context.Context, showID, presaleID string, addresses []string) (added int64, err error) {
	return v.change(ctx, showID, show.FindPresale{ID: presaleID, NotClosed: true}, addresses, v.Store.Invite)
}

// Withdraw may be repeated. Seats that the fans hold or have bought stay theirs.
func (v Invitations) Withdraw(ctx context.Context, showID, presaleID string, addresses []string) (ended int64, err error) {
	return v.change(ctx, showID, show.FindPresale{ID: presaleID}, addresses, v.Store.Withdraw)
}

func (v Invitations) change(ctx context.Context, showID string, presale show.FindPresale, addresses []string,
	store func(context.Context, string, []domain.Email) (int64, error),
) (int64, error) {
	if err := domain.CheckRange("the number of addresses", len(addresses), 1, MaxAddresses); err != nil {
		return 0, err
	}
	emails, err := parseEmails(addresses)
	if err != nil {
		return 0, err
	}
	// An account at such a domain would let its owner past the check at sign-in.
	if i := slices.IndexFunc(emails, domain.Email.LookAlike); i >= 0 {
		return 0, domain.Refuse(domain.Invalid, "emails[%d]: the domain of %.80q has letters that only look like a domain's; type it again", i, addresses[i])
	}
	phaseID, err := v.Sales.presalePhase(ctx, showID, presale)
	if err != nil {
		return 0, err
	}
	changed, err := store(ctx, phaseID, emails)
	if err != nil {
		return changed, err
	}
	return changed, wait.For(ctx, unlocksLease)
}

// List returns a page of invitations.
func (v Invitations) List(ctx context.Context, showID, presaleID string, after uuid.UUID, limit int) ([]Invitation, error) {
	phaseID, err := v.Sales.presalePhase(ctx, showID, show.FindPresale{ID: presaleID})
	if err != nil {
		return nil, err
	}
	return v.Store.List(ctx, phaseID, after, limit)
}

func parseEmails(addresses []string) (emails []domain.Email, err error) {
	emails = make([]domain.Email, len(addresses))
	for i, typed := range addresses {
		if emails[i], err = domain.ParseEmail(typed); err != nil {
			return nil, domain.Refuse(domain.Invalid, "emails[%d]: %v", i, err)
		}
	}
	return emails, nil
}
