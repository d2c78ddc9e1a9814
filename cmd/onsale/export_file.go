package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"onsale/domain/show"
	"onsale/projections/audit"
	"onsale/readmodels"
)

func openExport(ctx context.Context, path string) (*audit.Export, error) {
	return readAuditFile(path, func(file io.Reader) (*audit.Export, error) { return audit.OpenExport(ctx, file) })
}

// readShowFrom calls read with an export that has the show, once it has checked that show's hash chain.
func readShowFrom(ctx context.Context, path, showID string, read func(*audit.Export) error) (err error) {
	log, err := openExport(ctx, path)
	if err != nil {
		return err
	}
	defer func() {
		if p := recover(); p != nil { // the read models trust their events further than a forged file deserves
			err = fmt.Errorf("the events in %s break the rules (%v); run onsale audit", path, p)
		}
		err = errors.Join(err, log.Close())
	}()
	if !log.HasShow(showID) {
		return fmt.Errorf("%s: %w", path, show.ErrNoShow)
	}
	if err := readmodels.CheckChain(ctx, log, showID); err != nil {
		return err
	}
	return read(log)
}
