package audit

// item is a seat and its price.
type item struct {
	SeatID     string `json:"seat_id"`
	TicketType string `json:"ticket_type"`
	price
}

type price struct {
	Face     int64 `json:"face"`
	Discount int64 `json:"discount"`
	Fee      int64 `json:"fee"`
	Tax      int64 `json:"tax"`
	Total    int64 `json:"total"`
}

func seatsOf(items []item) (seatIDs []string) {
	for _, it := range items {
		seatIDs = append(seatIDs, it.SeatID)
	}
	return seatIDs
}

func sumOf(items []item) (sum price) {
	for _, it := range items {
		sum = price{sum.Face + it.Face, sum.Discount + it.Discount, sum.Fee + it.Fee, sum.Tax + it.Tax, sum.Total + it.Total}
	}
	return sum
}

// checkParts requires that the total is the face value less the discount.
func (c *showChecker) checkParts(o *order, it item) {
	if want := (item{SeatID: it.SeatID, price: price{Face: it.Face, Discount: it.Discount, Total: it.Face - it.Discount}}); it != want || it.Discount < 0 {
		c.flag(Price, "order %q has seat %q as %+v, whose parts should give %+v", o.id, it.SeatID, it, want)
	}
}
