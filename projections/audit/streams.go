package audit

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"onsale/domain"
)

// showAudit is the audit of one show's streams.
type showAudit struct {
	*auditor
	id       string
	last     *audited // nil unless the state has the show
	views    Views    // nil in an audit without
	byStream map[string]*result
	lines    map[string]*lineBook // by presale, until the show's own stream has been read

	// These two are dropped once they have been compared.
	payments map[string]*payment // by attempt
	entries  showEntries

	digests    map[string]string // of entries
	ifReported *unreported       // nil unless the show waits for the end of a statement's check
}

func (a *auditor) newShowAudit(showID string, last *audited, views Views, entries showEntries) *showAudit {
	return &showAudit{auditor: a, id: showID, last: last, views: views, entries: entries, byStream: map[string]*result{}, lines: map[string]*lineBook{}}
}

func (s *showAudit) result(stream string) *result {
	r := s.byStream[stream]
	if r == nil {
		r = &result{Stream: Stream{Name: stream}, found: newFindings(stream)}
		if found := s.unsigned[stream]; found != nil {
			r.found = found.clone()
		}
		s.byStream[stream] = r
	}
	return r
}

// read takes the show's own stream last, since that is checked against its lines.
func (s *showAudit) read(ctx context.Context, streams []string) error {
	for _, own := range []bool{false, true} {
		for _, name := range streams {
			if strings.HasPrefix(name, string(domain.ShowStreams)) != own {
				continue
			}
			if err := s.readStream(ctx, s.result(name)); err != nil {
				return fmt.Errorf("audit %s: %w", name, err)
			}
		}
	}
	s.checkOrphans()
	s.lines, s.views = nil, nil
	return nil
}

// savedHeads returns the heads that a stream must have, each once.
func (s *showAudit) savedHeads(stream string) []domain.Head {
	return sortedHeads(slices.Concat(s.Heads[stream], s.last.heads(stream)))
}

func (s *showAudit) readStream(ctx context.Context, res *result) error {
	links, rules := newChain(res.found, s.savedHeads(res.Name), s.Now), checkerFor(res.Name, res.found)
	show, isShow := rules.(*showChecker)
	if isShow {
		show.lines, s.lines = s.lines, nil
	}
	proofs := newWitness(res.found, s.exhibits[res.Name])
	views, err := newComparison(ctx, s.views, rules)
	if err != nil {
		return err
	}
	if err := views.compareIfDue(ctx, res); err != nil {
		return err
	}
	err = readAhead(ctx, s.log, res.Name, func(r *hashed) error {
		res.found.version = r.Version
		links.check(r)
		proofs.check(&r.Record)
		res.unreadable = res.unreadable || !rules.check(&r.Record)
		if res.unreadable {
			return nil
		}
		return views.compareIfDue(ctx, res)
	})
	if err != nil {
		return err
	}
	links.finish()
	res.Version, res.Hash = links.head.Version, links.head.Hash
	proofs.finish(&res.Stream)
	if line, ok := rules.(*lineChecker); ok {
		s.keepBook(res, line.book)
	}
	if res.unreadable {
		return nil
	}
	views.finish(res)
	if dependent, ok := rules.(showDependent); ok && res.Version != 0 {
		if err := dependent.checkAgainstShow(ctx, s.log); err != nil {
			return err
		}
	}
	if isShow && res.Version != 0 {
		if err := show.checkAgainstOthers(ctx, s.log); err != nil {
			return err
		}
	}
	rules.finish(&res.Stream)
	if res.Name == domain.ShowStreams.Stream(s.id) {
		s.payments, res.Ledger = show.payments()
	} else if isShow { // its name has a dot, so no ledger has entries for it
		_, res.Ledger = show.payments()
	}
	return nil
}

// keepBook keeps what a line's show is to be checked against.
func (s *showAudit) keepBook(res *result, book *lineBook) {
	if res.unreadable {
		book = newLineBook(res.found)
	}
	book.version, book.unreadable = res.Version, res.unreadable
	_, _, presaleID := domain.SplitStream(res.Name)
	s.lines[presaleID] = book
}
