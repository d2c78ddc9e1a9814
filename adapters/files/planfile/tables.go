package planfile

import (
	"math"
	"slices"

	"onsale/domain/seating"
)

// seatTables finds the rows that are tables, and puts the seats of those that have
// positions in an order in which any stretch is close together.
func (s *section) seatTables(placed bool) {
	seats, seated := 0, 0
	for _, r := range s.rows {
		named := r[0].shown().AtNamedTable()
		for _, e := range r {
			e.atTable = named
			if named {
				e.run = r[0].run // each bench may be a range or a row object of its own
			}
		}
		for _, run := range r.runs() {
			if seats += len(run); placed && run.seatRoundTable() {
				seated += len(run)
			}
		}
	}
	for _, r := range s.rows {
		// Two seats cannot show a table's shape. They count as a table if at least half the
		// section's seats are at tables.
		if len(r) == 2 && r[0].run == r[1].run && 2*seated >= seats {
			r[0].atTable, r[1].atTable = true, true
		}
	}
}

// seatRoundTable keeps the file's order, or else that of the numbers, if it leads only
// along the table and across it. Otherwise the seats run round the table.
func (r row) seatRoundTable() bool {
	if seating.RoundTable(r.seats()) == nil || slices.ContainsFunc(r[:len(r)-1], func(e *entry) bool { return e.AisleAfter }) {
		return false
	}
	numbered := row(slices.SortedFunc(slices.Values(r), compareSeats))
	var round row
	for _, i := range seating.RoundTable(numbered.seats()) {
		round = append(round, numbered[i])
	}
	if round == nil {
		return false
	}
	across := max(round.longestStep(), distance(round[0], round[len(round)-1]))
	diagonal := 1.05 * math.Hypot(across, pitch(round))
	switch {
	case r.hasUsualNumbering() && r.longestStep() <= diagonal:
	case numbered.longestStep() <= diagonal:
		copy(r, numbered)
	default:
		copy(r, round)
	}
	for _, e := range r {
		e.atTable, e.ordered = true, true
	}
	return true
}

func (r row) longestStep() (longest float64) {
	for i := 1; i < len(r); i++ {
		longest = max(longest, distance(r[i-1], r[i]))
	}
	return longest
}

func (r row) seats() []seating.Seat {
	seats := make([]seating.Seat, len(r))
	for i, e := range r {
		seats[i] = e.Seat
	}
	return seats
}
