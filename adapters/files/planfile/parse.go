// Package planfile reads a venue's seating plan from the files that venues
// have (CSV, TSV, xlsx and pretix JSON) and draws a plan as SVG.
//
// Each format's reader only lists seats. Their order, their aisles and any
// missing coordinates are then worked out in the same way for all formats.
package planfile

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"onsale/adapters/files/internal/textfile"
	"onsale/domain"
	"onsale/domain/seating"
)

// MaxBytes limits a plan file, and a workbook's sheets once unzipped. Indented pretix
// JSON, the wordiest format, takes 250 to 500 bytes a seat.
const MaxBytes = 256 << 20

var errTooLarge = domain.Refuse(domain.TooLarge, "the plan is larger than %d MiB, which is the limit", MaxBytes>>20)

// Parse reads a plan, and tells its format from its content. The warnings say
// what was skipped or assumed. Every error is a [domain.Refusal].
func Parse(data []byte) (plan *seating.Plan, warnings []string, err error) {
	return parse(data, &listing{})
}

func parse(data []byte, list *listing) (*seating.Plan, []string, error) {
	if err := read(data, list); err != nil {
		return nil, nil, err
	}
	plan, err := list.plan()
	if err != nil {
		return nil, nil, err
	}
	return plan, list.warnings.texts(), nil
}

// ReadFile is Parse for a file, of which it reads no more than the limit.
func ReadFile(path string) (plan *seating.Plan, warnings []string, err error) {
	data, err := contentOf(path)
	if err != nil {
		return nil, nil, err
	}
	if plan, warnings, err = Parse(data); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return plan, warnings, nil
}

func contentOf(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, MaxBytes+1))
}

func read(data []byte, list *listing) error {
	switch {
	case len(data) > MaxBytes:
		return errTooLarge
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, list)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return domain.Refuse(domain.Invalid, "the plan is an old .xls workbook or has a password; save it as .xlsx without one")
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	switch content := bytes.TrimSpace(text); {
	case len(content) == 0:
		return domain.Refuse(domain.Invalid, "the plan is empty")
	case content[0] == '{':
		return readPretix(text, list)
	default:
		return readCSV(text, list)
	}
}
