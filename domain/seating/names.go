package seating

import (
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
)

// hasNoun matches a label that says what it is, as "Table 3" and "2. Reihe" do and "AAA", "VIII"
// and "12 bis" do not. The pages have the same rule, in map/names.js.
var hasNoun = regexp.MustCompile(`^\p{L}{3,}\.? \S|\p{Lu}\p{Ll}{2}|\d\. \p{L}{3}|\p{Lo}{2}`)

// introduce puts a noun before a label that has none of its own.
func withNoun(noun, label string) string {
	if hasNoun.MatchString(label) {
		return label
	}
	return noun + " " + label
}

// Name is the seat as people read it: "Stalls, row A, seat 1", "Tent, Table 3,
// seat 1" or "Pit, standing".
func (s *Seat) Name() string {
	if s.Standing {
		return s.Section + ", standing"
	}
	return s.where() + ", " + withNoun("seat", s.Number)
}

func (s *Seat) where() string {
	if s.Row == "" {
		return s.Section
	}
	return s.Section + ", " + withNoun("row", s.Row)
}

// RowNumber is the row as the seat's id has it: "3" where the plan file numbers a
// row 3 and has it shown as "Table 3". Otherwise it is Row.
func (s *Seat) RowNumber() string {
	_, rest, _ := strings.Cut(s.ID, "-")
	escaped, _, ok := strings.Cut(rest, "-")
	if !ok {
		return s.Row
	}
	return idByte.ReplaceAllStringFunc(idMarks.Replace(escaped), func(escape string) string {
		b, _ := hex.DecodeString(escape[1:]) // the pattern has only hex digits
		return string(b)
	})
}

// idMarks and idByte reverse the escaping that SeatID does.
var (
	idMarks = strings.NewReplacer("_", " ", ".", "-")
	idByte  = regexp.MustCompile(`~[0-9A-F]{2}`)
)

// NameSeats names seats within a sentence, a row at a time: "seats 1, 2 (C, row 1)
// and seat 4 (Tent, Table 3)". It leaves out ids that the plan does not have.
func (p *Plan) NameSeats(ids []string) string {
	var places []int
	for _, id := range ids {
		if i, ok := p.Index(id); ok {
			places = append(places, i)
		}
	}
	slices.Sort(places)
	var rows []string
	for len(places) > 0 {
		first := &p.Seats[places[0]]
		var numbers []string
		for ; len(places) > 0 && p.Seats[places[0]].Section == first.Section && p.Seats[places[0]].Row == first.Row; places = places[1:] {
			numbers = append(numbers, p.Seats[places[0]].Number)
		}
		noun := "seat"
		if first.Standing {
			noun = "standing place"
		}
		if len(numbers) > 1 {
			noun += "s"
		}
		rows = append(rows, withNoun(noun, strings.Join(numbers, ", "))+" ("+first.where()+")")
	}
	return strings.Join(rows, " and ")
}
