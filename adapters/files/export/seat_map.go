package export

import (
	"io"

	"onsale/domain/seating"
	"onsale/domain/show"
)

// MapSeat is a seat and how it stands, with the fields of the API's seat map.
type MapSeat struct {
	ID, Section, Row, Number, Category string
	Price                              int64
	Status                             string
	Standing                           bool
	Access                             seating.Access
	Allocation                         show.Allocation // empty for general
}

var mapColumns = []column[*MapSeat]{
	label("id", func(s *MapSeat) string { return s.ID }),
	label("section", func(s *MapSeat) string { return s.Section }),
	label("row", func(s *MapSeat) string { return s.Row }),
	label("number", func(s *MapSeat) string { return s.Number }),
	label("category", func(s *MapSeat) string { return s.Category }),
	integer("price", func(s *MapSeat) int64 { return s.Price }),
	text("status", func(s *MapSeat) string { return s.Status }),
	boolean("standing", func(s *MapSeat) bool { return s.Standing }),
	text("access", func(s *MapSeat) string { return string(s.Access) }),
	label("allocation", func(s *MapSeat) string { return string(s.Allocation) }),
}

// SeatMap writes a row for each seat.
func SeatMap(w io.Writer, format Format, seats []MapSeat) error {
	return writeTable(w, format, "map", mapColumns, func(put func(*MapSeat) error) error {
		for n := range seats {
			if err := put(&seats[n]); err != nil {
				return err
			}
		}
		return nil
	})
}
