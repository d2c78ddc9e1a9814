package ledgerfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"onsale/adapters/files/internal/textfile"
	"onsale/domain/money"
)

// header says where a layout's columns are in one file.
type header struct {
	*layout
	columns map[string]int // by heading, in lower case
}

// aliases are headings that Stripe has also used.
var aliases = map[string]string{"created (utc)": "created date (utc)"}

// headerIn returns nil if the cells are no header.
func headerIn(line int, cells []string) (*header, error) {
	for _, l := range []*layout{balanceReport, paymentsExport} {
		isSign := func(cell string) bool {
			return slices.ContainsFunc(l.signs, func(sign string) bool { return strings.EqualFold(cell, sign) })
		}
		if !slices.ContainsFunc(cells, isSign) {
			continue
		}
		h := &header{l, map[string]int{}}
		for n, cell := range cells {
			heading := strings.ToLower(cell)
			if alias, ok := aliases[heading]; ok {
				heading = alias
			}
			if h.has(heading) && (heading == l.attempt || slices.ContainsFunc(l.needs, func(need string) bool { return strings.EqualFold(need, heading) })) {
				return nil, textfile.Refuse(line, "two columns are headed %q", heading)
			}
			h.columns[heading] = n
		}
		if missing := slices.DeleteFunc(slices.Clone(l.needs), h.has); len(missing) > 0 {
			return nil, textfile.Refuse(line, "the report lacks %s; download %s", strings.Join(missing, ", "), l.download)
		}
		return h, nil
	}
	return nil, nil
}

func (h *header) has(heading string) bool {
	_, ok := h.columns[strings.ToLower(heading)]
	return ok
}

type row struct {
	*header
	line  int
	cells []string
}

func (r row) cell(heading string) string {
	if n, ok := r.columns[strings.ToLower(heading)]; ok && n < len(r.cells) {
		return r.cells[n]
	}
	return ""
}

func (r row) refuse(format string, args ...any) error {
	return textfile.Refuse(r.line, format, args...)
}

const asDownloaded = "give the file as it was downloaded, and not as a spreadsheet saved it"

// instant takes only forms that begin with the year, since the others do not say which number is the day.
func (r row) instant(heading string) (time.Time, error) {
	for _, form := range []string{time.DateTime, "2006-01-02 15:04", time.RFC3339, "2006-01-02T15:04:05", "2006-01-02 15:04:05Z07:00", "2006/01/02 15:04:05"} {
		if at, err := time.Parse(form, r.cell(heading)); err == nil && at.Year() >= 2000 {
			return at.UTC(), nil
		}
	}
	return time.Time{}, r.refuse("%s is %.40q, and not a time such as 2027-01-15 08:00:00; %s", heading, r.cell(heading), asDownloaded)
}

var (
	plainAmount   = regexp.MustCompile(`^(\d{1,14})(?:[.,](\d+))?$`)
	groupedAmount = regexp.MustCompile(`^(\d{1,3}(?:[.,' \x{a0}\x{202f}]\d{3}){1,3})(?:[.,](\d{1,2}))?$`)
	notDigits     = regexp.MustCompile(`\D`)
)

// amount turns major units into minor ones, and drops the sign. A point or a comma may mark the
// decimals. Where one could mark thousands as well, only a currency without decimals says which it is.
func (r row) amount(heading, currency string) (int64, error) {
	digits, known := money.Digits(currency)
	if !known {
		return 0, r.refuse("%.40q is not a currency's code", currency)
	}
	text := strings.TrimLeft(r.cell(heading), "+-−")
	parts := groupedAmount.FindStringSubmatch(text)
	if parts == nil || digits > 0 && parts[2] == "" {
		parts = plainAmount.FindStringSubmatch(text)
	}
	if parts != nil && len(parts[2]) <= max(digits, 2) && len(strings.TrimRight(parts[2], "0")) <= digits {
		return strconv.ParseInt(notDigits.ReplaceAllString(parts[1], "")+(parts[2] + "0000")[:digits], 10, 64)
	}
	return 0, r.refuse("%s is %.40q, and not an amount in %s such as %s; %s", heading, r.cell(heading), currency, money.Decimal(123450, currency), asDownloaded)
}

func (r row) amountOrZero(heading, currency string) (int64, error) {
	if r.cell(heading) == "" {
		return 0, nil
	}
	return r.amount(heading, currency)
}
