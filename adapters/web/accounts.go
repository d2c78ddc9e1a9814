package web

import (
	"context"

	"github.com/google/uuid"

	"onsale/adapters/language"
	"onsale/adapters/tokens"
	"onsale/domain"
)

// Accounts tells whether the account behind a token still exists.
type Accounts interface {
	// KnownGone makes no query, and may not know yet.
	KnownGone(fanID uuid.UUID) bool
	// Find also returns the tag of the account's language, if it has one.
	Find(ctx context.Context, fanID uuid.UUID) (language string, exists bool, err error)
}

var errAccountGone = domain.Refuse(forbidden, "the account behind this token no longer exists; sign in again")

// accountOf returns the account that a token names. Guests and simulated fans never had one.
func (g *Guard) accountOf(fan tokens.Fan) (id uuid.UUID, ok bool) {
	if g.accounts == nil || fan.Guest || g.demo && !fan.SelfService {
		return id, false
	}
	id, _ = uuid.Parse(fan.ID) // no account has the zero id
	return id, true
}

// checkNotGone is part of every fan's request, so it makes no query.
func (g *Guard) checkNotGone(fan tokens.Fan) error {
	if id, ok := g.accountOf(fan); ok && g.accounts.KnownGone(id) {
		return errAccountGone
	}
	return nil
}

// CheckAccount makes a query. It comes just before a fan pays or joins a waitlist, since nobody
// could mail or find the buyer of a token that has outlived its account. Joining a line does
// without it: the query would cost a third of the joins that a node can take.
//
// Mail follows such a request, so it does SaveLanguage too, unless the account has that language already.
func (g *Guard) CheckAccount(ctx context.Context, c Caller) error {
	id, ok := g.accountOf(c.Fan)
	if !ok {
		return nil
	}
	stored, exists, err := g.accounts.Find(ctx, id)
	switch {
	case err != nil:
		return err
	case !exists:
		return errAccountGone
	case stored == language.Of(c.Request).Tag():
		g.NoteLanguage(c) // in place of any other that was noted
	default:
		g.SaveLanguage(ctx, c)
	}
	return nil
}
