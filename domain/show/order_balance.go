package show

import "onsale/domain"

// Balance is what has become of a payment, or of all of an order's payments in one currency.
type Balance struct {
	Currency string
	Taken    int64
	PaidBack int64 // by refunds that are paid
	Owed     int64 // by refunds that are on their way, or have failed
	Withheld int64 // by refunds that are not paid because of a dispute
	Disputed int64 // what the fan's bank has taken back, for good or until it decides

	PaidOutside int64 // of PaidBack, what staff paid by other means
	Failed      int64 // of Owed, what the processor failed to pay
	Unanswered  int64 // of Owed, what the processor is not known to have accepted
}

// unclaimed is the part of the payment that no refund covers.
func (b Balance) unclaimed() int64 { return max(b.Taken-b.PaidBack-b.Owed-b.Withheld, 0) }

// atProcessor is what the processor will have left once it has paid all that is on its way.
func (b Balance) atProcessor() int64 {
	return b.Taken - (b.PaidBack - b.PaidOutside) - (b.Owed - b.Failed)
}

// Balance returns the balance of one payment, in the payment's own currency.
func (o *Order) Balance(a *Attempt) Balance {
	b := Balance{Currency: a.Currency, Taken: a.Amount}
	for _, r := range o.Refunds {
		if r.AttemptID == a.ID {
			b.count(r)
		}
	}
	for _, d := range o.Disputes {
		if d.AttemptID == a.ID && d.State != DisputeWon {
			b.Disputed += d.Amount
		}
	}
	return b
}

func (b *Balance) count(r Refund) {
	switch r.State {
	case RefundOwed:
		b.Owed, b.Unanswered = b.Owed+r.Amount, b.Unanswered+r.Amount
	case RefundPending:
		b.Owed += r.Amount
	case RefundRejected:
		b.Owed, b.Failed = b.Owed+r.Amount, b.Failed+r.Amount
	case RefundDisputed:
		b.Withheld += r.Amount
	case RefundPaid:
		b.PaidBack += r.Amount
		if r.Outside {
			b.PaidOutside += r.Amount
		}
	}
}

func (b *Balance) add(other Balance) {
	*b = Balance{
		b.Currency, b.Taken + other.Taken, b.PaidBack + other.PaidBack, b.Owed + other.Owed, b.Withheld + other.Withheld,
		b.Disputed + other.Disputed, b.PaidOutside + other.PaidOutside, b.Failed + other.Failed, b.Unanswered + other.Unanswered,
	}
}

// Balances returns a balance for each currency in which money was taken. The first is always in
// the order's currency, even if no money was taken in it.
func (o *Order) Balances() []Balance {
	balances := []Balance{{Currency: o.Currency}}
	for i := range o.Attempts {
		a := &o.Attempts[i]
		if a.State != Succeeded {
			continue
		}
		if b := find(balances, func(b Balance) bool { return b.Currency == a.Currency }); b != nil {
			b.add(o.Balance(a))
		} else {
			balances = append(balances, o.Balance(a))
		}
	}
	return balances
}

// Refunded sums the refunds in the order's own currency that are paid or owed.
func (o *Order) Refunded() int64 {
	own := o.Balances()[0]
	return own.PaidBack + own.Owed
}

// Owed is the part of Refunded that the processor has not confirmed.
func (o *Order) Owed() int64 { return o.Balances()[0].Owed }

// Goodwill is the part of Refunded for which staff took no ticket back.
func (o *Order) Goodwill() (amount int64) {
	for _, r := range o.Refunds {
		if r.Cause == Goodwill && r.State != RefundDisputed {
			amount += r.Amount
		}
	}
	return amount
}

// FeesKept sums the fees, with their tax, that refunds of tickets left out and that have not been paid back since.
func (o *Order) FeesKept() (kept int64) {
	for i := range o.Tickets {
		if o.Tickets[i].FeeKept {
			kept += o.Tickets[i].feePart().Total
		}
	}
	if kept == 0 {
		return 0
	}
	return min(kept, o.Balance(o.ticketPayment()).unclaimed())
}

// RefundedBy returns what an event adds to its order's Refunded, provided that the order is in
// this currency. The views use it.
func RefundedBy(e domain.Event) (amount int64, currency string) {
	switch e := e.(type) {
	case *RefundOrdered:
		return e.Amount, e.Currency
	case *RefundWithheld:
		return -e.Amount, e.Currency
	case *RefundReleased:
		return e.Amount, e.Currency
	}
	return 0, ""
}
