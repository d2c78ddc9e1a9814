package web

import (
	"context"
	"net/http"
	"slices"

	"github.com/google/uuid"

	"onsale/domain/show"
)

// guestOf returns the demo's visitor who makes a request, unless they have signed in.
func (s *Server) guestOf(r *http.Request) uuid.NullUUID {
	c, err := s.identify(r, fans)
	id, notAnID := uuid.Parse(c.fan.ID)
	return uuid.NullUUID{UUID: id, Valid: s.Guests && err == nil && notAnID == nil && !c.fan.ByEmail}
}

// idsOf returns a fan's id, and those that they had as a guest of the demo. An order's
// id is signed for the id that made it, so a guest's orders stay under the guest's.
func (s *Server) idsOf(ctx context.Context, c caller) ([]string, error) {
	if !s.Guests || !c.fan.ByEmail {
		return []string{c.fan.ID}, nil
	}
	former, err := s.SignIn.GuestIDs(ctx, c.fan.ID)
	return append(former, c.fan.ID), err
}

// checkOwner refuses an order that is not the fan's. Outside the demo it makes no query.
func (s *Server) checkOwner(ctx context.Context, c caller, orderID string) error {
	if s.Signer.OwnsOrder(c.fan.ID, orderID) {
		return nil
	}
	ids, err := s.idsOf(ctx, c)
	if err != nil || slices.ContainsFunc(ids, func(id string) bool { return s.Signer.OwnsOrder(id, orderID) }) {
		return err
	}
	return show.ErrNoOrder
}
