package export

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Format is a way to write a table. Its name is also a file's ending.
type Format string

// The formats.
const (
	CSV       Format = "csv"
	Workbook  Format = "xlsx"
	Parquet   Format = "parquet"
	JSONLines Format = "jsonl"
)

var formats = map[Format]struct {
	mediaType string
	// write writes a table. It calls rows once, which calls put for each row and then reuses the cells.
	write func(w io.Writer, title string, columns []heading, rows rowSource) error
}{
	CSV:       {"text/csv; charset=utf-8", writeCSV},
	Workbook:  {"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", writeWorkbook},
	Parquet:   {"application/vnd.apache.parquet", writeParquet},
	JSONLines: {"application/jsonl", writeJSONLines},
}

// MediaType is the format's Content-Type.
func (f Format) MediaType() string { return formats[f].mediaType }

// MediaTypes lists those of all formats, without their parameters.
func MediaTypes() (types []string) {
	for _, f := range slices.Sorted(maps.Keys(formats)) {
		bare, _, _ := strings.Cut(f.MediaType(), ";")
		types = append(types, bare)
	}
	return types
}

// FormatFor returns the format that a file's ending says. named is what the user asked for besides, or
// empty. A name with no ending needs that, unless it is a pipe or a device, which gets the usual format.
func FormatFor(path string, named, usual Format) (Format, error) {
	ending := filepath.Ext(path)
	format := Format(strings.ToLower(strings.TrimPrefix(ending, ".")))
	if ending == "" {
		if info, err := os.Stat(path); named != "" || err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			return cmp.Or(named, usual), nil
		}
	}
	if _, known := formats[format]; !known {
		return "", fmt.Errorf("cannot write %s: the name must end in .csv, .xlsx, .parquet or .jsonl", path)
	}
	if named != "" && named != format {
		return "", fmt.Errorf("%s ends in %s, but the format is given as %s", path, ending, named)
	}
	return format, nil
}
