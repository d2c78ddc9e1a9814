package planfile

import (
	"strings"

	"onsale/domain/seating"
)

// wording is how a row and its seats are shown, as in "Table %s", where %s stands
// for the number. A seat's id keeps the bare numbers.
type wording struct{ row, seat string }

// shown is the seat with the labels that people read.
func (e *entry) shown() *seating.Seat {
	if e.wording == nil {
		return &e.Seat
	}
	seat := e.Seat
	seat.ID = seating.SeatID(e.Section, e.Row, e.Number)
	seat.Row, seat.Number = applyWording(e.wording.row, "row", e.Row), applyWording(e.wording.seat, "seat", e.Number)
	return &seat
}

// applyWording returns the bare number if the pattern adds only the usual noun, or a word that the
// number already contains.
func applyWording(pattern, noun, number string) string {
	word := fold(tidy(strings.ReplaceAll(pattern, "%s", "")))
	if word == noun || strings.Contains(fold(number), word) && len(word) > 2 || word == "" {
		return number
	}
	return tidy(strings.ReplaceAll(pattern, "%s", number))
}

// numberWordings adds the number to a wording without one, where several rows or
// seats would otherwise read alike.
func (s *section) numberWordings() {
	rows := map[string]int{}
	for _, r := range s.rows {
		rows[r[0].shown().Row]++
	}
	for _, r := range s.rows {
		alike := rows[r[0].shown().Row] > 1
		for _, e := range r {
			if e.wording == nil {
				continue
			}
			if alike && !strings.Contains(e.wording.row, "%s") {
				e.wording.row += " %s"
			}
			if len(r) > 1 && !strings.Contains(e.wording.seat, "%s") {
				e.wording.seat += " %s"
			}
		}
	}
}
