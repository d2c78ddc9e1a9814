package audit

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"onsale/domain"
)

const (
	// ledgerMemory is how many bytes of a ledger's entries wait in memory before they go to a file.
	ledgerMemory = 4 << 20
	// ledgerMargin allows for a processor whose clock differs from the log's.
	ledgerMargin = 24 * time.Hour
)

// ledgerCopy is a processor's ledger, sorted by show through a temporary file. A ledger comes in any
// order and may be slow to read, so it is read once. Its memory grows with the shows, and not with the payments.
type ledgerCopy struct {
	name    string
	shows   map[string]*showCopy
	waiting []*showCopy // those with entries in memory
	bytes   int         // of those entries
	file    *os.File    // nil until it is needed
	size    int64
}

// showCopy is one show's entries. Each of its chunks in the file begins with the place of the one before.
type showCopy struct {
	recent []byte
	last   chunk
}

type chunk struct{ offset, size int64 }

const chunkHeader = 16

// copyLedgers leaves out the ledger that a downloaded report replaces.
func (a *auditor) copyLedgers(ctx context.Context) error {
	q := domain.LedgerQuery{ShowID: a.ShowID}
	if a.ShowID != "" && len(a.Ledgers) > 0 {
		first, err := domain.RecordAfter(ctx, a.log, domain.ShowStreams.Stream(a.ShowID), 0)
		if err != nil {
			return err
		}
		if first.Version == 1 {
			q.Since = first.At.Add(-ledgerMargin)
		}
	}
	for _, ledger := range a.Ledgers {
		if a.Statement != nil && a.Statement.Processor == ledger.Name() {
			continue
		}
		c := &ledgerCopy{name: ledger.Name(), shows: map[string]*showCopy{}}
		a.ledgers = append(a.ledgers, c)
		err := ledger.Ledger(ctx, q, func(e domain.LedgerEntry) error {
			if showID, _, _ := strings.Cut(e.AttemptID, "."); a.ShowID == "" || a.ShowID == showID {
				return cmp.Or(c.add(showID, e), ctx.Err())
			}
			return ctx.Err()
		})
		if err != nil {
			return fmt.Errorf("read the ledger of %s: %w", c.name, err)
		}
	}
	return nil
}

func (a *auditor) closeLedgers() (err error) {
	for _, c := range a.ledgers {
		if c.file != nil {
			err = errors.Join(err, c.file.Close())
		}
	}
	return err
}

func (c *ledgerCopy) add(showID string, e domain.LedgerEntry) error {
	s := c.shows[showID]
	if s == nil {
		s = &showCopy{}
		c.shows[strings.Clone(showID)] = s
	}
	before := len(s.recent)
	if before == 0 {
		c.waiting = append(c.waiting, s)
	}
	s.recent = appendEntry(s.recent, &e)
	if c.bytes += len(s.recent) - before; c.bytes < ledgerMemory {
		return nil
	}
	return c.flush()
}

func (c *ledgerCopy) flush() (err error) {
	if c.file == nil {
		if c.file, err = os.CreateTemp("", "onsale-ledger-"); err != nil {
			return err
		}
		if err := os.Remove(c.file.Name()); err != nil { // so that nothing is left after a crash
			return err
		}
	}
	out := make([]byte, 0, c.bytes+chunkHeader*len(c.waiting))
	for _, s := range c.waiting {
		next := chunk{c.size + int64(len(out)), int64(chunkHeader + len(s.recent))}
		out = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(out, uint64(s.last.offset)), uint64(s.last.size))
		out = append(out, s.recent...)
		*s = showCopy{last: next}
	}
	c.waiting, c.bytes, c.size = nil, 0, c.size+int64(len(out))
	_, err = c.file.Write(out)
	return err
}

// of returns a show's entries, by attempt and reference.
func (c *ledgerCopy) of(showID string) (entries []domain.LedgerEntry, err error) {
	s := c.shows[showID]
	if s == nil {
		return nil, nil
	}
	entries = readEntries(entries, s.recent)
	for at := s.last; at.size > 0; {
		data := make([]byte, at.size)
		if _, err := c.file.ReadAt(data, at.offset); err != nil {
			return nil, fmt.Errorf("read the copy of a ledger: %w", err)
		}
		at = chunk{int64(binary.BigEndian.Uint64(data)), int64(binary.BigEndian.Uint64(data[8:]))}
		entries = readEntries(entries, data[chunkHeader:])
	}
	slices.SortStableFunc(entries, func(a, b domain.LedgerEntry) int {
		return cmp.Or(strings.Compare(a.AttemptID, b.AttemptID), strings.Compare(a.Reference, b.Reference))
	})
	return entries, nil
}

func appendEntry(b []byte, e *domain.LedgerEntry) []byte {
	b = appendText(appendText(appendText(b, e.AttemptID), e.Reference), e.Currency)
	return binary.AppendVarint(binary.AppendVarint(binary.AppendVarint(b, e.Amount), e.Refunded), e.Disputed)
}

func readEntries(entries []domain.LedgerEntry, b packedFields) []domain.LedgerEntry {
	for len(b) > 0 {
		entries = append(entries, domain.LedgerEntry{
			AttemptID: string(b.text()), Reference: string(b.text()), Currency: string(b.text()), Amount: b.number(), Refunded: b.number(), Disputed: b.number(),
		})
	}
	return entries
}

// showEntries is one show's part of each ledger that was given, by processor.
type showEntries map[string][]domain.LedgerEntry

func (a *auditor) entriesOf(showID string) (showEntries, error) {
	all := showEntries{}
	for _, c := range a.ledgers {
		entries, err := c.of(showID)
		if err != nil {
			return nil, err
		}
		all[c.name] = append(all[c.name], entries...)
	}
	return all, nil
}

// digests has a hash of each ledger's part, but for the empty parts of processors other than the show's.
func (all showEntries) digests(processor string) map[string]string {
	digests := map[string]string{}
	for name, entries := range all {
		if len(entries) == 0 && name != processor {
			continue
		}
		sum, b := sha256.New(), []byte(nil)
		for i := range entries {
			b = appendEntry(b[:0], &entries[i])
			sum.Write(b)
		}
		digests[name] = hex.EncodeToString(sum.Sum(nil))
	}
	return digests
}
