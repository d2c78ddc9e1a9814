package audit

// numberReceipt gives a sale the show's next receipt. A first version of the event does not state it.
func (c *showChecker) numberReceipt(o *order, e *ticketsIssued) {
	if o.origin == comp {
		c.checkNoReceipt(o, e)
		return
	}
	if c.receipts++; !e.older && e.Receipt != c.receipts {
		c.flag(ReceiptNumber, "the sale of order %q has the receipt number %d, but the next is %d", o.id, e.Receipt, c.receipts)
	}
}

// checkNoReceipt is for comps, moves and reissues.
func (c *showChecker) checkNoReceipt(o *order, e *ticketsIssued) {
	if e.Receipt != 0 {
		c.flag(ReceiptNumber, "these tickets of order %q are not a sale, but have the receipt number %d", o.id, e.Receipt)
	}
}

// numberCreditNote gives a refund the show's next credit note, unless it returns nothing.
func (c *showChecker) numberCreditNote(e *refundOrdered) {
	want := 0
	if e.Amount > 0 {
		c.creditNotes++
		want = c.creditNotes
	}
	if !e.older && e.CreditNote != want {
		c.flag(CreditNoteNumber, "refund %q of %d has the credit note number %d, but should have %d", e.RefundID, e.Amount, e.CreditNote, want)
	}
}
