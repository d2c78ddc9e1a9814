package show

import "onsale/domain"

// Balance is what has become of the money that was taken in one currency.
type Balance struct {
	Currency string
	Taken    int64
	PaidBack int64 // by refunds that are paid
	Owed     int64 // by refunds that are on their way, or have failed
	Withheld int64 // by refunds that are not paid because of a dispute
	Disputed int64 // what the fan's bank has taken back, for good or until it decides
}

// unclaimed is what no refund lays claim to.
func (b Balance) unclaimed() int64 { return max(b.Taken-b.PaidBack-b.Owed-b.Withheld, 0) }

// balance is that of one payment.
func (o *Order) balance(a *Attempt) Balance {
	b := Balance{Currency: a.Currency}
	o.addTo(&b, a)
	return b
}

func (o *Order) addTo(b *Balance, a *Attempt) {
	b.Taken += a.Amount
	for _, r := range o.Refunds {
		switch {
		case r.AttemptID != a.ID:
		case r.State == RefundPaid:
			b.PaidBack += r.Amount
		case r.State == RefundDisputed:
			b.Withheld += r.Amount
		default:
			b.Owed += r.Amount
		}
	}
	for _, d := range o.Disputes {
		if d.AttemptID == a.ID && d.State != DisputeWon {
			b.Disputed += d.Amount
		}
	}
}

// Balances returns one for each currency in which money was taken. The first is in the
// order's own, even if none was.
func (o *Order) Balances() []Balance {
	balances := []Balance{{Currency: o.Currency}}
	for i := range o.Attempts {
		a := &o.Attempts[i]
		if a.State != Succeeded {
			continue
		}
		if b := find(balances, func(b Balance) bool { return b.Currency == a.Currency }); b != nil {
			o.addTo(b, a)
		} else {
			balances = append(balances, o.balance(a))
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

// RefundedBy returns what an event adds to its order's Refunded, provided that the
// order is in this currency. The views learn it from here.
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
