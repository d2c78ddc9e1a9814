package audit

import (
	"maps"
	"slices"
	"time"

	"onsale/domain"
)

// This file decides which shows an audit with a State passes over, and what it keeps of the others.

// Unchanged counts the shows that were not read again.
type Unchanged struct {
	Shows   int `json:"shows"`
	Streams int `json:"streams"`
	// OldestAudit is when the one that has waited longest was last read.
	OldestAudit time.Time `json:"oldest_audit,omitzero"`
	// Unreconciled are those whose processor's ledger was not given this time.
	Unreconciled int `json:"unreconciled_shows"`

	heads    Heads
	anchored bool // the state knew one of the audited shows
}

// passOver counts a show as unchanged and returns true, if all that its audit would read is as it was.
// Of a stream it looks only at the head, whose hash covers every record if the chain is sound.
func (a *auditor) passOver(showID string, streams []string, entries showEntries) bool {
	last, u := a.State.of(showID), &a.unchanged
	if last == nil {
		return false
	}
	u.anchored = true
	// A downloaded report may name a payment by its reference alone, which only the show's stream has.
	if !last.Clean || a.Reread || last.Release != a.Release || a.Statement != nil || a.Views != nil && (!last.Views || a.stopped[showID]) {
		return false
	}
	if slices.ContainsFunc(streams, func(stream string) bool { return !a.isAsSaved(stream, last.heads(stream)) }) {
		return false
	}
	digests := entries.digests(last.Processor)
	for processor := range entries {
		if digests[processor] != last.Ledgers[processor] {
			return false
		}
	}

	if u.Shows == 0 {
		u.OldestAudit, u.heads = last.At, Heads{}
	} else if last.At.Before(u.OldestAudit) {
		u.OldestAudit = last.At
	}
	u.Shows, u.Streams = u.Shows+1, u.Streams+len(last.Heads)
	if _, given := entries[last.Processor]; last.Processor != "" && !given {
		u.Unreconciled++
	}
	for stream := range last.Heads {
		u.heads[stream] = []domain.Head{a.heads[stream]}
	}
	return true
}

// isAsSaved reports whether a stream ends where it did, and nothing new has been given to hold it to.
func (a *auditor) isAsSaved(stream string, saved []domain.Head) bool {
	isNew := func(h domain.Head) bool { return !slices.Contains(saved, h) }
	return len(saved) > 0 && saved[len(saved)-1] == a.heads[stream] &&
		!slices.ContainsFunc(a.Heads[stream], isNew) && a.exhibits[stream] == nil && a.unsigned[stream] == nil
}

// remember replaces a show's line in the state, once it has settled the earlier findings.
func (a *auditor) remember(s *showAudit) {
	own := s.result(domain.ShowStreams.Stream(s.id))
	next := &audited{
		Show: s.id, Release: a.Release, Heads: map[string][]savedHead{}, Processor: own.processor(), Ledgers: s.digests,
		Clean: own.Show != nil && (own.Ledger == nil || own.Ledger.InFlight == 0), Views: own.ViewsAt != nil && *own.ViewsAt == own.Version,
	}
	if a.Now != nil {
		next.At = a.Now().UTC().Truncate(time.Second)
	}
	if a.Statement != nil && own.found.perRule[LedgerDiffers] > 0 {
		next.Ledgers[a.Statement.Processor] = ""
	}
	if s.last != nil {
		s.settle(s.last, next)
	}
	for _, stream := range slices.Sorted(maps.Keys(s.byStream)) {
		r := s.byStream[stream]
		for _, h := range s.headsToSave(r) {
			next.Heads[stream] = append(next.Heads[stream], savedHead(h))
		}
		next.Findings = append(next.Findings, r.found.byVersion()...)
		next.Clean = next.Clean && len(r.found.kept) == 0 && r.head() == a.heads[stream]
	}
	if a.State.shows == nil {
		a.State.shows = map[string]*audited{}
	}
	a.State.shows[s.id] = next
}

// takeResolved moves the resolved findings from the state to the report. They wait there until an audit
// is complete, so an interrupted one drops none unseen.
func (a *auditor) takeResolved() (resolved []Finding) {
	for _, id := range slices.Sorted(maps.Keys(a.State.shows)) {
		if e := a.State.shows[id]; a.ShowID == "" || a.ShowID == id {
			resolved, e.Resolved = append(resolved, e.Resolved...), nil
			if len(e.Heads)+len(e.Findings) == 0 {
				delete(a.State.shows, id)
			}
		}
	}
	return resolved
}

func (s *Stream) head() domain.Head { return domain.Head{Version: s.Version, Hash: s.Hash} }

// headsToSave keeps every head that a stream has failed to have, so the next audit finds that again. It also
// saves the head of a stream that breaks a rule, so that rewriting the stream to hide the finding is found.
func (s *showAudit) headsToSave(r *result) []domain.Head {
	broke := func(rules ...Rule) bool {
		return slices.ContainsFunc(rules, func(rule Rule) bool { return r.found.perRule[rule] > 0 })
	}
	heads := slices.Clone(s.Heads[r.Name])
	switch {
	case broke(Rewritten, Shortened, Vanished):
		for _, e := range s.exhibits[r.Name] {
			heads = append(heads, e.Head)
		}
		if heads = append(heads, s.savedHeads(r.Name)...); len(heads) > 0 {
			return sortedHeads(heads)
		}
	case broke(HashChain, VersionGap): // its head does not cover the earlier ones
		heads = s.savedHeads(r.Name)
	}
	if r.Version != 0 {
		heads = append(heads, r.head())
	}
	return sortedHeads(heads)
}

// settle accounts for each earlier finding. It stands if this audit could not repeat its check. Otherwise
// its rule is still broken in that stream, or the report says that it no longer is.
func (s *showAudit) settle(last, next *audited) {
	own := s.result(domain.ShowStreams.Stream(s.id))
	var ledgersLacking []string
	for processor := range last.Ledgers {
		given := slices.ContainsFunc(s.ledgers, func(c *ledgerCopy) bool { return c.name == processor })
		if reported := own.processor() == processor && own.Ledger.whole(); own.unreadable || !given && !reported {
			ledgersLacking = append(ledgersLacking, processor)
		}
	}
	var standing []Finding
	next.Resolved = last.Resolved
	for _, f := range last.Findings {
		r, repeated := s.result(f.Stream), true
		switch f.Rule {
		case ViewDiffers:
			repeated = r.ViewsAt != nil
		case LedgerDiffers:
			repeated = len(ledgersLacking) == 0
		case ProofSignature, ProofStatement, ProofPlace:
			repeated = s.exhibits[f.Stream] != nil || s.unsigned[f.Stream] != nil
		default:
		}
		isSame := func(now Finding) bool { return now.Rule == f.Rule && now.Detail == f.Detail }
		if !repeated && !slices.ContainsFunc(r.found.kept, isSame) {
			standing = append(standing, f)
		} else if r.found.perRule[f.Rule] == 0 {
			f.Earlier = false
			next.Resolved = append(next.Resolved, f)
		}
	}
	for _, f := range standing {
		f.Earlier = true
		s.result(f.Stream).found.add(f)
		if f.Rule == LedgerDiffers {
			for _, processor := range ledgersLacking {
				next.Ledgers[processor] = ""
			}
		}
	}
}
