package audit

// item is a seat and its price.
type item struct {
	SeatID     string `json:"seat_id"`
	TicketType string `json:"ticket_type"` // empty for the standard one
	TypeName   string `json:"ticket_type_name"`
	price
	Tariff        int  `json:"tariff"` // the version whose fee and tax it has
	OutsideCoupon bool `json:"outside_coupon"`
}

type price struct {
	Face     int64 `json:"face"`
	Discount int64 `json:"discount"`
	Fee      int64 `json:"fee"`
	Tax      int64 `json:"tax"`
	Total    int64 `json:"total"`
}

func (p price) plus(q price) price {
	return price{p.Face + q.Face, p.Discount + q.Discount, p.Fee + q.Fee, p.Tax + q.Tax, p.Total + q.Total}
}

// bare is what the ticket costs before any fee or added tax.
func (p price) bare() int64 { return p.Face - p.Discount }

// feeWithTax is the fee's part of the total. An included tax is in the fee already.
func (p price) feeWithTax() int64 {
	taxed := p.bare() + p.Fee
	return p.Fee + rounded(p.Total-taxed, p.Fee, taxed)
}

func seatsOf(items []item) (seatIDs []string) {
	for _, it := range items {
		seatIDs = append(seatIDs, it.SeatID)
	}
	return seatIDs
}

func sumOf(items []item) (sum price) {
	for _, it := range items {
		sum = sum.plus(it.price)
	}
	return sum
}

// keptFrom returns the earlier item with the same seat and type, whose price this one keeps, or nil.
func keptFrom(before []item, it item) *item {
	for n := range before {
		if before[n].SeatID == it.SeatID && before[n].TicketType == it.TicketType {
			return &before[n]
		}
	}
	return nil
}

// charge prices a face value and a discount by the tariff that an item names.
func (c *showChecker) charge(it item, face, discount int64) price {
	if it.Tariff < 0 || it.Tariff > c.tariffVersion() {
		return it.price // checkTariff flags it
	}
	return c.tariffs[it.Tariff].charge(face, discount)
}

func (c *showChecker) checkTariff(o *order, it item, want int) {
	if it.Tariff != want {
		c.flag(Tariff, "order %q has seat %q under tariff %d, but should have it under %d", o.id, it.SeatID, it.Tariff, want)
	}
}

// checkParts requires that the fee, the tax and the total follow from the face value and the discount.
func (c *showChecker) checkParts(o *order, it item) {
	switch want := c.charge(it, it.Face, it.Discount); {
	case it.Fee != want.Fee:
		c.flag(Fee, "order %q has a fee of %d on seat %q, but tariff %d gives %d", o.id, it.Fee, it.SeatID, it.Tariff, want.Fee)
	case it.Tax != want.Tax:
		c.flag(Tax, "order %q has a tax of %d on seat %q, but tariff %d gives %d", o.id, it.Tax, it.SeatID, it.Tariff, want.Tax)
	case it.Total != want.Total || it.Discount < 0 || it.Discount > it.Face:
		c.flag(Price, "order %q has seat %q as %+v, whose parts do not add up", o.id, it.SeatID, it.price)
	}
}
