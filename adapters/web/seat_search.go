package web

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"onsale/domain/seating"
)

// toldSeats matches a row's seats as a timeline names them: "seats 1, 2 (C, row 1)".
// A label such as "Stool 1" has no noun before it.
var toldSeats = regexp.MustCompile(`(?i)(?:[^()]*\b(?:seat|standing place)s? | and )?([^()]+) \(((?:[^()]|\([^()]*\))+)\)`)

// findSeats takes a seat's id, or its labels as a person or the console writes them:
// "c 1 12", "Section C, row 1, seat 12", "seats 1, 2 (C, row 1)", "Pit, Standing".
func (c console) findSeats(ctx context.Context, showID, query string) ([]SeatView, error) {
	m, err := c.Live.SeatMap(ctx, showID)
	if err != nil {
		return nil, err
	}
	now, found := m.Snapshot(c.Now(), nil), []SeatView{}
	for _, i := range seatsNamed(now.Plan, query) {
		found = append(found, seatViewOf(&now.Listing, i, now.Seats[i]))
	}
	return found, nil
}

func seatsNamed(plan *seating.Plan, query string) []int {
	if i, ok := plan.Index(query); ok {
		return []int{i}
	}
	names := []string{query}
	for _, told := range toldSeats.FindAllStringSubmatch(query, maxFound) {
		for number := range strings.SplitSeq(told[1], ", ") {
			names = append(names, told[2]+" "+number)
		}
	}
	var seats []int
	for _, name := range names[:min(len(names), 1+maxFound)] {
		seats = append(seats, seatsLabelled(plan, labelWords(name))...)
	}
	slices.Sort(seats)
	seats = slices.Compact(seats)
	return seats[:min(len(seats), maxFound)]
}

func seatsLabelled(plan *seating.Plan, wanted []string) (seats []int) {
	for _, section := range plan.Sections {
		name := labelWords(section.Name)
		if len(wanted) <= len(name) || !slices.Equal(wanted[:len(name)], name) {
			continue
		}
		rest := wanted[len(name):]
		for i := section.First; i < section.End && len(seats) < maxFound; i++ {
			seat := &plan.Seats[i]
			if slices.Equal(rest, labelWords(seat.Row+" "+seat.Number)) || seat.Standing && slices.Equal(rest, labelWords(seat.Row+" standing")) {
				seats = append(seats, i)
			}
		}
	}
	return seats
}

// labelWords leaves out case, punctuation and the words that only introduce a label.
func labelWords(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return slices.DeleteFunc(words, func(word string) bool { return word == "section" || word == "row" || word == "seat" })
}
