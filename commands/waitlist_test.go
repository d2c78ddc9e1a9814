package commands_test

import (
	"context"
	"testing"
	"time"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestOneShowsWaitlistKeepsNoOtherWaiting(t *testing.T) {
	s := newShop(t)
	ask := func(ctx context.Context, id string) (show.Waiting, error) {
		return commands.AskWaitlist(ctx, s.Sales, byTest, id, show.ReadWaiting{FanID: "a"})
	}
	busy := occupy(s.store, s.Writers, show.ReadListing{})
	var rush []*pending[show.Waiting]
	for range 2 * commands.WaitlistInWriter {
		rush = append(rush, start(func() (show.Waiting, error) { return ask(t.Context(), showID) }))
	}
	awaitQueue(t, s.Writers, commands.WaitlistInWriter)

	patience, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	_, err := ask(patience, "other")
	expect.Equal(t, "the other show's answer", domain.CodeOf(err), domain.NotFound)
	busy.open(nil)
	for _, p := range rush {
		expect.Equal(t, "an answer in the rush", domain.CodeOf(p.wait()), domain.NotFound)
	}
}
