package web

import (
	"context"

	"github.com/google/uuid"

	"onsale/adapters/tokens"
	"onsale/domain"
)

// Accounts tells whether the account behind a token still exists.
type Accounts interface {
	// KnownGone makes no query, and may not know yet.
	KnownGone(fanID uuid.UUID) bool
	Exists(ctx context.Context, fanID uuid.UUID) (bool, error)
}

var errAccountGone = domain.Refuse(forbidden, "the account behind this token no longer exists; sign in again")

// accountOf returns the account that a token names. Guests and simulated fans never had one.
func (s *Server) accountOf(fan tokens.Fan) (id uuid.UUID, ok bool) {
	if s.Accounts == nil || fan.Guest || s.Guests && !fan.ByEmail {
		return id, false
	}
	id, _ = uuid.Parse(fan.ID) // no account has the zero id
	return id, true
}

// checkNotGone is part of every fan's request, so it makes no query.
func (s *Server) checkNotGone(fan tokens.Fan) error {
	if id, ok := s.accountOf(fan); ok && s.Accounts.KnownGone(id) {
		return errAccountGone
	}
	return nil
}

// checkAccount makes a query. It comes just before a fan pays or joins a waitlist, since nobody
// could mail or find the buyer of a token that has outlived its account. Joining a line does
// without it: the query would cost a third of the joins that a node can take.
func (s *Server) checkAccount(ctx context.Context, c caller) error {
	id, ok := s.accountOf(c.fan)
	if !ok {
		return nil
	}
	exists, err := s.Accounts.Exists(ctx, id)
	if err == nil && !exists {
		return errAccountGone
	}
	return err
}
