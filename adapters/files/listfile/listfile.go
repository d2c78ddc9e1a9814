// Package listfile reads one column of codes or of addresses from the files that people keep
// them in: CSV, TSV, a plain list or xlsx, with or without a header.
//
// No error or warning repeats a cell of a file of codes.
package listfile

import (
	"fmt"
	"io"
	"os"
)

// Limits of a file.
const (
	MaxBytes = 64 << 20
	MaxItems = 1_000_000
)

// List is a column's cells, in the file's order.
type List struct {
	Items []string
	// Warnings say what was skipped or assumed.
	Warnings []string
}

func (l *List) warn(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

// Codes reads presale codes. column is a heading or a number from 1, or "" to work it out.
// Every error is a [domain.Refusal].
func Codes(data []byte, column string) (List, error) { return read(data, column, codes) }

// Addresses reads e-mail addresses, as Codes reads codes.
func Addresses(data []byte, column string) (List, error) { return read(data, column, addresses) }

// ReadFile is Codes or Addresses for a file, of which it reads no more than the limit. The path
// "-" is standard input.
func ReadFile(path, column string, parse func([]byte, string) (List, error)) (list List, err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return list, err
		}
		defer func() { _ = file.Close() }()
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return list, err
	}
	if list, err = parse(data, column); err != nil {
		return list, fmt.Errorf("%s: %w", path, err)
	}
	return list, nil
}
