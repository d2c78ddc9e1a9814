package audit

import (
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Print writes the report for a person: each stream's head and totals, then the
// findings, and the verdict last.
func (r Report) Print(w io.Writer) error {
	var b strings.Builder
	omitted := 0
	for _, s := range r.Streams {
		fmt.Fprintf(&b, "%s\n  head     version %d, hash %s\n", escaped(s.Name), s.Version, s.Hash)
		if s.Show != nil {
			r.printShow(&b, s.Show)
			for _, h := range s.Holds {
				fmt.Fprintf(&b, "  holds    %s\n", h)
			}
			printComparisons(&b, s)
		}
		if l := s.Line; l != nil {
			fmt.Fprintf(&b, "  line     %s\n", l)
		}
		if d := s.Door; d != nil {
			fmt.Fprintf(&b, "  entries  %d: %d double, %d on void tickets; %d more undone, and %s\n", d.Entries, d.Double, d.Void, d.Undone, plural(d.Exits, "exit"))
		}
		printProofs(&b, s)
		b.WriteString("\n")
		omitted += s.Omitted
	}
	for _, f := range r.Findings {
		fmt.Fprintf(&b, "%s version %d: %s: %s\n", escaped(f.Stream), f.Version, f.Rule, f.Detail)
	}
	if omitted > 0 {
		fmt.Fprintf(&b, "... and %d more under the same rules\n", omitted)
	}
	if streams := plural(len(r.Streams), "stream"); r.OK() {
		fmt.Fprintf(&b, "The audit passed: %s checked.\n", streams)
	} else {
		fmt.Fprintf(&b, "\nThe audit FAILED: %s checked, %s.\n", streams, plural(len(r.Findings)+omitted, "finding"))
	}
	if n := r.Unreconciled(); n > 0 {
		fmt.Fprintf(&b, "The money of %s was NOT reconciled with a processor's ledger.\n", plural(n, "show"))
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func (r Report) printShow(b *strings.Builder, s *Show) {
	money := func(minor int64) string {
		if r.formatMoney == nil {
			return fmt.Sprintf("%d minor units of %s", minor, escaped(s.Currency))
		}
		return r.formatMoney(minor, escaped(s.Currency))
	}
	fmt.Fprintf(b, "  seats    %d: %d available, %d held, %d paying, %d sold, %d blocked\n",
		s.Capacity, s.Seats.Available, s.Seats.Held, s.Seats.Paying, s.Seats.Sold, s.Seats.Blocked)
	fmt.Fprintf(b, "  orders   %d, with %s", s.Orders, plural(s.Tickets, "live ticket"))
	if s.Comps != 0 {
		fmt.Fprintf(b, ", %d of them complimentary", s.Comps)
	}
	fmt.Fprintf(b, "\n  tickets  %s: face %s, discount %s, fee %s, tax %s\n", money(s.Total), money(s.Face), money(s.Discount), money(s.Fee), money(s.Tax))
	if s.FeesKept != 0 {
		fmt.Fprintf(b, "           %s more in fees kept of refunded tickets\n", money(s.FeesKept))
	}
	fmt.Fprintf(b, "  numbered %s, %s\n", plural(s.Receipts, "receipt"), plural(s.CreditNotes, "credit note"))
	fmt.Fprintf(b, "  taken    %s", money(s.Taken))
	if s.Test != 0 {
		fmt.Fprintf(b, ", of which %s in test payments", money(s.Test))
	}
	fmt.Fprintf(b, "\n  refunds  %s paid, %s still owed\n", money(s.Refunded), money(s.Owed))
	if s.RefundedOutside > 0 {
		fmt.Fprintf(b, "           %s more paid outside the processor, as staff say\n", money(s.RefundedOutside))
	}
	if s.Disputed != 0 {
		fmt.Fprintf(b, "  disputes %s taken back by fans' banks\n", money(s.Disputed))
	}
	if s.Review != 0 {
		fmt.Fprintf(b, "  review   %s waits for staff\n", money(s.Review))
	}
	if s.Foreign != 0 {
		fmt.Fprintf(b, "  left out %s in another currency\n", plural(s.Foreign, "payment"))
	}
	if s.Cancelled {
		b.WriteString("  status   cancelled\n")
	}
}

func printComparisons(b *strings.Builder, s Stream) {
	if s.ViewsAt == nil {
		b.WriteString("  views    not compared\n")
	} else {
		fmt.Fprintf(b, "  views    compared at version %d\n", *s.ViewsAt)
	}
	switch l := s.Ledger; {
	case l == nil:
		b.WriteString("  ledger   no payment to reconcile\n")
	case l.Compared:
		fmt.Fprintf(b, "  ledger   compared with %s of %s, %d in flight\n", plural(l.Payments, "payment"), escaped(l.Processor), l.InFlight)
	default:
		fmt.Fprintf(b, "  ledger   NOT reconciled: the ledger of %s was not given\n", escaped(l.Processor))
	}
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
