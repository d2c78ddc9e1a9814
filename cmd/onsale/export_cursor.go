package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"onsale/adapters/files/export"
)

// cursorFlags ask for only the rows of a table that have changed.
type cursorFlags struct {
	Since      export.Cursor `help:"Only the rows that have changed since this cursor, or with 'start' all. The next cursor goes to standard error." placeholder:"CURSOR" xor:"cursor"`
	CursorFile string        `help:"Like --since, with the cursor in this file. With no file yet, all rows. The next cursor replaces it once the export is whole." placeholder:"FILE" xor:"cursor"`
}

// since returns the cursor that the flags give, or none.
func (f cursorFlags) since() (export.Cursor, error) {
	if f.CursorFile == "" {
		return f.Since, nil
	}
	file, err := os.Open(f.CursorFile)
	if errors.Is(err, fs.ErrNotExist) {
		return export.Start, nil
	}
	if err != nil {
		return "", err
	}
	const longest = 1000
	text, err := io.ReadAll(io.LimitReader(file, longest))
	if err := errors.Join(err, file.Close()); err != nil {
		return "", err
	}
	cursor := strings.Trim(string(text), "\ufeff \t\r\n")
	if cursor == "" {
		return "", fmt.Errorf("%s holds no cursor; remove it to export the whole table", f.CursorFile)
	}
	return export.Cursor(cursor), nil
}

// handOn gives the user the next cursor, if they asked for one.
func (f cursorFlags) handOn(t terminal, next export.Cursor) error {
	switch {
	case f.CursorFile != "":
		return export.ToFile(f.CursorFile, func(w io.Writer) error {
			_, err := fmt.Fprintln(w, next)
			return err
		})
	case f.Since != "":
		t.remark("Next cursor: %s", next)
	}
	return nil
}
