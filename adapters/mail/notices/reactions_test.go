package notices

import (
	"errors"
	"slices"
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
		expect.Equal(t, "the reaction to "+stored.Type, got, reactionTo[show.Codec.Name(stored.Type)])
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
