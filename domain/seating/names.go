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

// Nouns are the words that one language puts around a plan's labels.
type Nouns interface {
	Row(label string) string
	// Places names seats or standing places, whose labels are joined already.
	Places(count int, standing bool, labels string) string
	// Standing stands in place of the row and the seat.
	Standing() string
	And(items []string) string
}

// Phrase names seats in any language. It is a parameter for a domain.Message.
type Phrase func(Nouns) string

// String is the phrase in English.
func (p Phrase) String() string { return p(english{}) }

type english struct{}

func (english) Row(label string) string   { return "row " + label }
func (english) Standing() string          { return "standing" }
func (english) And(items []string) string { return strings.Join(items, " and ") }

func (english) Places(count int, standing bool, labels string) string {
	noun := "seat"
	if standing {
		noun = "standing place"
	}
	if count > 1 {
		noun += "s"
	}
	return noun + " " + labels
}

// Name is the seat as people read it in English: "Stalls, row A, seat 1", "Tent, Table 3,
// seat 1" or "Pit, standing".
func (s *Seat) Name() string { return s.NameWith(english{}) }

// NameWith is Name in another language.
func (s *Seat) NameWith(nouns Nouns) string {
	if s.Standing {
		return s.Section + ", " + nouns.Standing()
	}
	return s.where(nouns) + ", " + s.places(nouns, s.Number)
}

func (s *Seat) where(nouns Nouns) string {
	switch {
	case s.Row == "":
		return s.Section
	case hasNoun.MatchString(s.Row):
		return s.Section + ", " + s.Row
	}
	return s.Section + ", " + nouns.Row(s.Row)
}

// places names some places of the seat's row.
func (s *Seat) places(nouns Nouns, numbers ...string) string {
	labels := strings.Join(numbers, ", ")
	if hasNoun.MatchString(labels) {
		return labels
	}
	return nouns.Places(len(numbers), s.Standing, labels)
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
func (p *Plan) NameSeats(ids []string) string { return p.NameSeatsWith(english{}, ids) }

// NameSeatsWith is NameSeats in another language.
func (p *Plan) NameSeatsWith(nouns Nouns, ids []string) string {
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
		rows = append(rows, first.places(nouns, numbers...)+" ("+first.where(nouns)+")")
	}
	return nouns.And(rows)
}
