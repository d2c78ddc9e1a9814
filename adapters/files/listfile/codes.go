package listfile

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"onsale/adapters/files/internal/textfile"
	"onsale/adapters/files/planfile"
	"onsale/commands"
)

const punctuation = "#-–—_=*~`.?"

const asText = "format the column as text and fill it again from its source, or upload the source without opening it in a spreadsheet"

var codes = kind{
	noun: "codes",
	named: regexp.MustCompile(`^(?:(?:(?:pre ?sale|access|unlock|promo|voucher|unique|fan ?club|invite|invitation|offer|pass|zugangs|gutschein) ?)*` +
		`(?:codes?|códigos?|codigos?|codici|codice|koodit?|kod)|vouchers?|passwords?)$`),
	hinted: regexp.MustCompile(`^\D*\b(?:codes?|keys?|tokens?|pins?|numbers?|ids?)\b\D*$|^\D*\bcodes\b`),
	tidy:   codeIn,
	review: reviewCodes,
}

var (
	exponent    = regexp.MustCompile(`^\d(?:[.,]\d+)?[eE]\+\d+$`)
	formatted   = regexp.MustCompile(`^\d+[.,]00?$|^\d{1,3}(?:,\d{3})+(?:\.00?)?$`)
	keptAsText  = regexp.MustCompile(`^="(.*)"$|^'(\d+)$`) // two ways to stop a spreadsheet from making a number
	failedCells = []string{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "N/A", "NULL", "NAN", `\N`}
)

func codeIn(cell string) (string, error) {
	switch first := cell[0]; {
	case first == '=' || first == '\'':
		cell = keptAsText.ReplaceAllString(cell, "$1$2")
	case first >= '0' && first <= '9' && strings.Contains(cell, "+") && exponent.MatchString(cell):
		return "", errors.New("a spreadsheet has turned a long code into a number with an exponent, and lost its last digits; " + asText)
	case first >= '0' && first <= '9' && strings.ContainsAny(cell, ".,") && formatted.MatchString(cell):
		return "", errors.New("a spreadsheet has written a code as a number with decimals or commas; " + asText)
	case len(cell) <= 7 && slices.Contains(failedCells, strings.ToUpper(cell)), strings.Trim(cell, punctuation) == "":
		return "", errors.New("the cell stands for a missing value, and anyone could guess it as a code; write the real code or remove the line")
	}
	if len(cell) <= 20 && strings.ContainsAny(cell, "-/.") && planfile.LooksLikeDate(cell) {
		return "", errors.New("a spreadsheet has turned a code such as 1-2 or MAR25 into a date; " + asText)
	}
	return cell, commands.CheckCode(cell)
}

// excelDigits is how many digits of a number a spreadsheet keeps. It makes the rest zeros.
const excelDigits = 15

// reviewCodes looks for what shows only in the whole list.
func reviewCodes(list *List, lines []int, headed bool) error {
	if !headed && mayBeHeading(list.Items) {
		return textfile.Refuse(lines[0], `this may be a heading, which anyone could guess as a code; make it "code" if it is one, and otherwise put a line with "code" above it`)
	}
	var numbers []number
	var spaced []int
	for i, code := range list.Items {
		if strings.Trim(code, "0123456789") == "" {
			numbers = append(numbers, number{code, lines[i]})
		} else if strings.Contains(code, " ") {
			spaced = append(spaced, lines[i])
		}
	}
	if len(spaced) > 0 && 2*len(spaced) < len(lines) {
		list.warn("line %d was read as a code, but has a space as most do not; if it is a title or a total, revoke it", spaced[0])
	}
	return cmp.Or(checkLastDigits(numbers), checkLeadingZeros(numbers, list))
}

// mayBeHeading reports whether the first cell lacks a digit, or has a space, unlike the next ones.
func mayBeHeading(cells []string) bool {
	first, next := cells[0], cells[1:min(len(cells), 3)]
	unlike := func(has func(string) bool) bool {
		return len(next) > 0 && has(first) && !slices.ContainsFunc(next, has)
	}
	return !commands.IsGenerated(first) &&
		(unlike(func(cell string) bool { return !hasDigit(cell) }) || unlike(func(cell string) bool { return strings.Contains(cell, " ") }))
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// number is a code that has only digits.
type number struct {
	digits string
	line   int
}

func checkLastDigits(numbers []number) error {
	long := slices.DeleteFunc(slices.Clone(numbers), func(n number) bool { return len(n.digits) <= excelDigits })
	if len(long) < 3 || slices.ContainsFunc(long, func(n number) bool { return strings.Trim(n.digits[excelDigits:], "0") != "" }) {
		return nil
	}
	return textfile.Refuse(long[0].line, "every long code has only zeros after its 15th digit, as when a spreadsheet has taken it for a number; %s", asText)
}

// checkLeadingZeros goes by this: random codes of one length begin with a zero one time in ten.
func checkLeadingZeros(numbers []number, list *List) error {
	if len(numbers) == 0 || slices.ContainsFunc(numbers, func(n number) bool { return n.digits[0] == '0' }) {
		return nil
	}
	largest := slices.MaxFunc(numbers, func(a, b number) int { return cmp.Or(len(a.digits)-len(b.digits), strings.Compare(a.digits, b.digits)) })
	width := len(largest.digits)
	short := slices.DeleteFunc(slices.Clone(numbers), func(n number) bool { return len(n.digits) == width })
	if len(short) == 0 || width < 4 {
		return nil
	}
	// Members' numbers that count up look alike, but leave few gaps or are mostly short.
	if highest, err := strconv.Atoi(largest.digits); err == nil && highest <= 4*len(numbers) || 2*len(short) > len(numbers) {
		list.warn("the code on line %d is shorter than others, and none begins with 0; if a spreadsheet has dropped leading zeros, revoke the batch and %s", short[0].line, asText)
		return nil
	}
	return textfile.Refuse(short[0].line, "this code has %d digits, most have %d, and none begins with 0, as when a spreadsheet has dropped leading zeros; %s. "+
		"If the codes are right, add the short ones from a file of their own", len(short[0].digits), width, asText)
}
