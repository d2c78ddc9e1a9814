package saletest

import (
	"fmt"
	"time"

	"onsale/domain/show"
)

// pricing changes a part of the tariff, or makes or ends a coupon that has limits.
func (d *Dice) pricing() Command {
	r := d.r
	switch n := r.IntN(10); {
	case n < 3:
		return show.Correct{Changes: show.Changes{TicketTypes: new(d.ticketTypes())}}
	case n < 6:
		return show.Correct{Changes: show.Changes{
			Fee:    &show.Fee{Amount: oneOf[int64](r, 0, 150, 999), Percent: oneOf(r, 0, 10, 12.345)},
			Tax:    &show.Tax{Name: "VAT", Percent: oneOf(r, 0, 20, 8.875), Included: r.IntN(2) == 0},
			Seller: &show.Seller{Name: fmt.Sprint("Hall ", r.IntN(3))},
		}}
	case n < 7:
		return show.CreateCoupon{
			Coupon: show.Coupon{ID: "gold", PercentOff: 50, MaxRedemptions: 20, MaxPerFan: 3},
			Limits: show.CouponLimits{Categories: []string{"Gold"}, MaxSeats: 2 * r.IntN(2)},
		}
	case n < 8:
		return show.CreateCoupon{
			Coupon: show.Coupon{ID: "single", AmountOff: 4500, MaxRedemptions: 20, MaxPerFan: 3},
			Limits: show.CouponLimits{MaxSeats: 1 + r.IntN(2), EndsAt: d.now.Add(100 * time.Hour)},
		}
	}
	soon := d.now.Add(time.Duration(r.IntN(20)-5) * time.Minute)
	return show.EndCoupon{CouponID: oneOf(r, "gold", "single", "percent"), EndsAt: oneOf(r, nil, &soon)}
}

// ticketTypes has a type that is cheaper than standard or free, and mostly one that is dearer.
func (d *Dice) ticketTypes() []show.TicketType {
	r := d.r
	child := show.TicketType{ID: "child", Name: oneOf(r, "Child", "Under 14"), Prices: map[string]int64{}, MaxPerOrder: r.IntN(3), MaxPerShow: 4 * r.IntN(3)}
	for _, category := range d.state.Plan.Categories {
		if category == "Silver" || r.IntN(3) > 0 {
			child.Prices[category] = oneOf[int64](r, 0, 1999, 1999, 4500)
		}
	}
	patron := show.TicketType{ID: "patron", Prices: map[string]int64{"Silver": 9500 + r.Int64N(3)}}
	return []show.TicketType{child, patron}[:min(1+r.IntN(4), 2)]
}

// types names types seat by seat or by number.
func (d *Dice) types(seatIDs []string) show.TypeChoice {
	switch {
	case len(d.state.Tariff.TicketTypes) == 0:
		return show.TypeChoice{}
	case d.r.IntN(2) == 0:
		return show.TypeChoice{SeatTypes: d.seatTypes(seatIDs)}
	}
	return show.TypeChoice{TicketTypes: map[string]int{oneOf(d.r, d.state.Tariff.TicketTypes...).ID: 1}}
}

func (d *Dice) seatTypes(seatIDs []string) map[string]string {
	ids := []string{show.StandardType}
	for _, k := range d.state.Tariff.TicketTypes {
		ids = append(ids, k.ID)
	}
	types := map[string]string{}
	for _, seatID := range seatIDs {
		types[seatID] = oneOf(d.r, ids...)
	}
	return types
}

// chooseTypes sometimes lets a declined attempt succeed afterwards, for the total that it was started with.
func (d *Dice) chooseTypes() Command {
	o := d.order(show.OrderHeld)
	if len(o.Attempts) > 0 && len(d.steps) == 0 {
		id := o.Attempts[0].ID
		d.steps = []Command{show.Settle{AttemptID: id, Reference: "pay_" + id, State: show.Succeeded}}
	}
	return show.ChooseTypes{OrderID: o.ID, TypeChoice: d.types(o.Items.SeatIDs())}
}

// goodwill may ask for more than is left, and may be for an order whose fees were kept.
func (d *Dice) goodwill() Command {
	o := d.order(oneOf(d.r, show.OrderPaid, show.OrderPaid, show.OrderRefunded))
	return show.RefundGoodwill{OrderID: o.ID, Amount: oneOf(d.r, 1, 150, o.Amount/3, o.Amount)}
}
