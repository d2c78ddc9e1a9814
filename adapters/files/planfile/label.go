package planfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const digits = "0123456789"

var (
	rangeLike = regexp.MustCompile(`^\d+ ?(-|–|\.\.|to) ?\d+$`)
	invisible = strings.NewReplacer("\ufeff", "", "\u200b", "")
)

// tidy makes labels that read the same equal: it removes padding and composes accents.
func tidy(label string) string {
	if !strings.ContainsFunc(label, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return label
	}
	return norm.NFC.String(strings.Join(strings.Fields(invisible.Replace(label)), " "))
}

// fold reduces a keyword to the form in which it is looked up.
func fold(word string) string { return strings.ToLower(norm.NFKC.String(word)) }

// dropDecimalZeros turns 12.0 back into 12, as exports write whole numbers, unless other labels of
// the kind have real decimals.
func (l *listing) dropDecimalZeros() {
	for n := range l.entries[0].labels() {
		of := func(e *entry) *string { return e.labels()[n].text }
		if slices.ContainsFunc(l.entries, func(e *entry) bool { return strings.Contains(withoutDecimalZeros(*of(e)), ".") }) {
			continue
		}
		for _, e := range l.entries {
			*of(e) = withoutDecimalZeros(*of(e))
		}
	}
}

func withoutDecimalZeros(label string) string {
	if whole, zeros, _ := strings.Cut(label, "."); isNumber(whole) && (zeros == "0" || zeros == "00") {
		return whole
	}
	return label
}

func isTotal(label string) bool {
	return slices.Contains([]string{"total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt"}, strings.TrimRight(fold(label), ":"))
}

func isNumber(label string) bool { return label != "" && strings.Trim(label, digits) == "" }

// isLetters reports whether a label counts in letters, as A or AB does.
func isLetters(label string) bool {
	return label != "" && len(label) <= 3 && strings.Trim(strings.ToUpper(label), "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
}

// numbered splits a label at its last number: "3-12b" gives "3-" and 12.
func numbered(label string) (prefix string, number int, ok bool) {
	label = label[:strings.LastIndexAny(label, digits)+1]
	prefix = strings.TrimRight(label, digits)
	if prefix == label {
		return "", 0, false
	}
	number, err := strconv.Atoi(label[len(prefix):])
	return prefix, number, err == nil
}

// compareLabels orders labels as a venue counts: 2 before 10, and Z before AA.
func compareLabels(a, b string) int {
	for restA, restB := a, b; restA != "" && restB != ""; {
		partA, partB := leadingPart(restA), leadingPart(restB)
		restA, restB = restA[len(partA):], restB[len(partB):]
		if order := cmp.Or(compareParts(partA, partB), cmp.Compare(min(len(restA), 1), min(len(restB), 1))); order != 0 {
			return order
		}
	}
	return strings.Compare(a, b)
}

// leadingPart is the digits, or the other characters, with which a label starts.
func leadingPart(label string) string {
	end := 1
	for end < len(label) && isDigit(label[end]) == isDigit(label[0]) {
		end++
	}
	return label[:end]
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func compareParts(a, b string) int {
	switch numberA, numberB := isDigit(a[0]), isDigit(b[0]); {
	case numberA && numberB:
		a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
		return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b))
	case numberA:
		return -1
	case numberB:
		return 1
	}
	const word = 4 // letters of this length or more are a word, not a label such as AA
	return cmp.Or(cmp.Compare(min(len(a), word), min(len(b), word)), strings.Compare(a, b))
}
