package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// terminal is where a command's results and remarks go.
type terminal struct {
	out, remarks io.Writer
}

func (t terminal) printf(format string, args ...any) error {
	_, err := fmt.Fprintf(t.out, format, args...)
	return err
}

func (t terminal) remark(format string, args ...any) {
	_, _ = fmt.Fprintf(t.remarks, format+"\n", args...) // with standard error gone, there is nobody to tell
}

// table lines up columns. A user's text stays within its cell.
func (t terminal) table(rows [][]string) error {
	w := tabwriter.NewWriter(t.out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = strings.Map(printable, cell)
		}
		if _, err := fmt.Fprintln(w, strings.Join(cells, "\t")); err != nil {
			return err
		}
	}
	return w.Flush()
}

// printable keeps text from somebody else's file from controlling the terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// progress counts work whose size is not known beforehand.
type progress struct {
	bar   *progressbar.ProgressBar
	count int
}

// progress is drawn only for a person: a log file gets none of it.
func (t terminal) progress(doing, unit string) *progress {
	file, ok := t.remarks.(*os.File)
	return &progress{bar: progressbar.NewOptions(-1,
		progressbar.OptionSetVisibility(ok && term.IsTerminal(int(file.Fd()))), progressbar.OptionSetWriter(t.remarks),
		progressbar.OptionSetDescription(doing), progressbar.OptionSetItsString(unit), progressbar.OptionShowIts(),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish(),
	)}
}

func (p *progress) add(n int) {
	p.count += n
	_ = p.bar.Add(n) // a bar that cannot be drawn stops no work
}

func (p *progress) finish() { _ = p.bar.Finish() }
