package listfile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"onsale/adapters/files/planfile"
	"onsale/commands"
)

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
	failedCells = []string{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "N/A", "NULL", "NAN", `\N`, "-"}
)

func codeIn(cell string) (string, error) {
	switch first := cell[0]; {
	case first == '=' || first == '\'':
		cell = keptAsText.ReplaceAllString(cell, "$1$2")
	case first >= '0' && first <= '9' && strings.Contains(cell, "+") && exponent.MatchString(cell):
		return "", errors.New("a spreadsheet has turned a long code into a number with an exponent, and lost its last digits; " + asText)
	case first >= '0' && first <= '9' && strings.ContainsAny(cell, ".,") && formatted.MatchString(cell):
		return "", errors.New("a spreadsheet has written a code as a number with decimals or commas; " + asText)
	case len(cell) <= 7 && slices.Contains(failedCells, strings.ToUpper(cell)), strings.Trim(cell, "#") == "":
		return "", errors.New("the cell stands for a missing value, and anyone could guess it as a code; write the real code or remove the line")
	}
	if len(cell) <= 20 && strings.ContainsAny(cell, "-/.") && planfile.LooksLikeDate(cell) {
		return "", errors.New("a spreadsheet has turned a code such as 1-2 or MAR25 into a date; " + asText)
	}
	return cell, commands.CheckCode(cell)
}

// excelDigits is how many digits of a number a spreadsheet keeps. It makes the rest zeros.
const excelDigits = 15

// reviewCodes looks for harm to codes of digits, which shows only in the whole list, and for a heading among the codes.
func reviewCodes(list *List, lines []int) error {
	var numbers, zeroFirst, long, rounded int
	byLength, shortest, longest, firstLong := map[int]int{}, -1, 0, 0
	for i, code := range list.Items {
		if strings.Trim(code, "0123456789") != "" {
			continue
		}
		numbers, longest = numbers+1, max(longest, len(code))
		byLength[len(code)]++
		if code[0] == '0' {
			zeroFirst++
		}
		if shortest < 0 || len(code) < len(list.Items[shortest]) {
			shortest = i
		}
		if len(code) > excelDigits {
			if long++; long == 1 {
				firstLong = i
			}
			if strings.Trim(code[excelDigits:], "0") == "" {
				rounded++
			}
		}
	}
	if long >= 3 && rounded == long {
		return refuse(lines[firstLong], "every long code has only zeros after its 15th digit, as when a spreadsheet has taken it for a number; %s", asText)
	}
	// Random codes of one length begin with a zero one time in ten. Members' numbers that count up from 1 look
	// the same, so the refusal says how to send those.
	if short := numbers - byLength[longest]; short > 0 && zeroFirst == 0 && longest >= 4 && byLength[longest] >= short {
		return refuse(lines[shortest], "this code has %d digits, most have %d, and none begins with 0, as when a spreadsheet has dropped leading zeros; %s. "+
			"If the codes are right, add the short ones from a file of their own", len(list.Items[shortest]), longest, asText)
	}
	if first := list.Items[0]; len(list.Items) > 2 && !hasDigit(first) && !slices.ContainsFunc(list.Items[1:3], func(code string) bool { return !hasDigit(code) }) {
		list.warn("line %d was read as a code, but has no digit as the next ones do; if it is a heading, revoke it", lines[0])
	}
	return nil
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }
