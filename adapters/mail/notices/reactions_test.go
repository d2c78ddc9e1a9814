package notices

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/foldtest"
)

func TestEveryEventHasAReactionOrExpresslyNone(t *testing.T) {
	foldtest.NamesAll(t, show.Codec, reactionTo)
}

func TestEveryStoredVersionOfAnEventGoesToItsReactionAndNoOther(t *testing.T) {
	for _, stored := range show.Codec.Types() {
		got := noMail
		for _, r := range new(Notices).Reactions() {
			// A reaction that follows the log and names no type gets every type.
			if !r.Queued && (len(r.Types) == 0 || slices.Contains(r.Types, stored.Type)) {
				got += r.Name
			}
		}
		name := show.Codec.Name(stored.Type)
		want := reactionTo[name]
		if slices.Contains(alsoForHolders, name) {
			want += transferMail
		}
		expect.Equal(t, "the reaction to "+stored.Type, got, want)
	}
}

func TestAMailThatOnlyHadToWaitHasNotFailed(t *testing.T) {
	s := newSale(t)
	s.buy("ann", "A1")
	s.do(moveTo("Tent"))
	s.react()
	s.failure = mail.ErrBusy
	expect.Equal(t, "the job is to wait", errors.Is(s.run(s.queued[0]), messaging.ErrLater), true)
}

func TestTheMailsOfAMoveInBulkWaitBehindOtherFansTickets(t *testing.T) {
	s := newSale(t)
	order := s.buy("ann", "A1")
	s.deliver()
	s.do(show.Relocate{OrderID: order, From: []string{"A1"}, To: []string{"A3"}, Refund: 5500})
	s.do(show.MoveSeats{OrderID: s.buy("bob", "A1"), From: []string{"A1"}, To: []string{"A2"}})

	var got []string
	for _, m := range s.deliver() {
		heading, _, _ := strings.Cut(m.Subject, ":")
		got = append(got, m.To+" "+heading)
	}
	expect.Equal(t, "the mails", got, []string{"bob@example.com Your order", "bob@example.com Your new seats", "ann@example.com Your new seats", "ann@example.com Your refund"})
}
