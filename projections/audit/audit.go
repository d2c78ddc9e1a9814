// Package audit replays the log and checks the promises of the sale.
//
// It is a second opinion, so it shares no code with what it checks: it has its
// own structs for the stored JSON, its own hash and its own books. Each kind of
// stream has a checker, and each family of rules has a file that also declares
// the events it reads.
package audit

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"onsale/domain"
)

// Log is the store to audit. Read must end at the end of an append, because
// some promises are kept by two events that are appended together.
type Log interface {
	Streams(ctx context.Context) ([]string, error)
	Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error
}

// Options narrow an audit and shape its report.
type Options struct {
	// ShowID names the one show to audit. Empty means every stream.
	ShowID string
	// FormatMoney writes the totals in Report.Print. Nil leaves them in minor units.
	FormatMoney func(minor int64, currency string) string
}

// Run audits the log, one stream at a time, and may do so while the sale goes
// on. A broken promise is a Finding. An error means that the audit was not made.
func Run(ctx context.Context, log Log, opts Options) (Report, error) {
	names, err := log.Streams(ctx)
	if err != nil {
		return Report{}, fmt.Errorf("list the streams: %w", err)
	}
	report := Report{formatMoney: opts.FormatMoney}
	for _, name := range names {
		if _, showID, _ := strings.Cut(name, "-"); opts.ShowID != "" && showID != opts.ShowID {
			continue
		}
		stream, found, err := auditStream(ctx, log, name)
		if err != nil {
			return Report{}, fmt.Errorf("read %s: %w", name, err)
		}
		report.Streams = append(report.Streams, stream)
		report.Findings = append(report.Findings, found...)
	}
	// A show that was tampered out of existence must get its findings, not this error.
	if opts.ShowID != "" && report.OK() && !slices.ContainsFunc(report.Streams, func(s Stream) bool { return s.Show != nil }) {
		return Report{}, domain.Refuse(domain.NotFound, "there is no show %.80q", opts.ShowID)
	}
	return report, nil
}

func auditStream(ctx context.Context, log Log, name string) (Stream, []Finding, error) {
	found := newFindings(name)
	links := newChain(found)
	rules := checkerFor(name, found)
	err := log.Read(ctx, name, 0, func(r domain.Record) error {
		found.version = r.Version
		links.check(&r)
		if rules != nil && !rules.check(&r) {
			rules = nil
		}
		return ctx.Err()
	})
	if line, ok := rules.(*lineChecker); ok && err == nil {
		err = line.checkAgainstShow(ctx, log)
	}
	if err != nil {
		return Stream{}, nil, err
	}
	stream := Stream{Name: name, Version: links.head.Version, Hash: links.head.Hash}
	if rules != nil {
		rules.finish(&stream)
	}
	stream.Omitted = found.omitted
	return stream, found.byVersion(), nil
}
