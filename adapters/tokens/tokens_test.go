package tokens_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"onsale/adapters/tokens"
	"onsale/domain/show"
)

var issuedAt = time.Date(2027, 1, 15, 8, 0, 0, 0, time.UTC)

// signer has a key for each letter, newest first. Both purposes get the same
// keys, which is the worst case for keeping kinds apart.
func signer(letters string, age time.Duration) *tokens.Signer {
	var keys [][]byte
	for _, letter := range []byte(letters) {
		keys = append(keys, bytes.Repeat([]byte{letter}, 32))
	}
	return tokens.NewSigner(keys, keys, func() time.Time { return issuedAt.Add(age) })
}

// kinds has everything that a Signer signs.
var kinds = map[string]struct {
	issue   func(*tokens.Signer) string
	accepts func(*tokens.Signer, string) bool
}{
	"fan token": {
		func(s *tokens.Signer) string { return s.Fan("fan", false) },
		func(s *tokens.Signer, token string) bool { _, ok := s.CheckFan(token); return ok },
	},
	"line ticket": {
		func(s *tokens.Signer) string { return s.LineTicket("show", "fan", 7) },
		func(s *tokens.Signer, ticket string) bool {
			_, ok := s.CheckLineTicket("show", "fan", ticket)
			return ok
		},
	},
	"pass": {
		func(s *tokens.Signer) string { return s.Pass("show", "fan", issuedAt) },
		func(s *tokens.Signer, pass string) bool { _, ok := s.CheckPass("show", "fan", pass); return ok },
	},
	"order id": {
		func(s *tokens.Signer) string { return s.NewOrderID("show", "fan") },
		func(s *tokens.Signer, id string) bool { return s.OwnsOrder("fan", id) },
	},
	"ticket code": {
		func(s *tokens.Signer) string { return s.TicketCode("show.order.t1", true) },
		func(s *tokens.Signer, code string) bool { _, ok := s.CheckTicketCode(code); return ok },
	},
}

func TestNoKindPassesForAnother(t *testing.T) {
	s := signer("a", 0)
	for issued, kind := range kinds {
		for checked, other := range kinds {
			if got := other.accepts(s, kind.issue(s)); got != (issued == checked) {
				t.Errorf("%s as %s: accepted is %t", issued, checked, got)
			}
		}
	}
	_, tag, _ := strings.Cut(s.TicketCode("show.order fan", false), ":")
	if s.OwnsOrder("fan", "show.order"+tag) {
		t.Error("a ticket's tag over the same text passes for an order's")
	}
}

func TestAnyChangedCutOrAddedCharacterIsRefused(t *testing.T) {
	s := signer("a", 0)
	for name, kind := range kinds {
		good := kind.issue(s)
		for i := range len(good) {
			for _, bad := range []string{good[:i], good[i+1:], good[:i] + string(good[i]^1) + good[i+1:], good + "A"} {
				if kind.accepts(s, bad) {
					t.Errorf("the %s %q passes as %q", name, good, bad)
				}
			}
		}
	}
}

func TestOldKeysStillVerifyAndOnlyTheNewestSigns(t *testing.T) {
	old, rotated, retired := signer("a", 0), signer("ba", 0), signer("b", 0)
	for name, kind := range kinds {
		if !kind.accepts(rotated, kind.issue(old)) || !kind.accepts(retired, kind.issue(rotated)) {
			t.Errorf("a rotation voids the %s", name)
		}
		if kind.accepts(retired, kind.issue(old)) {
			t.Errorf("the %s outlives its key", name)
		}
	}
}

func TestFanTokenNamesItsFanUntilItLapses(t *testing.T) {
	token := kinds["fan token"].issue(signer("a", 0))
	for age, want := range map[time.Duration]string{tokens.FanLifetime - time.Second: "fan", tokens.FanLifetime: ""} {
		if fan, ok := signer("a", age).CheckFan(token); fan.ID != want || ok != (want != "") {
			t.Errorf("after %s got %+v, %t", age, fan, ok)
		}
	}
}

func TestFanTokenCannotShedThatItCameSelfService(t *testing.T) {
	s := signer("a", 0)
	token := s.Fan("fan", true)
	if fan, ok := s.CheckFan(token); !ok || !fan.SelfService {
		t.Errorf("got %+v, %t", fan, ok)
	}
	if fan, ok := s.CheckFan(strings.Replace(token, ".mail.", ".fan.", 1)); ok {
		t.Errorf("a changed token passes as %+v", fan)
	}
}

func TestOrderIDIsNewNamesItsShowAndBelongsToOneFan(t *testing.T) {
	s := signer("a", 0)
	id := s.NewOrderID("show", "fan")
	if id == s.NewOrderID("show", "fan") || show.Of(id) != "show" || strings.Count(id, ".") != 1 || s.OwnsOrder("other", id) {
		t.Errorf("got %q", id)
	}
}

func TestTicketCodeGivesItsTicketBackAndSaysIfItIsATest(t *testing.T) {
	s := signer("a", 0)
	for _, test := range []bool{false, true} {
		code := s.TicketCode("show.order.t1", test)
		if id, ok := s.CheckTicketCode(code); !ok || id != "show.order.t1" || strings.HasPrefix(code, "TEST") != test {
			t.Errorf("%q gives %q, %t", code, id, ok)
		}
	}
}

func TestLineTicketAndPassGiveTheirValueOnlyToTheirOwnShowAndFan(t *testing.T) {
	s := signer("a", 0)
	ticket, pass := kinds["line ticket"].issue(s), kinds["pass"].issue(s)
	for _, c := range [][2]string{{"show", "fan"}, {"show", "other"}, {"other", "fan"}} {
		number, placed := s.CheckLineTicket(c[0], c[1], ticket)
		until, admitted := s.CheckPass(c[0], c[1], pass)
		if own := c == [2]string{"show", "fan"}; placed != own || admitted != own || own && (number != 7 || !until.Equal(issuedAt)) {
			t.Errorf("%v: got %d, %t and %s, %t", c, number, placed, until, admitted)
		}
	}
}
