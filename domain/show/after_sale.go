package show

import (
	"cmp"
	"time"

	"onsale/domain"
)

// AfterSale is what fans may do with tickets that they have. It is stored in AfterSaleSet. With the
// zero value they can pass tickets on until the show starts, and cannot refund them.
type AfterSale struct {
	TransfersOff bool `json:"transfers_off,omitempty"`
	// TransfersUntil is zero when transfers close at the show's start.
	TransfersUntil time.Time `json:"transfers_until,omitzero"`
	// RefundsUntil is zero when there is no refund window.
	RefundsUntil time.Time `json:"refunds_until,omitzero"`
}

// With returns a changed by c. An end of transfers that c does not give moves as far as the
// show's start does. The refund window stays where it is.
func (a AfterSale) With(c Changes, startMovesBy time.Duration) AfterSale {
	if c.Transfers != nil {
		a.TransfersOff = !*c.Transfers
	}
	if !a.TransfersUntil.IsZero() {
		a.TransfersUntil = a.TransfersUntil.Add(startMovesBy)
	}
	setTime(&a.TransfersUntil, c.TransfersUntil)
	setTime(&a.RefundsUntil, c.RefundsUntil)
	return a
}

func (a AfterSale) check() error {
	return cmp.Or(plausible("transfers_until", a.TransfersUntil), plausible("refunds_until", a.RefundsUntil))
}

// PreviewAfterSale returns what changes would let fans do with their tickets, or refuses them.
func (l *Listing) PreviewAfterSale(changes Changes) (AfterSale, error) {
	terms := l.AfterSale.With(changes, l.Settings.With(changes).StartsAt.Sub(l.Settings.StartsAt))
	return terms, terms.check()
}

// setAfterSale returns no event if the show has these terms.
func (l *Listing) setAfterSale(terms AfterSale, key domain.IdempotencyKey) []domain.Event {
	if domain.Digest(terms) == domain.Digest(l.AfterSale) {
		return nil
	}
	return events(&AfterSaleSet{AfterSale: terms, IdempotencyKey: key})
}

// TransfersCloseAt is when tickets can no longer be offered or accepted.
func (l *Listing) TransfersCloseAt() time.Time {
	if l.AfterSale.TransfersUntil.IsZero() {
		return l.Settings.StartsAt
	}
	return l.AfterSale.TransfersUntil
}

// CheckTransfersOpen refuses unless tickets can be offered and accepted now.
func (l *Listing) CheckTransfersOpen(now time.Time) error {
	switch closes := l.TransfersCloseAt(); {
	case l.Cancelled:
		return errCancelled
	case l.AfterSale.TransfersOff:
		return domain.Refuse(TransfersClosed, "tickets for this show cannot be transferred")
	case !now.Before(closes):
		return domain.Refuse(TransfersClosed, "transfers closed at %s", closes)
	}
	return nil
}

// CheckRefundsOpen refuses unless buyers can refund their tickets now.
func (l *Listing) CheckRefundsOpen(now time.Time) error {
	switch until := l.AfterSale.RefundsUntil; {
	case l.Cancelled:
		return domain.Refuse(RefundsClosed, "this show has been cancelled, so every ticket is refunded without a request")
	case until.IsZero():
		return domain.Refuse(RefundsClosed, "this show has no refund window; contact the box office")
	case !now.Before(until):
		return domain.Refuse(RefundsClosed, "the refund window closed at %s", until)
	}
	return nil
}
