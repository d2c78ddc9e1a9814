package show

// Footprint estimates the bytes of memory that the state takes.
func (s *Show) Footprint() int {
	const empty, perSeat, perOrder = 32 << 10, 220, 1900
	bytes := empty + len(s.seats.Statuses())*perSeat + len(s.orders)*perOrder
	for _, page := range s.ended.pages {
		bytes += cap(page)
	}
	return bytes
}
