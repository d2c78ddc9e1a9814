package audit

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// This file has the words that the printed report and the page share.

// Verdict is one sentence.
func (r Report) Verdict() string {
	streams := plural(len(r.Streams), "stream")
	if r.OK() && r.Unchanged != nil && r.Unchanged.Streams > 0 {
		return fmt.Sprintf("The audit passed: %s checked, and %d unchanged.", streams, r.Unchanged.Streams)
	}
	if r.OK() {
		return fmt.Sprintf("The audit passed: %s checked.", streams)
	}
	return fmt.Sprintf("The audit FAILED: %s checked, %s.", streams, plural(len(r.Findings)+r.omitted(), "finding"))
}

// Caveats are sentences about what the verdict does not cover.
func (r Report) Caveats() (sentences []string) {
	if u := r.Unchanged; u != nil && u.Shows > 0 {
		sentences = append(sentences, fmt.Sprintf("NOT read again: %s with %s, which passed before, the earliest at %s UTC. "+
			"Their streams end at the same hashes, and no ledger that was given has changed for them. Their earlier records and their views were not checked.",
			plural(u.Shows, "show"), plural(u.Streams, "stream"), u.OldestAudit.UTC().Format(time.DateTime)))
	} else if u != nil && !u.anchored {
		sentences = append(sentences, "The state had nothing from an earlier audit to go on from.")
	}
	if n := r.Unreconciled(); n > 0 {
		sentences = append(sentences, fmt.Sprintf("The money of %s was NOT reconciled with a processor's ledger.", plural(n, "show")))
	}
	if r.Statement != nil && len(r.Statement.UnknownShows) > 0 {
		shows := r.Statement.UnknownShows
		sentences = append(sentences, fmt.Sprintf("The processor's report has payments for %s that this log does NOT have: %.300s.", plural(len(shows), "show"), escaped(strings.Join(shows, ", "))))
	}
	return sentences
}

// Wrong is the finding's Detail, and where it comes from if that is not this audit.
func (f Finding) Wrong() string {
	if f.Earlier {
		return f.Detail + " (found by an earlier audit, and not checked again, since this one lacks its input)"
	}
	return f.Detail
}

func (r Report) omitted() (findings int) {
	for _, s := range r.Streams {
		findings += s.Omitted
	}
	return findings
}

func (r Report) money(minor int64, currency string) string {
	if r.formatMoney == nil {
		return fmt.Sprintf("%d minor units of %s", minor, escaped(currency))
	}
	return r.formatMoney(minor, escaped(currency))
}

func viewsInWords(comparedAt *int64) string {
	if comparedAt == nil {
		return "not compared"
	}
	return fmt.Sprint("compared at version ", *comparedAt)
}

func ledgerInWords(l *Reconciliation) string {
	switch {
	case l == nil:
		return "no payment to reconcile"
	case !l.Compared:
		return fmt.Sprintf("NOT reconciled: the ledger of %s was not given", escaped(l.Processor))
	}
	text := fmt.Sprintf("compared with %s of %s, %d in flight", plural(l.Payments, "payment"), escaped(l.Processor), l.InFlight)
	if l.NotCovered > 0 {
		text += fmt.Sprintf("; NOT reconciled: %s that the report and the log do not both cover in full", plural(l.NotCovered, "payment"))
	}
	if l.OneWay {
		text += "; NOT reconciled: the report lacks the metadata onsale_attempt, so it cannot show a payment that the log lacks"
	}
	return text
}

func (u *StatementUse) String() string {
	var periods []string
	for _, p := range u.Periods {
		periods = append(periods, p.From.UTC().Format(time.DateTime)+" to "+p.Until.UTC().Format(time.DateTime))
	}
	return fmt.Sprintf("The report from %s covers %s UTC. It has %s, %d of them for other shows or other business",
		escaped(u.Processor), strings.Join(periods, " and "), plural(u.Payments, "payment"), u.Others)
}

func (l *Line) String() string {
	text := fmt.Sprintf("%d joined, %d shuffled, %d called, %d let in", l.Joined, l.Shuffled, l.Called, l.LetIn)
	if l.OlderCalls > 0 {
		text += fmt.Sprintf("; %s of an earlier release NOT checked against the free seats", plural(l.OlderCalls, "call"))
	}
	return text
}

// String names the reasons that occur.
func (h Holds) String() string {
	var parts []string
	for _, reason := range []struct {
		n     int
		words string
	}{
		{h.WithPass, "with a pass"}, {h.LatePass, "with a pass that was late"}, {h.NoRoom, "with no waiting room"},
		{h.RoomSoldOut, "after a sell-out closed the room"}, {h.RoomClosed, "after the operator closed the room"},
		{h.Waitlist, "from the waitlist"}, {h.BoxOffice, "from the box office"}, {h.Complimentary, "complimentary"},
		{h.WithoutPass, "WITHOUT a pass"},
	} {
		if reason.n > 0 {
			parts = append(parts, fmt.Sprint(reason.n, " ", reason.words))
		}
	}
	if h.Presale != "" {
		return "in presale " + escaped(h.Presale) + ": " + strings.Join(parts, ", ")
	}
	return strings.Join(parts, ", ")
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// escaped quotes the special characters of text from the log, which could otherwise forge a line
// of the report or control the terminal.
func escaped(text string) string {
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}
