package support

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"onsale/domain/seating"
	"onsale/domain/show"
)

// MaxFound bounds the seats that a query finds, and the orders that it offers to choose from.
const MaxFound = 20

// shortOrder is an order as the console names it, "Order ur9r01", or more of its id.
var shortOrder = regexp.MustCompile(`^(?i:order\s+)?#?([\w-]{6,64})$`)

// orderWord stands before an order's id in a mail.
var orderWord = regexp.MustCompile(`^(?i:order)\s+`)

// ShortOrderName returns the start of an order's id, after its show's, if the query may be one.
func ShortOrderName(query string) (start string, ok bool) {
	match := shortOrder.FindStringSubmatch(query)
	if match == nil {
		return "", false
	}
	return match[1], true
}

// BareID drops the word that stands before an order's id in a mail.
func BareID(query string) string { return orderWord.ReplaceAllString(query, "") }

// OrderNamed returns the order that the whole id of an order, payment, ticket or refund belongs to.
func OrderNamed(id string) (orderID string, ok bool) {
	if strings.Count(id, ".") == 2 {
		id = show.OrderOf(id)
	}
	return id, id != show.Of(id)
}

// seatListPattern matches a row's seats as a timeline names them: "seats 1, 2 (C, row 1)". A
// label such as "Stool 1" has no noun before it.
var seatListPattern = regexp.MustCompile(`(?i)(?:[^()]*\b(?:seat|standing place)s? | and )?([^()]+) \(((?:[^()]|\([^()]*\))+)\)`)

// SeatsNamed returns the indexes of the seats that a query names: by id, or by labels as a person or the
// console writes them, such as "c 1 12", "Section C, row 1, seat 12", "seats 1, 2 (C, row 1)" or "Pit, Standing".
func SeatsNamed(plan *seating.Plan, query string) []int {
	if i, ok := plan.Index(query); ok {
		return []int{i}
	}
	names := []string{query}
	for _, told := range seatListPattern.FindAllStringSubmatch(query, MaxFound) {
		for number := range strings.SplitSeq(told[1], ", ") {
			names = append(names, told[2]+" "+number)
		}
	}
	var seats []int
	for _, name := range names[:min(len(names), 1+MaxFound)] {
		seats = append(seats, seatsLabelled(plan, labelWords(name))...)
	}
	slices.Sort(seats)
	seats = slices.Compact(seats)
	return seats[:min(len(seats), MaxFound)]
}

func seatsLabelled(plan *seating.Plan, wanted []string) (seats []int) {
	for _, section := range plan.Sections {
		name := labelWords(section.Name)
		if len(wanted) <= len(name) || !slices.Equal(wanted[:len(name)], name) {
			continue
		}
		rest := wanted[len(name):]
		for i := section.First; i < section.End && len(seats) < MaxFound; i++ {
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
