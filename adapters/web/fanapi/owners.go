package fanapi

import (
	"context"
	"slices"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain/show"
)

// owners tells which orders are a fan's.
type owners struct {
	signer *tokens.Signer
	signIn *commands.SignIn
	guard  *web.Guard
	demo   bool
}

// idsOf returns a fan's id, and those that they had as a guest of the demo. An order's
// id is signed for the id that made it, so a guest's orders stay under the guest's.
func (o owners) idsOf(ctx context.Context, c web.Caller) ([]string, error) {
	if !o.demo || !c.Fan.SelfService {
		return []string{c.Fan.ID}, nil
	}
	former, err := o.signIn.GuestIDs(ctx, c.Fan.ID)
	return append(former, c.Fan.ID), err
}

// checkOwner refuses an order that is not the fan's. Outside the demo it makes no query.
// Its caller goes on to the order, so it also notes the fan's language.
func (o owners) checkOwner(ctx context.Context, c web.Caller, orderID string) error {
	if o.signer.OwnsOrder(c.Fan.ID, orderID) {
		o.guard.NoteLanguage(c)
		return nil
	}
	ids, err := o.idsOf(ctx, c)
	if err != nil || slices.ContainsFunc(ids, func(id string) bool { return o.signer.OwnsOrder(id, orderID) }) {
		return err
	}
	return show.ErrNoOrder
}
