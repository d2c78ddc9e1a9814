package planfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// romanLabel is a Roman numeral below 400, alone or after a name: "IV", "Box IV".
var romanLabel = regexp.MustCompile(`^(.+[ .-])?(c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3}))\.?$`)

var romanValues = map[byte]int{'i': 1, 'v': 5, 'x': 10, 'l': 50, 'c': 100}

// fromRoman returns the labels with their numerals in digits, or nil unless they
// are a series of Roman numerals. Letters that happen to be numerals, as in rows
// C, I, L or CC, are not: a series has one such as II or XL.
func fromRoman(labels []string) []string {
	var inDigits []string
	surelyRoman := false
	for _, label := range labels {
		parts := romanLabel.FindStringSubmatch(fold(label))
		if parts == nil || parts[2] == "" {
			return nil
		}
		name, numeral, value := parts[1], parts[2], 0
		for i := range len(numeral) {
			if i+1 < len(numeral) && romanValues[numeral[i]] < romanValues[numeral[i+1]] {
				value -= romanValues[numeral[i]]
			} else {
				value += romanValues[numeral[i]]
			}
		}
		inDigits = append(inDigits, name+strconv.Itoa(value))
		surelyRoman = surelyRoman || len(numeral) > 1 && strings.ContainsAny(numeral, "ivx")
	}
	if !surelyRoman {
		return nil
	}
	return inDigits
}

// convertNumerals makes full-width digits and Roman numerals sort as numbers. It first tests the
// whole section for Roman numerals, which also decides short rows, and then each row alone.
func (s *section) convertNumerals() {
	for _, r := range s.rows {
		for _, e := range r {
			e.rowInDigits, e.numberInDigits = norm.NFKC.String(e.Row), norm.NFKC.String(e.Number)
		}
	}
	if !convertRomanSeats(slices.Concat(s.rows...)) {
		for _, r := range s.rows {
			convertRomanSeats(r)
		}
	}
	for i, name := range fromRoman(s.rowNames()) {
		for _, e := range s.rows[i] {
			e.rowInDigits = name
		}
	}
}

// convertRomanSeats leaves out seats with a series of their own, such as W1.
func convertRomanSeats(seats row) bool {
	var series row
	var labels []string
	for _, e := range seats {
		if !strings.ContainsAny(e.sortLabel(), digits) && (e.Access == "" || romanLabel.MatchString(fold(e.Number))) {
			series, labels = append(series, e), append(labels, e.Number)
		}
	}
	inDigits := fromRoman(labels)
	for i, number := range inDigits {
		series[i].numberInDigits = "roman " + number // a series apart from 1, 2, 3 in the same row
	}
	return inDigits != nil
}

// sortLabel is the seat's number in the form in which it is compared.
func (e *entry) sortLabel() string { return cmp.Or(e.numberInDigits, e.Number) }

// sortLabel is the row's name in the form in which it is compared.
func (r row) sortLabel() string { return cmp.Or(r[0].rowInDigits, r.name()) }
