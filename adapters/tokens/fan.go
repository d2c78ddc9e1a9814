package tokens

import (
	"strings"
	"time"
)

// FanLifetime is how long a fan's token lasts.
const FanLifetime = 30 * 24 * time.Hour

// Fan is whom a token signs in.
type Fan struct {
	ID string
	// SelfService says that the fan signed in with a mailed code or through an OpenID provider, as anyone
	// can. Otherwise the operator's own site answers for them.
	SelfService bool
	// Guest says that the fan never had an account, as in a rehearsal.
	Guest bool
}

// A fan's token is of one of three kinds.
const (
	siteFan        = "fan"
	selfServiceFan = "mail"
	guestFan       = "guest"
)

// Fan returns a token that signs the fan in: "ID.KIND.DEADLINE.TAG". It is no JWT,
// since parsing one costs more than deciding the hold that it comes with.
func (s *Signer) Fan(fanID string, selfService bool) string {
	kind := siteFan
	if selfService {
		kind = selfServiceFan
	}
	return s.fanToken(kind, fanID)
}

// Guest returns a token for a fan who has no account.
func (s *Signer) Guest(fanID string) string { return s.fanToken(guestFan, fanID) }

func (s *Signer) fanToken(kind, fanID string) string {
	return fanID + "." + s.fans.sign(kind, "", fanID, s.now().Add(FanLifetime).Unix())
}

// CheckFan returns the fan whom a live token signs in.
func (s *Signer) CheckFan(token string) (fan Fan, ok bool) {
	fanID, signed, _ := strings.Cut(token, ".")
	kind, _, _ := strings.Cut(signed, ".")
	until, ok := s.fans.verify(kind, "", fanID, signed)
	if !ok || s.now().Unix() >= until {
		return Fan{}, false
	}
	// Clone the id: a show's state keeps it, and a substring would keep the whole header in memory.
	return Fan{ID: strings.Clone(fanID), SelfService: kind == selfServiceFan, Guest: kind == guestFan}, true
}
