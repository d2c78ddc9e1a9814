package planfile

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	groupedByCommas = regexp.MustCompile(`^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	groupedByPoints = regexp.MustCompile(`^-?[1-9]\d{0,2}(\.\d{3})+,\d+$`)
)

// decimals reads a table's coordinates, which have a decimal point or a decimal
// comma. Only the whole table can tell what "1,234" means, so check comes last.
type decimals struct {
	point, comma, doubtful sighting
}

type sighting struct {
	line int
	text string
}

func (d *decimals) parse(line int, c column, text string) (float64, error) {
	plain := strings.ReplaceAll(strings.ReplaceAll(fold(text), "−", "-"), " ", "")
	hasPoint, hasComma := strings.Contains(plain, "."), strings.Contains(plain, ",")
	seen := sighting{line, text}
	switch {
	case !hasComma:
		if hasPoint {
			d.point = seen
		}
	case hasPoint && groupedByCommas.MatchString(plain):
		d.point, plain = seen, strings.ReplaceAll(plain, ",", "")
	case hasPoint && groupedByPoints.MatchString(plain):
		d.comma, plain = seen, strings.ReplaceAll(plain, ".", "")
	case groupedByCommas.MatchString(plain):
		d.doubtful = seen
	default:
		d.comma = seen
	}
	value, err := strconv.ParseFloat(strings.Replace(plain, ",", ".", 1), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, refuse(line, "%s is %.80q; write a number such as 12.5", c, text)
	}
	return value, nil
}

func (d *decimals) check() error {
	switch {
	case d.point.line > 0 && d.comma.line > 0:
		return refuse(d.comma.line, "%.80q has a decimal comma, but %.80q on line %d has a point; write all coordinates one way, without thousands separators", d.comma.text, d.point.text, d.point.line)
	case d.doubtful.line > 0 && d.comma.line == 0:
		return refuse(d.doubtful.line, "the comma in %.80q could mark decimals or thousands; use a decimal point and no thousands separator", d.doubtful.text)
	}
	return nil
}
