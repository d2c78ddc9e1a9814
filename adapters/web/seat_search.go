package web

import (
	"context"
	"slices"
	"strings"
	"unicode"
)

const maxSeatsFound = 20

// findSeats takes a seat's id, or its labels as a person writes them: "c 1 12",
// "Section C, row 1, seat 12".
func (c console) findSeats(ctx context.Context, showID, query string) ([]SeatView, error) {
	m, err := c.Live.SeatMap(ctx, showID)
	if err != nil {
		return nil, err
	}
	now, found := m.Snapshot(c.Now(), nil), []SeatView{}
	if i, ok := now.Plan.Index(query); ok {
		return append(found, seatViewOf(&now.Listing, i, now.Seats[i])), nil
	}
	wanted := labelWords(query)
	for _, section := range now.Plan.Sections {
		name := labelWords(section.Name)
		if len(wanted) <= len(name) || !slices.Equal(wanted[:len(name)], name) {
			continue
		}
		for i := section.First; i < section.End && len(found) < maxSeatsFound; i++ {
			if seat := &now.Plan.Seats[i]; slices.Equal(wanted[len(name):], labelWords(seat.Row+" "+seat.Number)) {
				found = append(found, seatViewOf(&now.Listing, i, now.Seats[i]))
			}
		}
	}
	return found, nil
}

// labelWords leaves out case, punctuation and the words that only introduce a label.
func labelWords(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return slices.DeleteFunc(words, func(word string) bool { return word == "section" || word == "row" || word == "seat" })
}
