package door

import "onsale/domain/show"

// Used returns the entry of each of some orders' tickets that is used, by the ticket's id. A ticket is used
// once it, or one that it replaces or is replaced by, has admitted someone. An exit does not change that, but
// undoing the entry does.
func (d *Door) Used(orders ...*show.Order) map[string]Step {
	used := map[string]Step{}
	for _, order := range orders {
		for _, t := range order.Tickets {
			if entry := d.Use(order.FirstTicketID(t.ID)); entry != nil {
				used[t.ID] = *entry
			}
		}
	}
	return used
}
