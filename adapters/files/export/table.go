package export

import (
	"io"
	"strconv"
	"time"

	"onsale/domain"
	"onsale/domain/money"
)

type cellType int

const (
	textCell  cellType = iota // onsale's own, such as an id
	labelCell                 // text that somebody else wrote
	integerCell
	decimalCell
	booleanCell
	instantCell
)

type heading struct {
	name string
	cellType
}

// cell is one value. The zero cell is empty.
type cell struct {
	filled bool
	text   string // of a decimal, its currency
	number int64  // an integer, minor units, 1 for true, or Unix microseconds
}

// column reads one value from each row of type R.
type column[R any] struct {
	heading
	read func(R) cell
}

type rowSource func(put func([]cell) error) error

func text[R any](name string, read func(R) string) column[R] {
	return column[R]{heading{name, textCell}, func(r R) cell {
		value := read(r)
		return cell{filled: value != "", text: value}
	}}
}

func label[R any](name string, read func(R) string) column[R] {
	c := text(name, read)
	c.cellType = labelCell
	return c
}

func integer[R any, N int | int64](name string, read func(R) N) column[R] {
	return column[R]{heading{name, integerCell}, func(r R) cell { return cell{filled: true, number: int64(read(r))} }}
}

func boolean[R any](name string, read func(R) bool) column[R] {
	return column[R]{heading{name, booleanCell}, func(r R) cell {
		if read(r) {
			return cell{filled: true, number: 1}
		}
		return cell{filled: true}
	}}
}

func instant[R any](name string, read func(R) time.Time) column[R] {
	return column[R]{heading{name, instantCell}, func(r R) cell {
		t := read(r)
		return cell{filled: !t.IsZero(), number: t.UnixMicro()}
	}}
}

// priced is a row whose amounts are in one currency.
type priced interface{ currency() string }

// decimal is an amount as people write it. Its column is called name_decimal.
func decimal[R priced](name string, read func(R) int64) column[R] {
	return column[R]{heading{name + "_decimal", decimalCell}, func(r R) cell { return cell{filled: true, text: r.currency(), number: read(r)} }}
}

// amount is two columns: minor units, and a decimal.
func amount[R priced](name string, read func(R) int64) []column[R] {
	return []column[R]{integer(name, read), decimal(name, read)}
}

// onlyIf leaves some columns empty in the rows to which they do not apply.
func onlyIf[R any](applies func(R) bool, columns ...column[R]) []column[R] {
	for n, c := range columns {
		columns[n].read = func(r R) cell {
			if !applies(r) {
				return cell{}
			}
			return c.read(r)
		}
	}
	return columns
}

// format writes a cell as text.
func (t cellType) format(c cell) string {
	switch {
	case !c.filled:
		return ""
	case t == integerCell:
		return strconv.FormatInt(c.number, 10)
	case t == decimalCell:
		return money.Decimal(c.number, c.text)
	case t == booleanCell:
		return strconv.FormatBool(c.number == 1)
	case t == instantCell:
		return time.UnixMicro(c.number).UTC().Format(timeLayout)
	}
	return c.text
}

func writeTable[R any](w io.Writer, format Format, title string, columns []column[R], rows func(put func(R) error) error) error {
	f, known := formats[format]
	if !known {
		return domain.Refuse(domain.Invalid, "%.40q is not csv, xlsx, parquet or jsonl", format)
	}
	headings, cells := make([]heading, len(columns)), make([]cell, len(columns))
	for n, c := range columns {
		headings[n] = c.heading
	}
	return f.write(w, title, headings, func(put func([]cell) error) error {
		return rows(func(row R) error {
			for n, c := range columns {
				cells[n] = c.read(row)
			}
			return put(cells)
		})
	})
}
