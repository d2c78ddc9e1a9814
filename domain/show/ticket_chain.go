package show

// FirstTicketID follows a ticket back through those that it replaced. The door knows a fan by that
// ticket, whatever became of it. It returns "" for a ticket that the order does not have.
func (o *Order) FirstTicketID(ticketID string) string {
	t := o.Ticket(ticketID)
	if t == nil {
		return ""
	}
	for t.replaces > 0 {
		t = &o.Tickets[t.replaces-1]
	}
	return t.ID
}
