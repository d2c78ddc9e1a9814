package planfile

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"onsale/adapters/files/internal/textfile"
)

var (
	groupedByCommas = regexp.MustCompile(`^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	groupedByPoints = regexp.MustCompile(`^-?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`)
	groupedWhole    = regexp.MustCompile(`^[1-9]\d{0,2}[,. ]\d{3}$`)
)

// decimals reads a table's coordinates, which have a decimal point or a decimal
// comma. Only the whole table can tell what "1,234" means, so check comes last.
type decimals struct {
	// point and comma can only mark decimals; the doubtful ones may mark thousands.
	point, comma, doubtfulPoint, doubtfulComma example
	// hundreds is a whole number of three or more digits. Next to one, 1.234 probably means 1234.
	hundreds example
}

type example struct {
	line int
	text string
}

func (d *decimals) parse(line int, c column, text string) (float64, error) {
	plain := strings.ReplaceAll(strings.ReplaceAll(fold(text), "−", "-"), " ", "")
	hasPoint, hasComma := strings.Contains(plain, "."), strings.Contains(plain, ",")
	seen := example{line, text}
	switch {
	case hasPoint && hasComma && groupedByCommas.MatchString(plain):
		d.point, plain = seen, strings.ReplaceAll(plain, ",", "")
	case hasPoint && hasComma && groupedByPoints.MatchString(plain):
		d.comma, plain = seen, strings.ReplaceAll(plain, ".", "")
	case hasComma && groupedByCommas.MatchString(plain):
		d.doubtfulComma = seen
	case hasComma:
		d.comma = seen
	case hasPoint && strings.IndexByte(plain, '.') < 3 && groupedByPoints.MatchString(plain):
		d.doubtfulPoint = seen
	case hasPoint:
		d.point = seen
	case len(strings.TrimPrefix(plain, "-")) >= 3:
		d.hundreds = seen
	}
	value, err := strconv.ParseFloat(strings.Replace(plain, ",", ".", 1), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, textfile.Refuse(line, "%s is %.80q; write a number such as 12.5", c, text)
	}
	return value, nil
}

func (d *decimals) check() error {
	var doubtful example
	switch point := cmp.Or(d.point, d.doubtfulPoint); {
	case point.line > 0 && d.comma.line > 0:
		return textfile.Refuse(d.comma.line, "%.80q has a decimal comma, but %.80q on line %d has a point; write all coordinates one way, without thousands separators", d.comma.text, point.text, point.line)
	case d.doubtfulComma.line > 0 && d.comma.line == 0:
		doubtful = d.doubtfulComma
	case d.doubtfulPoint.line > 0 && d.point.line == 0 && d.hundreds.line > 0:
		doubtful = d.doubtfulPoint
	default:
		return nil
	}
	return textfile.Refuse(doubtful.line, "the separator in %.80q could mark decimals or thousands; write thousands without one, and decimals as in 1.2340", doubtful.text)
}

// ungrouped takes the thousands separator out of a whole number. It leaves
// 1.000 and 1,000, which a column with three decimals shows for 1.
func ungrouped(number string) string {
	if groupedWhole.MatchString(number) && !strings.HasSuffix(number, "000") {
		return number[:len(number)-4] + number[len(number)-3:]
	}
	return number
}
