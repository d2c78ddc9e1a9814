package tokens

import (
	"crypto/rand"
	"encoding/base64"
	"strings"
)

// NewOrderID makes an id that names its show and is signed for its fan.
func (s *Signer) NewOrderID(showID, fanID string) string {
	var random [9]byte
	_, _ = rand.Read(random[:]) // it never fails
	id := showID + "." + base64.RawURLEncoding.EncodeToString(random[:])
	return id + s.orders.tag(id+" "+fanID)
}

// OwnsOrder reports whether the id was made for this fan.
func (s *Signer) OwnsOrder(fanID, orderID string) bool {
	cut := len(orderID) - tagLength
	return cut > 0 && s.orders.verifies(orderID[:cut]+" "+fanID, orderID[cut:])
}

// testMark opens the code of a ticket that was not bought with real money.
const testMark = "TEST:"

// TicketCode derives the code that is scanned at the door.
func (s *Signer) TicketCode(ticketID string, test bool) string {
	if test {
		ticketID = testMark + ticketID
	}
	return ticketID + ":" + s.tickets.tag(ticketID)
}

// TicketCodes returns every code that CheckTicketCode takes for a ticket: one for each key.
func (s *Signer) TicketCodes(ticketID string, test bool) []string {
	if test {
		ticketID = testMark + ticketID
	}
	codes := make([]string, len(s.tickets))
	for i, key := range s.tickets {
		codes[i] = ticketID + ":" + tag(key, ticketID)
	}
	return codes
}

// CheckTicketCode returns the ticket that a code was derived from. Whether that
// ticket is still live is for its show to say.
func (s *Signer) CheckTicketCode(code string) (ticketID string, ok bool) {
	cut := strings.LastIndexByte(code, ':')
	if cut < 0 || !s.tickets.verifies(code[:cut], code[cut+1:]) {
		return "", false
	}
	return strings.TrimPrefix(code[:cut], testMark), true
}
