package audit

import (
	"fmt"
	"io"
	"strings"
)

// Print writes the report for a person: each stream's head and totals, then the
// findings, and the verdict last.
func (r Report) Print(w io.Writer) error {
	var b strings.Builder
	for _, s := range r.Streams {
		fmt.Fprintf(&b, "%s\n  head     version %d, hash %s\n", escaped(s.Name), s.Version, s.Hash)
		if s.Show != nil {
			r.printShow(&b, s.Show)
			for _, h := range s.Holds {
				fmt.Fprintf(&b, "  holds    %s\n", h)
			}
			fmt.Fprintf(&b, "  views    %s\n  ledger   %s\n", viewsInWords(s.ViewsAt), ledgerInWords(s.Ledger))
		}
		if l := s.Line; l != nil {
			fmt.Fprintf(&b, "  line     %s\n", l)
		}
		if d := s.Door; d != nil {
			fmt.Fprintf(&b, "  entries  %d: %d double, %d on void tickets; %d more undone, and %s\n", d.Entries, d.Double, d.Void, d.Undone, plural(d.Exits, "exit"))
		}
		printProofs(&b, s)
		b.WriteString("\n")
	}
	if r.Statement != nil {
		fmt.Fprintf(&b, "%s.\n\n", r.Statement)
	}
	for _, f := range r.Resolved {
		fmt.Fprintf(&b, "No longer found: %s version %d: %s: %s\n", escaped(f.Stream), f.Version, f.Rule, f.Detail)
	}
	if len(r.Resolved) > 0 {
		b.WriteString("\n")
	}
	for _, f := range r.Findings {
		fmt.Fprintf(&b, "%s version %d: %s: %s\n", escaped(f.Stream), f.Version, f.Rule, f.Wrong())
	}
	if omitted := r.omitted(); omitted > 0 {
		fmt.Fprintf(&b, "... and %d more under the same rules\n", omitted)
	}
	if !r.OK() {
		b.WriteString("\n")
	}
	b.WriteString(strings.Join(append([]string{r.Verdict()}, r.Caveats()...), "\n") + "\n")
	_, err := io.WriteString(w, b.String())
	return err
}

func (r Report) printShow(b *strings.Builder, s *Show) {
	money := func(minor int64) string { return r.money(minor, s.Currency) }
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
