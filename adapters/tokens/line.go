package tokens

import (
	"strconv"
	"strings"
	"time"
)

// LineTicket proves that a fan has this number in a show's line.
func (s *Signer) LineTicket(showID, fanID string, number int) string {
	return s.places.sign("place", showID, fanID, int64(number))
}

// CheckLineTicket returns the number in a ticket made for this show and fan.
func (s *Signer) CheckLineTicket(showID, fanID, ticket string) (number int, ok bool) {
	n, ok := s.places.verify("place", showID, fanID, ticket)
	return int(n), ok
}

// Pass lets a fan into a show until a deadline.
func (s *Signer) Pass(showID, fanID string, until time.Time) string {
	return s.passes.sign("pass", showID, fanID, until.UnixMicro())
}

// CheckPass returns the deadline of a pass made for this show and fan, which may
// have gone by.
func (s *Signer) CheckPass(showID, fanID, pass string) (until time.Time, ok bool) {
	micros, ok := s.passes.verify("pass", showID, fanID, pass)
	return time.UnixMicro(micros), ok
}

// sign makes "KIND.VALUE.TAG". The show and the fan are signed but not carried,
// since every request that brings the token names both.
func (r ring) sign(kind, showID, fanID string, value int64) string {
	claim := kind + "." + strconv.FormatInt(value, 10) + "."
	return claim + r.tag(claim+showID+" "+fanID)
}

func (r ring) verify(kind, showID, fanID, token string) (value int64, ok bool) {
	cut := max(len(token)-tagLength, 0)
	claim := token[:cut]
	value, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimPrefix(claim, kind+"."), "."), 10, 64)
	if err != nil || !r.verifies(claim+showID+" "+fanID, token[cut:]) {
		return 0, false
	}
	return value, true
}
