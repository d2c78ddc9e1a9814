package main

import (
	"io"

	"onsale/adapters/files/export"
	"onsale/adapters/web/staffapi"
	"onsale/domain/show"
	"onsale/readmodels"
)

// pastFlags belong to the commands that work out how a show stood at some moment.
type pastFlags struct {
	sourceFlags
	Show      string `arg:"" help:"The show's id."`
	At        string `help:"As it stood at this instant, such as 2027-03-01T10:00:05+02:00." placeholder:"TIME"`
	AtVersion int64  `help:"As it stood after this version of the show's stream." placeholder:"N"`
	File      string `help:"Work it out from this file from onsale export events, and open no database." placeholder:"EXPORT"`
	JSON      bool   `help:"Print JSON, as the API does." xor:"output"`
	Output    string `short:"o" help:"Write it to a file that ends in .csv, .xlsx, .parquet or .jsonl, or with - as CSV to standard output." placeholder:"FILE" xor:"output" env:"-"`
}

// parse refuses bad flags before anything is read.
func (f pastFlags) parse() (at readmodels.Moment, format export.Format, err error) {
	format = export.CSV
	at, err = staffapi.ParseMoment(f.At, f.AtVersion)
	if err == nil && f.Output != "" && f.Output != "-" {
		format, err = export.FormatFor(f.Output, "", export.CSV)
	}
	if err == nil {
		err = show.CheckID(f.Show)
	}
	return at, format, err
}

// writeOutput writes a table to where Output says.
func (f pastFlags) writeOutput(t terminal, what string, version int64, write func(io.Writer) error) error {
	if f.Output == "-" {
		return write(t.out)
	}
	if err := export.ToFile(f.Output, write); err != nil {
		return err
	}
	t.remark("Wrote the %s at version %d to %s.", what, version, f.Output)
	return nil
}
